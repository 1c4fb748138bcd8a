"""Calls about loading a shelf file."""

from typing import TypedDict

from clew.bridge import offered
from clew.maze.play.record.attempts import Record
from clew.maze.play.record.entries import Entry, Unreadable


class MergedRecord(TypedDict):
    """A maze's record, before and after a file was merged into it."""

    before: list[Entry]
    after: list[Entry]


@offered
def count_lost_bests(records: list[MergedRecord]) -> int:
    """Count the mazes in which a solved game counted before the merge, and is practice after it."""
    return sum(lost_its_best(it["before"], it["after"]) for it in records)


def lost_its_best(before: list[Entry], after: list[Entry]) -> bool:
    try:
        old, new = Record(before).counted, Record(after).counted
    except Unreadable:
        return False  # The damaged entry is reported when its maze is opened.
    if old is None or old.end is None or old.end["how"] != "arrival":
        return False
    return new is None or new.begin["id"] != old.begin["id"]
