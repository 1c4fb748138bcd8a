"""The rules that turn a record's entries into games, times, days and verdicts."""

import random
from datetime import date, datetime

import pytest

from clew.bridge.calls.daily import days
from clew.maze import Game, read
from clew.maze.play.challenge import Challenge
from clew.maze.play.record.counting import Record
from clew.maze.play.record.entries import DamagedEntry
from clew.maze.play.record.streak import day_of
from clew.maze.play.verdict import Performance, verdict
from tests.maze.samples import EXAMPLE

MAZE, WAY = read(EXAMPLE), "LLURRRULLLURUR"
DETOUR = "LR" + WAY


def begin(game, at):
    return {"kind": "begin", "id": game, "at": at, "zone": 0}


def entry(kind, game, at, **fields):
    return {"kind": kind, "id": f"{kind} {game} {at}", "at": at, "game": game, **fields}


def end(game, at, moves=WAY, how="arrival"):
    return entry("end", game, at, moves=moves, how=how, zone=0)


def reveal(at):
    return {"kind": "reveal", "id": "reveal", "at": at}


@pytest.mark.parametrize(
    ("entries", "current", "counted", "best"),
    [
        ([], None, None, None),
        ([begin("a", 0)], "a", "a", None),
        ([begin("a", 0), end("a", 5, DETOUR), begin("b", 6), end("b", 9)], "b", "a", 16),
        ([begin("a", 0), end("a", 5, "L", "restart"), begin("b", 6), end("b", 9)], "b", "a", None),
        ([begin("a", 0), end("a", 5, "L", "give-up"), end("a", 6)], "a", "a", None),
        ([begin("a", 0), entry("hint", "a", 1), end("a", 5)], "a", "a", None),
        ([begin("a", 0), end("a", 5), entry("hint", "a", 6)], "a", "a", 14),
        ([begin("a", 0), reveal(1), end("a", 5)], "a", None, None),
        ([begin("a", 0), end("a", 5), reveal(6)], "a", "a", 14),
        ([begin("a", 0), begin("b", 1), entry("moves", "b", 2, moves="L")], "b", "b", None),
        ([begin("a", 0), begin("b", 1), end("b", 5), end("a", 7, DETOUR)], "a", "b", 14),
        (
            [begin("a", 0), entry("moves", "a", 1, moves="L"), begin("b", 2), end("b", 5)],
            "b",
            "b",
            14,
        ),
    ],
    ids=[
        "nothing",
        "an unfinished game counts",
        "practice sets no best",
        "a restart uses up the game that counts",
        "the first end of a game stands",
        "a hint sets no best",
        "a hint after the end is ignored",
        "a maze seen before the end is practice",
        "a maze seen after the end is not",
        "of two unfinished games the longer goes on",
        "of two devices the first to end counts",
        "an ended game displaces another device's",
    ],
)
def test_which_game_counts_in_whatever_order_the_entries_were_merged(
    entries, current, counted, best
):
    for seed in range(5):
        record = Record(random.Random(seed).sample(entries, len(entries)))
        found = [it and it.begin["id"] for it in (record.current, record.attempt_that_counts)]
        assert found == [current, counted]
        assert (record.best(MAZE) or {}).get("steps") == best


def test_time_is_each_moment_before_the_end_at_which_any_tab_showed_the_game():
    dice = random.Random(1)
    for _ in range(200):
        spans = [(at, dice.randrange(30)) for at in dice.sample(range(100), dice.randrange(6))]
        ended = dice.randrange(130)
        spells = [entry("spell", "a", at, length=length) for at, length in spans]
        shown = {it for at, length in spans for it in range(at, at + length) if it < ended}
        assert Record([begin("a", 0), *spells, end("a", ended)]).attempt_that_counts.time == len(
            shown
        )


@pytest.mark.parametrize("moves", ["U", WAY[:-1]], ids=["through a wall", "short of E"])
def test_an_arrival_that_cannot_have_happened_is_named(moves):
    with pytest.raises(DamagedEntry) as fault:
        Record([begin("a", 0), end("a", 5, moves)]).best(MAZE)
    assert fault.value.entry_id == "end a 5"


def at(text):
    return 1000 * datetime.fromisoformat(f"2026-12-{text}Z").timestamp()


@pytest.mark.parametrize(
    ("began", "ended", "how", "outcome"),
    [
        ("21T23:59", "22T23:59", "arrival", "solved"),
        ("21T23:59", "23T00:00", "arrival", "late"),
        ("22T00:00", "22T00:01", "arrival", "late"),
        ("21T09:00", "21T09:01", "give-up", "tried"),
    ],
)
def test_a_day_counts_if_it_is_begun_on_its_date_and_solved_by_the_next(began, ended, how, outcome):
    entries = [begin("a", at(began)), end("a", at(ended), how=how)]
    assert day_of(date(2026, 12, 21), entries).outcome == outcome


def test_a_day_that_was_only_on_screen_can_be_finished_but_is_not_listed():
    seen = [begin("a", at("21T23:59"))]
    moved = [*seen, entry("moves", "a", at("21T23:59"), moves="L")]
    for entries, outcomes in [(seen, {}), (moved, {"2026-12-21": "begun"})]:
        told = days({"2026-12-21": entries}, now=at("22T00:05"), zone=0)
        assert (told["outcomes"], told["to_finish"]) == (outcomes, "2026-12-21")


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ((WAY, True, 90), (DETOUR, False, 10), "You win by 2 steps."),
        ((WAY, False, 90), (WAY, True, 10), "You win, with the same steps and no hint."),
        ((WAY, True, 10), (WAY, False, 90), "Your friend wins, with the same steps and no hint."),
        ((WAY, True, 42), (WAY, True, 10), "Your friend wins by 32 seconds."),
        ((WAY, False, 10), (WAY, False, 10), "You and your friend are level."),
        ((WAY, False, 10), (WAY, False, 0), "You and your friend are level."),
        (("L", False, 10), ("L", True, 90), "You and your friend are level."),
    ],
)
def test_a_race_is_decided_by_steps_then_hints_then_time(mine, theirs, expected):
    moves, hinted, seconds = theirs
    friend = Challenge(MAZE, moves, hinted, time=1000 * seconds)
    moves, hinted, seconds = mine
    assert verdict(friend, Performance(Game(MAZE, moves), hinted, 1000 * seconds)) == expected
