"""For the architect's half of Cobb's test."""

from math import inf
from typing import Literal, TypedDict

from clew.bridge import offered
from clew.bridge.calls.record import Due, Unread, due
from clew.maze.record.cobb import Stage, progress
from clew.maze.record.entries import Entry, SeeEntry, Unreadable


class TestStanding(TypedDict):
    kind: Literal["standing"]
    stage: Stage
    test: str
    left: float | None
    """Milliseconds until the time is up for whoever is at work."""
    maze_id: str
    link: str
    verdict: str


@offered
def standing(name: str, entries: list[Entry], now: float) -> TestStanding | Unread | Due:
    """Where the test stands whose record has this name."""
    try:
        test = progress(entries, now)
    except Unreadable as fault:
        return Unread(kind="unread", entry=fault.entry_id)
    maze_id = test.challenge.id if test.challenge else ""
    if maze_id and not any(it["kind"] == "see" and it["record"] == maze_id for it in entries):
        see = SeeEntry(kind="see", id=f"see {maze_id}", at=0, record=maze_id)
        return due(name, see, entries)
    if test.out_of_time:
        return due(maze_id, test.out_of_time, entries)
    return {
        "kind": "standing",
        "stage": test.stage,
        "test": test.test,
        "left": test.left if test.left < inf else None,
        "maze_id": maze_id,
        "link": test.challenge.link if test.challenge else "",
        "verdict": test.verdict,
    }
