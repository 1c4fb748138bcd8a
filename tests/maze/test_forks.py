"""Regions and wrong turns, against networkx."""

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew.bridge.calls import moves as page
from clew.bridge.calls.maze import from_link, generate
from clew.bridge.calls.result import reason
from clew.maze import Game, build, forks, solve
from clew.maze.bots import ARCHITECTS
from clew.maze.play import levels
from clew.maze.play.challenge import Challenge
from tests.maze.samples import graph


def regions(size, thread):
    fog = networkx.grid_2d_graph(size, size)
    fog.remove_nodes_from(thread)
    return list(networkx.connected_components(fog))


def region_of(cell, size, thread):
    return next(it for it in regions(size, thread) if cell in it)


def is_fair(maze):
    way, passages = maze.shortest_path(), graph(maze)
    return all(
        len(set(passages[cell]) & region_of(maze.end, maze.size, way[: at + 1])) == 1
        for at, cell in enumerate(way[:-1])
    )


@given(st.sampled_from(list(ARCHITECTS)), st.integers(2, 7), st.integers(0, 999))
def test_fairness(architect, size, seed):
    maze = build(size, seed, architect=architect)
    assert forks.is_fair(maze) == is_fair(maze)


@pytest.mark.parametrize("architect", ["daedalus", "uniform"])
def test_free_play_warns_of_guesses_unless_there_is_no_fog_or_it_is_cobbs_test(architect):
    maze = build(9, 1, architect=architect)
    for opening in (generate(architect, 9, 1), from_link(Challenge(maze).link)):
        assert opening["needs_guesses"] == (not is_fair(maze)) == (architect == "uniform")
    for opening in (generate(architect, 9, 1, "off"), from_link(Challenge(maze, cobb=True).link)):
        assert not opening["needs_guesses"]


@given(st.sampled_from(["daedalus", "uniform", "loops"]), st.integers(0, 999))
def test_each_wrong_turn_has_its_true_reason(architect, seed):
    maze = build(7, seed, architect=architect)
    game = solve(maze, solver="tremaux", seed=seed)
    to_end = networkx.single_source_shortest_path_length(graph(maze), maze.end)
    turns = list(forks.wrong_turns(maze, forks.thread_of(game)))
    assert bool(turns) == bool(game.wasted)
    for step in turns:
        here, ahead = game.cells[step : step + 2]
        entered = region_of(ahead, 7, game.cells[: step + 1])
        [found] = reason(str(maze), game.moves, step)
        assert to_end[ahead] > to_end[here]
        assert ("bad luck" in found["text"]) == (maze.end in entered)
        assert {divmod(it, 7) for it in found["overlay"]["shaded"]} == (
            set() if maze.end in entered else entered
        )
        assert architect != "daedalus" or found["overlay"]["shaded"]


@given(st.integers(0, 999), st.floats(0, 0.99))
def test_a_hint_in_a_fair_maze_shades_and_names_no_way(seed, share):
    maze = build(7, seed, architect="daedalus")
    moves = solve(maze, solver="tremaux", seed=seed).moves
    moves = moves[: int(share * len(moves))]
    turn = page.play(str(maze), moves, [{"kind": "hint"}])
    shut = [it for it in regions(7, Game(maze, moves).cells) if maze.end not in it]
    assert {divmod(cell, 7) for cell in turn["overlay"]["shaded"]} == set().union(*shut)
    assert turn["overlay"].keys() == {"shaded"}


def test_marks():
    maze = levels.level(3).maze
    assert forks.marks(Game(maze)) == ["unreached"] * 2
    assert forks.marks(Game(maze, "UULLDUUURRD")) == ["wrong", "unreached"]
    assert forks.marks(Game(maze, levels.LESSONS[2].way)) == ["right"] * 2


@pytest.mark.parametrize("number", range(1, 17))
def test_each_level_is_a_fair_tree_with_a_fork(number):
    maze = levels.level(number).maze
    assert networkx.is_tree(graph(maze))
    assert is_fair(maze)
    assert bool(forks.marks(Game(maze))) == (number > 1)


def test_in_level_5_heading_for_the_end_is_wrong_and_the_levels_grow():
    maze = levels.level(5).maze
    assert solve(maze, solver="solvefun").wasted
    assert [levels.level(number).maze.size for number in (13, 15, 40)] == [9, 10, 22]
