"""Whether free play's Tallies need no guess, and how soon a result and the next puzzle appear."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import partial
from random import Random
from statistics import mean
from typing import Any

from playwright.sync_api import Page

from benchmarks import tally_judge as judge
from benchmarks.browser import visiting
from benchmarks.figure import Figure, within
from benchmarks.waits import LAPS, timed
from clew import maze
from clew.bridge.calls import daily
from clew.maze.play.free import RECIPES, puzzle

SEEDS, DAYS = 200, 3 * 365
CLICK_AND_WAIT = """([button, ready]) => new Promise((done) => {
  const start = performance.now();
  const check = () => {
    if (document.querySelector(ready)) done((performance.now() - start) / 1000);
    else requestAnimationFrame(check);
  };
  document.querySelector(button).click();
  requestAnimationFrame(check);
})"""
PUT_RECORDS = """(records) => new Promise((done) => {
  indexedDB.open("clew").onsuccess = ({ target }) => {
    const change = target.result.transaction("kept", "readwrite");
    for (const [name, value] of Object.entries(JSON.parse(records)))
      change.objectStore("kept").put({ version: 1, value }, `record/${name}`);
    change.oncomplete = () => done();
  };
})"""


def fairness(difficulty: str) -> Iterator[Figure]:
    tallies = [list(judge.forks_of(puzzle("tally", difficulty, it))) for it in range(SEEDS)]
    decided = [judge.is_decided(fork) for forks in tallies for fork in forks]
    counts = list(map(len, tallies))
    yield Figure(f"forks, {difficulty}", f"{mean(counts):.1f} ({min(counts)} to {max(counts)})")
    share = f"{sum(decided):,} of {len(decided):,}"
    yield Figure("of which the numbers decide", share, target="all", met=all(decided))


def give_up(page: Page, shown: str) -> float:
    """Give up the game, and return the seconds until an element that matches `shown` exists."""
    # A real game outlasts the second worker's start, and its making of the next puzzle.
    while not page.evaluate("sessionStorage.getItem('clew/next-puzzle')"):
        page.wait_for_timeout(200)
    page.wait_for_timeout(3000)
    page.click("#give-up")
    return float(page.evaluate(CLICK_AND_WAIT, ["#confirm [value=yes]", shown]))


def another_one(page: Page) -> float:
    give_up(page, "[data-state=over]")
    page.wait_for_timeout(1000)
    return float(page.evaluate(CLICK_AND_WAIT, [".new-maze", "[data-state=playing]"]))


def past_games() -> dict[str, list[Any]]:
    """Return a record for each of three years of days, with a game of 100 steps and wrong turns."""
    random, records = Random(1), {}
    for day in (date.today() - timedelta(it + LAPS + 1) for it in range(DAYS)):
        at = 1000 * datetime.combine(day, time(12)).timestamp()
        moves = "".join(random.choices(["R", "D", "RUD"], [20, 20, 1], k=100))
        game = {"game": "game", "at": at + 60_000, "moves": moves}
        records[str(day)] = [
            {"kind": "begin", "id": "game", "at": at, "zone": 0, "test": ""},
            {"kind": "spell", "id": "spell", "at": at, "game": "game", "length": 60_000},
            {"kind": "moves", "id": "moves", **game},
            {"kind": "end", "id": "end", "how": "arrival", "zone": 0, **game},
        ]
    return records


def result_with_statistics(page: Page, days_ago: int) -> float:
    day = date.today() - timedelta(days_ago)
    page.evaluate("it => history.pushState(null, '', it)", f"?date={day}")
    page.evaluate("dispatchEvent(new Event('popstate'))")
    return give_up(page, "[data-state=over] #wrong-turns b")


def waits() -> Iterator[Figure]:
    with visiting("maze/?kind=tally&difficulty=expert") as page:
        making = partial(maze.tally, difficulty="expert")
        laps = [(another_one(page), timed(partial(making, seed=it))) for it in range(LAPS)]
        yield within("another Expert Tally", laps, "making it in CPython", 0.2)
    records, stored = past_games(), dict[str, object]()
    for series in ("day", "tally"):
        for day, entries in records.items():
            name = f"9-{series}{day}"
            pointer = {"kind": "see", "id": f"see {name}", "at": 0, "record": name}
            stored |= {name: entries, f"{series}/{day}": [pointer]}
    with visiting("maze/tally/") as page:
        page.evaluate(PUT_RECORDS, json.dumps(stored))
        on_host = partial(daily.days, records, 1000 * datetime.now().timestamp(), 0)
        laps = [(result_with_statistics(page, it), timed(on_host)) for it in range(LAPS)]
        yield within("a result, with three years of statistics", laps, "CPython", 0.3)


def figures() -> Iterator[Figure]:
    for difficulty in RECIPES:
        yield from fairness(difficulty)
    yield from waits()
