from collections import Counter
from functools import cache
from itertools import pairwise, permutations, product
from statistics import mean

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew.maze.bots import ARCHITECTS, SOLVERS, build, solve, walk
from clew.maze.formats.lines import lines_of
from clew.maze.formats.view_text import read_view
from clew.maze.game import STAY, Game
from clew.maze.rules import Maze
from tests.maze.samples import graph, write_view

MAY_NOT_FINISH = "wall", "random"
FORGETFUL = [name for name, bot in SOLVERS.items() if not bot.remembers]


@st.composite
def mazes(draw):
    """Any valid maze: walls at random, less those across one way from the start to the end."""
    size = draw(st.integers(2, 9))
    cells = st.tuples(st.integers(0, size - 1), st.integers(0, size - 1))
    start, end = draw(st.lists(cells, min_size=2, max_size=2, unique=True))
    chance, density = draw(st.randoms(use_true_random=True)), draw(st.floats(0, 1))
    grid = networkx.grid_2d_graph(size, size)
    weights = {edge: chance.random() for edge in grid.edges}
    networkx.set_edge_attributes(grid, weights, "weight")
    way = networkx.shortest_path(networkx.minimum_spanning_tree(grid), start, end)
    grid.remove_edges_from(edge for edge, weight in weights.items() if weight > density)
    networkx.add_path(grid, way)

    def walls(down, across):
        places = product(range(size - down), range(size - across))
        return "".join("10"[grid.has_edge((r, c), (r + down, c + across))] for r, c in places)

    return Maze(size, start, end, walls(1, 0), walls(0, 1))


def trail(game):
    """Every cell stood on, in order."""
    steps = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
    cells = [game.maze.start]
    for move in game.moves:
        cells.append((cells[-1][0] + steps[move][0], cells[-1][1] + steps[move][1]))
    return cells


def afresh(maze, solver):
    """A game as the challenge's kit plays it: a new solver for each move, shown only text."""
    game = Game(maze)
    while not game.over:
        game.step(next(walk(solver, read_view(lines_of(write_view(game.view))), 1)))
    return game


def keeps_the_contract(name, maze):
    game = solve(maze, solver=name, seed=1)
    assert STAY not in game.moves
    assert game.moves == solve(maze, solver=name, seed=1).moves
    assert game.finished or name in MAY_NOT_FINISH
    assert SOLVERS[name].remembers or game.moves == afresh(maze, name).moves


@pytest.mark.parametrize("name", SOLVERS)
@given(maze=mazes())
def test_every_solver_keeps_the_contract_in_any_maze(name, maze):
    keeps_the_contract(name, maze)


@cache
def mazes_of(architect):
    return [build(size, seed, architect=architect) for seed, size in enumerate((2, 3, 6, 15, 22))]


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("architect", ARCHITECTS)
def test_every_solver_keeps_the_contract_against_every_architect(name, architect):
    for maze in mazes_of(architect):
        keeps_the_contract(name, maze)


@pytest.mark.parametrize("name", [name for name in SOLVERS if name not in MAY_NOT_FINISH])
def test_the_step_limit_is_enough_in_every_maze_of_size_2(name):
    ends = permutations(product(range(2), repeat=2), 2)
    for (start, end), across, down in product(ends, *[("00", "01", "10", "11")] * 2):
        maze = Maze(2, start, end, across, down)
        if networkx.has_path(graph(maze), start, end):
            assert solve(maze, solver=name).finished


@pytest.mark.parametrize("name", FORGETFUL)
@given(maze=mazes(), steps=st.integers(0, 40))
def test_a_solver_without_memory_can_take_over_from_another(name, maze, steps):
    game = Game(maze, solve(maze, solver="random").moves[:-1][:steps])
    answers = walk(name, game.view, 1)
    for _ in range(maze.size**4):
        if not game.finished:
            game.step(next(answers))
    assert game.finished


@pytest.mark.parametrize("name", ["flood", "pytheas", "theseus"])
def test_a_solver_that_plans_can_be_shown_the_same_view_twice(name):
    game = Game(build(8, 1, architect="uniform"))
    answers = walk(name, game.view, 1)
    while not game.over:
        next(answers)
        game.step(next(answers))
    assert game.finished
    assert STAY not in game.moves


@given(maze=mazes())
def test_every_step_of_flood_fill_is_on_a_shortest_path_past_the_walls_it_has_seen(maze):
    truth, hoped = graph(maze), networkx.grid_2d_graph(maze.size, maze.size)
    for here, there in pairwise(trail(solve(maze, solver="flood"))):
        hoped.remove_edges_from([edge for edge in hoped.edges(here) if edge not in truth.edges])
        steps = networkx.shortest_path_length(hoped, target=maze.end)
        assert steps[there] == steps[here] - 1


@given(maze=mazes(), seed=st.integers(0, 99))
def test_tremaux_takes_no_passage_more_than_twice(maze, seed):
    cells = trail(solve(maze, solver="tremaux", seed=seed))
    assert max(Counter(map(frozenset, pairwise(cells))).values()) <= 2


def test_the_wall_follower_circles_an_open_field_for_ever():
    game = solve(Maze(7, (1, 1), (3, 3), "0" * 42, "0" * 42), solver="wall")
    assert (game.finished, game.steps) == (False, 7**3)


@pytest.mark.parametrize("architect", ["buildfun", "bushy", "uniform"])
def test_the_wall_follower_finishes_a_perfect_maze(architect):
    assert all(solve(build(9, s, architect=architect), solver="wall").finished for s in range(20))


@cache
def games(architect, solver):
    return [solve(build(30, seed, architect=architect), solver=solver) for seed in range(20)]


@pytest.mark.parametrize(("rival", "lead"), [("solvefun", 1.3), ("flood", 1.6)])
def test_theseus_is_well_ahead_in_buildfuns_mazes(rival, lead):
    ours, theirs = (mean(g.solver_score for g in games("buildfun", s)) for s in ("theseus", rival))
    assert ours >= lead * theirs


@pytest.mark.parametrize(("solver", "least"), [("solvefun", 100), ("flood", 4)])
def test_ariadne_reaches_her_score_in_every_game(solver, least):
    assert min(game.architect_score for game in games("ariadne", solver)) >= least


def test_ariadnes_mazes_vary_with_the_seed():
    assert len({build(30, seed, architect="ariadne") for seed in range(50)}) >= 40
