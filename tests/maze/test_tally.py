import json
from datetime import date, timedelta
from itertools import islice
from zlib import crc32

import networkx
import pytest

from benchmarks import tally_judge as judge
from clew.bridge.calls import daily, moves
from clew.errors import InputError
from clew.maze import read
from clew.maze.dice import Dice
from clew.maze.grid import index
from clew.maze.play import levels
from clew.maze.play.tally.board import board_of
from clew.maze.play.tally.position import at_start, position_at
from clew.maze.play.tally.reasons import Reason
from clew.maze.play.tally.refuting import refute
from clew.maze.play.tally.ways import lay
from clew.maze.play.tally.week import WEEK, tally_of
from tests.maze.samples import graph

MONDAY = date(2027, 1, 4)
DAYS = [tally_of(MONDAY + timedelta(days)) for days in range(7)]
LESSONS = [it.maze for it in levels.TALLY.values()]
LETTERS = {(1, 0): "D", (-1, 0): "U", (0, 1): "R", (0, -1): "L"}


def letters(cells):
    return "".join(LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in networkx.utils.pairwise(cells))


def reasons_in(maze):
    return [
        refute(position_at(maze, index(fork.thread[-1], maze.size)), index(cell, maze.size)).reason
        for fork in judge.forks_of(maze)
        for cell in fork.openings[1:]
    ]


def test_a_date_and_a_level_name_one_puzzle_for_good():
    assert crc32("".join(map(str, DAYS)).encode()) == 1314319574
    assert crc32("".join(map(str, LESSONS)).encode()) == 970409784


@pytest.mark.parametrize("maze", [*DAYS, *LESSONS], ids=range(17))
def test_one_opening_is_possible_at_each_fork(maze):
    assert networkx.is_forest(graph(maze))
    forks = list(judge.forks_of(maze))
    assert len(forks) >= 2
    assert all(map(judge.is_decided, forks))


def test_the_judge_sees_a_fork_that_is_not_decided():
    """The numbers of its way are also those of another, which leaves it at the fork."""
    [fork] = judge.forks_of(read("5\n0 0\n4 4\n11110010001011101100\n00000010010101100001"))
    assert not judge.is_decided(fork)


def test_a_day_and_a_level_need_only_their_own_reasons():
    for maze, (size, allowed) in zip(DAYS, WEEK, strict=True):
        assert (maze.size, set(reasons_in(maze)) - set(allowed)) == (size, set())
    for maze, lesson in zip(LESSONS, levels.TALLY.values(), strict=True):
        assert sorted(reasons_in(maze)) == sorted(lesson.reasons)


def test_no_reason_tells_against_a_step_of_the_way():
    dice, seen = Dice(1), set()
    for size in [4, 5, 6, 7, 9] * 20:
        way = lay(board_of(size), dice)
        position = at_start(board_of(size), way)
        for onward in way[1:]:
            assert refute(position, onward) is None
            seen |= {it.reason for cell in position.steps if (it := refute(position, cell))}
            position = position.after(onward)
    assert seen == set(Reason)


def test_the_numbers_count_the_taut_thread_alone():
    for fork in islice(judge.forks_of(DAYS[4]), 4):
        lines = [(axis, line) for axis in (0, 1) for line in range(fork.maze.size)]
        there = letters(fork.thread)
        back = letters([*fork.thread, fork.openings[1], fork.thread[-1]])
        before, astray, after = (
            moves.play(str(fork.maze), it, [], "numbers")["overlay"]["left"]
            for it in (there, back[:-1], back)
        )
        assert before == after == [fork.left_in(*it) for it in lines]
        assert sum(before) - sum(astray) == 2


def test_the_levels_lead_from_the_thread_to_the_numbers():
    names = ["12", "T9", "T10", "13", "500"]
    assert list(map(levels.following, names)) == ["T1", "T10", None, "14", None]
    assert levels.read_name(" t3") == "T3"
    with pytest.raises(InputError, match="T1 to T10"):
        levels.read_name("T11")


def test_the_command_gives_the_pages_puzzle(clew):
    printed = json.loads(clew("maze", "tally", "2027-01-10", "--json").out)
    assert printed["maze"] == daily.opening("2027-01-10", "tally")["maze"]
    maze = read(printed["maze"])
    way = networkx.shortest_path(graph(maze), maze.start, maze.end)
    for axis, name in enumerate(("rows", "columns")):
        assert printed[name] == [sum(it[axis] == line for it in way) for line in range(9)]
    top, _, *rows = clew("maze", "tally", "2027-01-10").out.splitlines()
    assert list(map(int, top.split())) == printed["columns"]
    assert [int(it[0]) for it in rows[:18:2]] == printed["rows"]
    assert "the calendar has no" in clew("maze", "tally", "2026-02-30", status=2).err
    for day in ("0001-01-01", "9999-12-31"):
        assert "S" in clew("maze", "tally", day).out
