"""The bridge call for importing a shelf file, which is a backup of a user's documents and games.

Importing merges the file's game records into the browser's. Only the first game in a maze counts,
so an older game from the file can replace a best result, and the page reports that.

A *record* is the list of entries that the browser keeps for one maze, such as "a game began" and
"it ended". A game that does not count is *practice*.
"""

from typing import TypedDict

from clew.bridge import offered
from clew.maze.play.record.counting import Record
from clew.maze.play.record.entries import DamagedEntry, Entry


class MergedRecord(TypedDict):
    """A maze's record, before and after a file was merged into it."""

    before: list[Entry]
    after: list[Entry]


@offered
def count_lost_bests(records: list[MergedRecord]) -> int:
    """Count the mazes in which a solved game counted before the merge, and is practice after it."""
    return sum(lost_its_best(record["before"], record["after"]) for record in records)


def lost_its_best(before: list[Entry], after: list[Entry]) -> bool:
    """Return whether a solved game counted before the merge, and no longer counts after it."""
    try:
        old, new = Record(before).attempt_that_counts, Record(after).attempt_that_counts
    except DamagedEntry:
        return False  # The damaged entry is reported when its maze is opened.
    if old is None or not old.is_solved:
        return False
    return new is None or new.begin["id"] != old.begin["id"]
