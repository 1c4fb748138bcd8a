from functools import cache
from itertools import product
from zlib import crc32

import networkx
import pytest

from benchmarks.champions import difficulty, wrong_branches
from clew.arena.contest import Contest, Entrant
from clew.bridge.calls import arena
from clew.jobs import finish
from clew.maze import build
from clew.maze.game import Game
from clew.maze.rules import Maze
from tests.maze.samples import graph

RELEASED_FIELD = ["ariadne", "buildfun", "bushy", "loops", "sparse", "uniform"]
FORK = Maze(3, (0, 1), (2, 2), "010010", "000101")
"""From the top's middle, a wrong branch of five cells on the left and the way on the right."""


@cache
def mazes(size, count):
    return [build(size, seed, architect="daedalus") for seed in range(count)]


def hopeful(view, thread):
    """The choices from which the end can be reached without crossing the thread."""
    reached = {view.end, *thread}
    queue = [view.end]
    for row, column in queue:
        for cell in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if min(cell) >= 0 and max(cell) < view.size and cell not in reached:
                reached.add(cell)
                queue.append(cell)
    return [cell for cell in view.choices if cell in reached - thread]


def is_fair(maze):
    """Whether a player who sees only the view reaches the end in par, and never has to guess."""
    game, thread = Game(maze), {maze.start}
    while not game.over:
        openings = [cell for cell in game.view.choices if cell not in thread]
        if len(openings) > 1:
            openings = hopeful(game.view, thread)
        if len(openings) != 1:
            return False
        game.step(openings[0])
        thread.add(openings[0])
    return game.finished and game.wasted == 0


@pytest.mark.parametrize(("size", "count"), [(9, 5), (11, 30), (15, 30), (21, 30), (40, 1)])
def test_his_mazes_are_fair(size, count):
    assert all(map(is_fair, mazes(size, count)))


def test_his_smallest_mazes_are_fair_trees_with_the_end_well_away():
    for size, seed in product(range(2, 9), range(3)):
        maze = build(size, seed, architect="daedalus")
        assert is_fair(maze)
        assert networkx.is_tree(graph(maze))
        assert maze.distance >= size * 2 // 3


def test_the_player_finds_other_mazes_unfair():
    assert not is_fair(FORK)
    assert not any(is_fair(build(11, seed, architect="uniform")) for seed in range(10))


def test_the_measures_agree_with_a_count_by_hand():
    assert wrong_branches(FORK) == [5]
    found = difficulty([FORK], walks=400)
    assert (found.real_forks, found.par, found.towards) == (1, 3, 1)
    assert found.away == pytest.approx(13 / 3)
    assert found.coin == pytest.approx(8 / 3, abs=0.25)


@pytest.mark.parametrize(("size", "forks", "fewest"), [(11, 5, 5), (15, 9, 7), (21, 15, 10)])
def test_his_mazes_are_full_of_real_forks_that_no_habit_gets_right(size, forks, fewest):
    found = difficulty(mazes(size, 30), walks=3)
    assert found.real_forks >= forks
    assert found.fewest >= fewest
    assert found.coin >= 2
    assert min(found.towards, found.away) >= 1.75
    assert min(maze.distance for maze in mazes(size, 30)) >= size * 2 // 3


PINNED = {
    (2, 1): 4120263138,
    (5, 0): 1172282817,
    (9, 20270104): 2238921938,
    (11, 1): 611932362,
    (13, 2): 1662462545,
    (15, 3): 3946819647,
    (17, 4): 4065504871,
    (19, 20270110): 1778713016,
    (21, 2**64 - 1): 3296635467,
    (40, 7): 270127607,
    (70, 7): 4067398834,
    (301, 7): 209776871,
}


@pytest.mark.parametrize(("size", "seed"), PINNED)
def test_a_seed_names_one_maze_for_good(size, seed):
    assert crc32(str(build(size, seed, architect="daedalus")).encode()) == PINNED[size, seed]


def test_he_joins_a_contest_only_when_named():
    assert [entrant.name for entrant in Contest().architects] == RELEASED_FIELD
    named = Contest([Entrant("daedalus")])
    assert {fixture.architect.name for fixture in named.mazes()} == {"daedalus"}


def test_he_stays_out_of_the_arena_pages_tournament():
    defaults = {it.name: str(it.default) for it in arena.PARAMETERS}
    tournament = repr(finish(arena.tournament(**defaults | {"sizes": "15"}, entries=[])))
    assert all(name in tournament for name in RELEASED_FIELD)
    assert "daedalus" not in tournament
