"""Read a maze's record: group its entries into games, and decide which game counts.

A maze's *record* is the log that the browser keeps of it: a list of *entries* such as "a game
began", its moves, "a hint was taken" and "the game ended". Two tabs or devices may add to the same
record. A "spell" entry is an interval for which a game's clock ran, and `at` is an entry's time in
milliseconds.

The first game to end counts, unless the player had already seen the whole maze. Others are
practice.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from clew.errors import InputError
from clew.maze.game import Game
from clew.maze.play.record.entries import (
    BeginEntry,
    Best,
    DamagedEntry,
    EndEntry,
    Entry,
    GameEntry,
    IntervalEntry,
    MovesEntry,
)
from clew.maze.play.record.migration import migrate
from clew.maze.rules import Maze


@dataclass(frozen=True)
class Attempt:
    """One game in a record. If it has several end entries, as two tabs can write, the first holds."""

    begin: BeginEntry
    moves_entry: MovesEntry | EndEntry | None
    """The entry that has all of the game's moves, or None before the first move."""
    intervals: tuple[IntervalEntry, ...]
    hinted: bool
    end: EndEntry | None

    @property
    def moves(self) -> str:
        return self.moves_entry["moves"] if self.moves_entry else ""

    @property
    def ended_at(self) -> float:
        """When the game ended, or infinity if it has not."""
        return self.end["at"] if self.end else inf

    @property
    def time(self) -> float:
        """The milliseconds for which the game's clock ran."""
        return time_on_screen(self.intervals, self.ended_at)

    def game_in(self, maze: Maze) -> Game:
        """Replay the moves in the maze. Raise DamagedEntry if they cannot have happened."""
        if not self.moves_entry:
            return Game(maze)
        try:
            game = Game(maze, self.moves)
        except InputError:
            raise DamagedEntry(self.moves_entry["id"]) from None
        if self.end and self.end["how"] == "arrival" and not game.finished:
            raise DamagedEntry(self.end["id"])
        return game


def time_on_screen(intervals: Iterable[IntervalEntry], until: float) -> float:
    """Return the total time that the intervals cover before `until`.

    Overlaps count once, so that two open windows do not make the clock run twice as fast.
    """
    # `reached` is the time up to which the earlier intervals have already been counted.
    total, reached = 0.0, -inf
    for interval in sorted(intervals, key=lambda it: it["at"]):
        start, stop = max(interval["at"], reached), min(interval["at"] + interval["length"], until)
        if stop > start:
            total, reached = total + stop - start, stop
    return total


def build_attempt(begin: BeginEntry, entries: Sequence[GameEntry]) -> Attempt:
    """Combine the entries of one game."""
    end = min((it for it in entries if it["kind"] == "end"), key=order, default=None)
    # Each "moves" entry has all the moves so far, so the longest is the latest. But once the game
    # has ended, the moves in its end entry are final.
    with_moves = (it for it in entries if it["kind"] == "moves")
    return Attempt(
        begin,
        moves_entry=end
        or max(with_moves, key=lambda it: (len(it["moves"]), order(it)), default=None),
        intervals=tuple(it for it in entries if it["kind"] == "spell"),
        hinted=any(it["kind"] == "hint" and (not end or it["at"] <= end["at"]) for it in entries),
        end=end,
    )


def order(entry: Entry) -> tuple[float, str]:
    """Return a sort key that is the same in every browser, however its records were merged."""
    return entry["at"], entry["id"]


def attempts_in(entries: Sequence[Entry]) -> list[Attempt]:
    """Return the games in a record, in the order in which they began."""
    begins: dict[str, BeginEntry] = {}
    of_game: dict[str, list[GameEntry]] = defaultdict(list)
    for it in sorted(entries, key=order):
        match it["kind"]:
            case "begin":
                begins.setdefault(it["id"], it)
            case "moves" | "spell" | "hint" | "end":
                of_game[it["game"]].append(it)
    return [build_attempt(begin, of_game[game]) for game, begin in begins.items()]


class Record:
    """The games that have been played in one maze, read from its stored entries.

    Usually only the first game counts. In a lesson, the current game always does.
    """

    def __init__(self, entries: Sequence[Entry], is_lesson: bool = False) -> None:
        self.is_lesson = is_lesson
        self.entries = migrate(entries)
        self.attempts = attempts_in(self.entries)
        self._ended = sorted((it for it in self.attempts if it.end), key=lambda it: it.ended_at)

    @property
    def current(self) -> Attempt | None:
        """The game to show: one begun since the last game ended, or else that last game.

        If two devices have each begun a game, this is the one with more moves.
        """
        last = self._ended[-1] if self._ended else None
        since = last.ended_at if last else -inf
        unfinished = (it for it in self.attempts if not it.end and it.begin["at"] >= since)
        return max(unfinished, key=lambda it: len(it.moves), default=last)

    @property
    def revealed_at(self) -> float:
        """When the whole maze was first shown, or infinity. A game that ends after that is
        practice.
        """
        seen = (it["at"] for it in self.entries if it["kind"] in ("reveal", "call-off"))
        return min(seen, default=inf)

    @property
    def counted(self) -> Attempt | None:
        """The game that counts: the first to end or, until one has, the current game.

        It is None if there is no game, or if the maze was revealed before that game ended.
        """
        first = self._ended[0] if self._ended and not self.is_lesson else self.current
        revealed_at = self.revealed_at
        return first if first and (revealed_at == inf or first.ended_at < revealed_at) else None

    def is_practice(self, attempt: Attempt | None) -> bool:
        """Return whether a game is practice. For None, return whether a first game would be."""
        return attempt is not self.counted if attempt else self.revealed_at < inf

    def best(self, maze: Maze) -> Best | None:
        """Return the steps and time of the game that counts, if it was solved without a hint."""
        for it in self.entries:
            if it["kind"] == "earlier-best" and not it["test"]:
                return it["value"]
        first = self.counted
        if first and first.end and not first.hinted and first.game_in(maze).finished:
            return {"steps": len(first.moves), "time": first.time}
        return None
