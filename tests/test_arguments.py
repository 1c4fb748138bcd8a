"""Each public argument is read as it was meant, or refused with an InputError."""

from contextlib import suppress
from inspect import signature
from pathlib import Path

import networkx
import numpy as np
import pytest

from clew import InputError, arena, knot, maze, queens
from tests.maze.samples import EXAMPLE, graph

MAZE = maze.read(EXAMPLE)
SMALL = {"architects": "ariadne", "solvers": "flood", "sizes": 15, "rounds": 1}
RESULTS = arena.run(arena.Contest(**SMALL))
ODD = [None, True, -1, 1.5, float("nan"), "", "x", b"x", [], [None], ["a", "b"], {"a": 1}, object()]
CALLS = [
    (queens.coverage, {"n": 3, "x": 2}),
    (queens.render, {"n": 3, "x": 2}),
    (queens.limit, {"gap": 1}),
    (maze.build, {"size": 3, "seed": 1}),
    (maze.solve, {"maze": MAZE}),
    (maze.read, {"source": EXAMPLE}),
    (maze.sketch, {"maze": MAZE}),
    (maze.render, {"maze": MAZE}),
    (maze.book, {"count": 1, "sizes": "4"}),
    (maze.Maze, {it: getattr(MAZE, it) for it in signature(maze.Maze).parameters}),
    (maze.Game, {"maze": MAZE}),
    (maze.Game(MAZE).step, {"cell": None}),
    (MAZE.neighbours, {"cell": (0, 0)}),
    (knot.render, {"degree": 2}),
    (knot.Knot, {"degree": 2}),
    (knot.code, {"degree": 2}),
    (knot.facts, {"degree": 2}),
    (arena.Entrant, {"name": "a"}),
    (arena.Contest, SMALL),
    (arena.run, {"contest": RESULTS.contest}),
    (RESULTS.places, {"role": "solver"}),
    (RESULTS.games[0].score, {"role": "solver"}),
]


@pytest.mark.parametrize(("function", "usual"), CALLS, ids=[it.__name__ for it, _ in CALLS])
def test_nothing_odd_raises_any_other_error(function, usual, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in signature(function).parameters:
        for value in ODD:
            with suppress(InputError):
                function(**usual | {name: value})
        if function.__name__ != "step":  # Any wrong answer costs a step.
            with pytest.raises(InputError):
                function(**usual | {name: object()})


def test_what_was_meant(tmp_path):
    [game] = RESULTS.games
    assert game.score("Architect") == game.architect_score != game.score("solver")
    assert knot.render(2, mirror="False") == knot.render(2) != knot.render(2, mirror="true")
    assert knot.render(np.int64(2), paper=None) == knot.render(2, paper="none")
    assert (RESULTS.contest.sizes, RESULTS.contest.solvers) == ((15,), (arena.Entrant("flood"),))
    played = maze.Game(MAZE)
    played.step([4, 1])
    played.step(np.array([4, 0]))
    assert played.moves == "LL"
    (path := tmp_path / "maze.txt").write_text(EXAMPLE)
    assert maze.read(path) == MAZE
    with pytest.raises(InputError, match="title must be text"):
        maze.book(title=None)


def test_paths_and_numbers_in_an_entrant_give_a_file_that_opens(tmp_path):
    entrant = arena.Entrant("a", [Path("true")], streaming=1, folder=tmp_path)
    contest = arena.Contest(**SMALL | {"solvers": [entrant]})
    first, again = (arena.run(contest, file=tmp_path / "r.jsonl") for _ in range(2))
    assert first.games == again.games and entrant.streaming is True


def test_a_maze_is_a_graph():
    built = maze.build(6, 2, architect="loops")
    assert networkx.utils.graphs_equal(
        networkx.Graph(built.passages()), networkx.Graph(graph(built).edges)
    )
    assert len(built.passages()) == graph(built).number_of_edges()
    assert all(set(built.neighbours(cell)) == set(graph(built)[cell]) for cell in graph(built))
