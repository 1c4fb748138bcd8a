"""Group the entries of a maze's record into *attempts*, one for each time that it was played.

The *record* is a log that the browser keeps. Each entry has a `kind`, an `id`, and a time, `at`, in
milliseconds. An attempt is one "begin" entry, with the entries whose `game` is that entry's id:

    "moves"   all the moves so far
    "spell"   an interval for which the clock ran
    "hint"    a hint was taken
    "end"     the final moves, and how the attempt ended

Two tabs or devices may add to the same record, so entries can overlap or be repeated.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from clew.errors import InputError
from clew.maze import Game, Maze
from clew.maze.play.record import entries as stored


class Attempt(NamedTuple):
    begin: stored.BeginEntry
    moves_entry: stored.MovesEntry | stored.EndEntry | None
    """The entry that has all of the moves, or None before the first move."""
    intervals: tuple[stored.IntervalEntry, ...]
    hinted: bool
    end: stored.EndEntry | None

    @property
    def moves(self) -> str:
        return self.moves_entry["moves"] if self.moves_entry else ""

    @property
    def ended_at(self) -> float:
        """When the attempt ended, or infinity if it has not."""
        return self.end["at"] if self.end else inf

    @property
    def is_solved(self) -> bool:
        return self.end is not None and self.end["how"] == "arrival"

    @property
    def time(self) -> float:
        """The milliseconds for which the clock ran."""
        return time_covered(self.intervals, until=self.ended_at)

    def game_in(self, maze: Maze) -> Game:
        """Replay the moves in the maze. Raise DamagedEntry if they cannot have happened."""
        if not self.moves_entry:
            return Game(maze)
        try:
            game = Game(maze, self.moves)
        except InputError:
            raise stored.DamagedEntry(self.moves_entry["id"]) from None
        if self.is_solved and not game.finished:
            raise stored.DamagedEntry(self.moves_entry["id"])
        return game


def attempts_in(entries: Sequence[stored.Entry]) -> list[Attempt]:
    """Return the attempts in a record, in the order in which they began."""
    begins: dict[str, stored.BeginEntry] = {}
    entries_by_game: dict[str, list[stored.GameEntry]] = defaultdict(list)
    for entry in sorted(entries, key=time_order):
        match entry["kind"]:
            case "begin":
                begins.setdefault(entry["id"], entry)
            case "moves" | "spell" | "hint" | "end":
                entries_by_game[entry["game"]].append(entry)
    return [build_attempt(begin, entries_by_game[id]) for id, begin in begins.items()]


def time_order(entry: stored.Entry) -> tuple[float, str]:
    """Return a sort key that is the same in every browser, however its records were merged."""
    return entry["at"], entry["id"]


def build_attempt(begin: stored.BeginEntry, entries: Sequence[stored.GameEntry]) -> Attempt:
    """Combine an attempt's entries, given in time order. If several end it, the first holds."""
    end = next((entry for entry in entries if entry["kind"] == "end"), None)
    saves = (entry for entry in entries if entry["kind"] == "moves")
    longest_save = max(saves, key=lambda save: (len(save["moves"]), time_order(save)), default=None)
    intervals = tuple(entry for entry in entries if entry["kind"] == "spell")
    hints = (entry for entry in entries if entry["kind"] == "hint")
    hinted = any(not end or hint["at"] <= end["at"] for hint in hints)
    return Attempt(begin, end or longest_save, intervals, hinted, end)


def time_covered(intervals: Iterable[stored.IntervalEntry], until: float) -> float:
    """Return the total time before `until` that is covered by the intervals, given in time order.

    Overlaps count once, so that two open windows do not make the clock run twice as fast.
    """
    total, counted_up_to = 0.0, -inf
    for interval in intervals:
        start = max(interval["at"], counted_up_to)
        stop = min(interval["at"] + interval["length"], until)
        if stop > start:
            total, counted_up_to = total + stop - start, stop
    return total
