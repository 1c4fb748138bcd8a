import json
import re
from datetime import date
from zlib import crc32

import networkx
import pytest

from benchmarks import tally_judge as judge
from clew import InputError, maze
from clew.bridge.calls import daily, result
from clew.bridge.calls import maze as page
from clew.maze.play.challenge import Challenge
from clew.maze.play.free import RECIPES, puzzle
from tests.maze.samples import graph
from tests.maze.test_tally import letters, reasons_in

TALLIES = {it: [puzzle("tally", it, seed) for seed in (0, 12)] for it in RECIPES}


def test_a_difficulty_and_seed_always_give_the_same_puzzle():
    quick = [puzzle("quick", it, 12) for it in RECIPES]
    tallies = [it for pair in TALLIES.values() for it in pair]
    assert [crc32("".join(map(str, it)).encode()) for it in (quick, tallies)] == [
        3479090239,
        4253137455,
    ]


@pytest.mark.parametrize("difficulty", RECIPES)
def test_the_numbers_decide_every_fork(difficulty):
    """benchmarks/free_play.py checks 200 seeds."""
    for tally in TALLIES[difficulty]:
        forks = list(judge.forks_of(tally))
        assert len(forks) >= 4
        assert all(map(judge.is_decided, forks))


def test_expert_needs_many_reasons_and_few_look_aheads():
    for reasons in map(reasons_in, TALLIES["expert"]):
        assert len(set(reasons)) >= 5
        assert 1 <= reasons.count(6) <= 2


def test_the_page_the_command_and_the_library_agree(clew):
    printed = clew("maze", "tally", "--difficulty", "Hard", "--seed", "12", "--json").out
    opening = page.puzzle("tally", "hard", "12")
    assert json.loads(printed).keys() == {"maze", "rows", "columns"}
    assert json.loads(printed)["maze"] == opening["maze"] == str(TALLIES["hard"][1])
    assert maze.tally(difficulty="hard", seed=12) == TALLIES["hard"][1]
    for series, function in (("quick", maze.daily), ("tally", maze.tally)):
        opening = daily.opening("2027-01-04", series)
        assert str(function(date(2027, 1, 4))) == str(function("2027-01-04")) == opening["maze"]
        assert opening["similar"] == {"kind": series, "difficulty": "easy"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--difficulty", "evil"], "Difficulty must be one of easy, medium, hard, expert: “evil”"),
        (["--difficulty", ""], "Difficulty must be one of"),
        (["--seed", "-1"], "-1 is too small"),
        (["--seed", str(2**64)], "is too large"),
        (["2027-01-04", "--seed", "0"], "not both"),
    ],
)
def test_a_bad_choice_is_explained(clew, arguments, message):
    assert message in clew("maze", "tally", *arguments, status=2).err


@pytest.mark.parametrize("day", ["2027-01-04", "2027-01-07"])
def test_the_drawing_has_no_inner_wall_and_its_solution_has_every_one(clew, day):
    tally = maze.tally(day)

    def read_drawing(*options):
        lines = clew("maze", "tally", day, *options).out.splitlines()[1:-1]
        drawing = "\n".join(line[2:] for line in lines)
        stars = {
            (row, found.start() // 4)
            for row, line in enumerate(drawing.splitlines()[1::2])
            for found in re.finditer(r"\*", line)
        }
        return maze.read(drawing.replace("*", " ")), stars

    bare, stars = read_drawing()
    assert (bare.start, bare.end, bare.wall_count, stars) == (tally.start, tally.end, 0, set())
    way = networkx.shortest_path(graph(tally), tally.start, tally.end)
    assert read_drawing("--solution") == (tally, set(way[1:-1]))


@pytest.mark.parametrize("difficulty", RECIPES)
def test_a_challenge_is_still_a_tally(difficulty):
    tally = TALLIES[difficulty][0]
    moves = letters(tally.shortest_path())
    played = {"moves": moves, "hinted": False, "practice": False, "time": 9000}
    opening = page.from_link(result.challenge(str(tally), played, tally=True))
    assert opening["title"] == f"A challenge: beat {len(moves)} steps"
    assert (opening["aid"], opening["needs_guesses"]) == ("numbers", False)
    assert opening["similar"] == {"kind": "tally", "difficulty": difficulty}


@pytest.mark.parametrize(
    "other",
    [
        maze.read("5\n0 0\n4 4\n11110010001011101100\n00000010010101100001"),
        maze.Maze(3, (0, 0), (0, 1), "010000", "010000"),
        maze.build(10, 1, architect="daedalus"),
    ],
    ids=["a guess", "a loop", "too large"],
)
def test_a_link_cannot_pass_off_another_maze_as_a_tally(other):
    with pytest.raises(InputError, match="link"):
        page.from_link(Challenge(other, tally=True).link)
