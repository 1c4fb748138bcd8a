"""The games in a maze's record, and the one that counts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from clew.errors import InputError
from clew.maze.game import Game
from clew.maze.play.record.earlier import retold
from clew.maze.play.record.entries import (
    BeginEntry,
    Best,
    EndEntry,
    Entry,
    GameEntry,
    IntervalEntry,
    MovesEntry,
    Unreadable,
)
from clew.maze.rules import Maze


@dataclass(frozen=True)
class Attempt:
    """One game, from its beginning to its first end. Nothing that is recorded later changes it."""

    begin: BeginEntry
    walk: MovesEntry | EndEntry | None
    """The entry that has all of its moves."""
    spells: tuple[IntervalEntry, ...]
    hinted: bool
    end: EndEntry | None

    @property
    def moves(self) -> str:
        return self.walk["moves"] if self.walk else ""

    @property
    def ended_at(self) -> float:
        return self.end["at"] if self.end else inf

    @property
    def time(self) -> float:
        return time_on_screen(self.spells, self.ended_at)

    def game_in(self, maze: Maze) -> Game:
        if not self.walk:
            return Game(maze)
        try:
            game = Game(maze, self.moves)
        except InputError:
            raise Unreadable(self.walk["id"]) from None
        if self.end and self.end["how"] == "arrival" and not game.finished:
            raise Unreadable(self.end["id"])
        return game


def time_on_screen(spells: Iterable[IntervalEntry], until: float) -> float:
    """Two windows side by side do not make the clock run twice as fast."""
    total, reached = 0.0, -inf
    for spell in sorted(spells, key=lambda it: it["at"]):
        start, stop = max(spell["at"], reached), min(spell["at"] + spell["length"], until)
        if stop > start:
            total, reached = total + stop - start, stop
    return total


def attempt_of(begin: BeginEntry, entries: Sequence[GameEntry]) -> Attempt:
    end = min((it for it in entries if it["kind"] == "end"), key=order, default=None)
    walks = (it for it in entries if it["kind"] == "moves")
    return Attempt(
        begin,
        walk=end or max(walks, key=lambda it: (len(it["moves"]), order(it)), default=None),
        spells=tuple(it for it in entries if it["kind"] == "spell"),
        hinted=any(it["kind"] == "hint" and (not end or it["at"] <= end["at"]) for it in entries),
        end=end,
    )


def order(entry: Entry) -> tuple[float, str]:
    """The same in every browser, however its records were merged."""
    return entry["at"], entry["id"]


def attempts_in(entries: Sequence[Entry]) -> list[Attempt]:
    """In the order in which they began."""
    begins: dict[str, BeginEntry] = {}
    of_game: dict[str, list[GameEntry]] = defaultdict(list)
    for it in sorted(entries, key=order):
        match it["kind"]:
            case "begin":
                begins.setdefault(it["id"], it)
            case "moves" | "spell" | "hint" | "end":
                of_game[it["game"]].append(it)
    return [attempt_of(begin, of_game[game]) for game, begin in begins.items()]


class Record:
    """What has happened in one maze."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = retold(entries)
        self.attempts = attempts_in(self.entries)
        self._ended = sorted((it for it in self.attempts if it.end), key=lambda it: it.ended_at)

    @property
    def in_hand(self) -> Attempt | None:
        """The game begun since the last one ended, or else that. Of two from two devices, the longer."""
        last = self._ended[-1] if self._ended else None
        since = last.ended_at if last else -inf
        going = (it for it in self.attempts if not it.end and it.begin["at"] >= since)
        return max(going, key=lambda it: len(it.moves), default=last)

    @property
    def spoilt_at(self) -> float:
        """When the whole maze was first seen, which makes any unfinished game practice."""
        seen = (it["at"] for it in self.entries if it["kind"] in ("reveal", "call-off"))
        return min(seen, default=inf)

    @property
    def counted(self) -> Attempt | None:
        """The first game to end or, until one has, the game in hand. None if the maze was seen first."""
        first = self._ended[0] if self._ended else self.in_hand
        spoilt_at = self.spoilt_at
        return first if first and (spoilt_at == inf or first.ended_at < spoilt_at) else None

    def is_practice(self, attempt: Attempt | None) -> bool:
        """With no attempt, whether the first would be."""
        return attempt is not self.counted if attempt else self.spoilt_at < inf

    def best(self, maze: Maze) -> Best | None:
        """The counted game, if it reached the end with no hint."""
        for it in self.entries:
            if it["kind"] == "earlier-best" and not it["test"]:
                return it["value"]
        first = self.counted
        if first and first.end and not first.hinted and first.game_in(maze).finished:
            return {"steps": len(first.moves), "time": first.time}
        return None
