"""What is kept of someone else's program: why it failed, and what it said."""

from collections import deque
from collections.abc import Iterable
from typing import Literal

from clew.errors import printable


class Broken(Exception):
    """A program has failed. The message is the cause."""

    def __init__(self, status: Literal["timeout", "crashed"], cause: str = "") -> None:
        super().__init__(cause)
        self.status = status


Note = tuple[int, str]
"""Text, and the move at which it was written."""

GAP = "\n[The middle of the log is left out.]\n"


def text_of(notes: Iterable[Note]) -> str:
    return "".join(text for _, text in notes)


def tail(log: str) -> list[str]:
    """The end of a program's log, set off from our own lines and harmless to a terminal."""
    return [f"  | {printable(line[-200:])}" for line in log.splitlines()[-8:]]


class Log:
    """A log that keeps only its beginning and its end: `limit` characters in all."""

    def __init__(self, limit: int) -> None:
        self.move = 0
        self.beginning: deque[Note] = deque()
        self._end: deque[Note] = deque()
        self._room_at_beginning = limit // 2
        self._room_at_end = limit // 2 - len(GAP)
        self._has_gap = False

    def write(self, text: str) -> None:
        early, late = text[: self._room_at_beginning], text[self._room_at_beginning :]
        add_note(self.beginning, self.move, early)
        self._room_at_beginning -= len(early)
        add_note(self._end, self.move, late)
        self._room_at_end -= len(late)
        while self._room_at_end < 0:
            move, oldest = self._end.popleft()
            if rest := oldest[-self._room_at_end :]:
                self._end.appendleft((move, rest))
            self._room_at_end += len(oldest) - len(rest)
            self._has_gap = True

    @property
    def notes(self) -> tuple[Note, ...]:
        """At most one for each move."""
        notes = self.beginning.copy()
        if self._has_gap:
            add_note(notes, notes[-1][0], GAP)
        for move, text in self._end:
            add_note(notes, move, text)
        return tuple(notes)

    def __str__(self) -> str:
        return text_of(self.notes)


def add_note(notes: deque[Note], move: int, text: str) -> None:
    if text:
        earlier = notes.pop()[1] if notes and notes[-1][0] == move else ""
        notes.append((move, earlier + text))
