"""Failures and logs of the programs that users supply, which are maze bots and code golf entries.

`Broken` reports a time-out or a crash. `Log` keeps what a program printed, within a size limit. A
maze bot is asked for one move at a time, so the log also records the move at which each piece was
printed.
"""

from collections import deque
from collections.abc import Iterable
from typing import Literal

from clew.errors import printable


class Broken(Exception):
    """A user's program timed out or crashed. `status` says which, and the message says why."""

    def __init__(self, status: Literal["timeout", "crashed"], cause: str = "") -> None:
        super().__init__(cause)
        self.status = status


Note = tuple[int, str]
"""A piece of a log: the number of the move at which it was written, and its text."""

GAP = "\n[The middle of the log is left out.]\n"


def text_of(notes: Iterable[Note]) -> str:
    """Join a log's notes into one string."""
    return "".join(text for _, text in notes)


def tail(log: str) -> list[str]:
    """Return the last lines of a log, indented and escaped for printing in a terminal."""
    return [f"  | {printable(line[-200:])}" for line in log.splitlines()[-8:]]


class Log:
    """What a program printed, limited to `limit` characters by dropping the middle.

    Set `move` as a game goes on, so that each piece of text is tagged with its move. If anything
    is to be written, `limit` must be at least twice the length of `GAP`.
    """

    def __init__(self, limit: int) -> None:
        self.move = 0
        self.beginning: deque[Note] = deque()
        self._end: deque[Note] = deque()
        self._room_at_beginning = limit // 2
        self._room_at_end = limit // 2 - len(GAP)
        self._has_gap = False

    def write(self, text: str) -> None:
        """Append text. It fills the beginning first, and then pushes the oldest text out of the
        end.
        """
        early, late = text[: self._room_at_beginning], text[self._room_at_beginning :]
        add_note(self.beginning, self.move, early)
        self._room_at_beginning -= len(early)
        add_note(self._end, self.move, late)
        self._room_at_end -= len(late)
        # The end is over its limit by -room characters. Cut that many from its oldest note, and put
        # back what remains. If the note was too short, go on to the next.
        while self._room_at_end < 0:
            move, oldest = self._end.popleft()
            if rest := oldest[-self._room_at_end :]:
                self._end.appendleft((move, rest))
            self._room_at_end += len(oldest) - len(rest)
            self._has_gap = True

    @property
    def notes(self) -> tuple[Note, ...]:
        """The log as notes in order, with at most one for each move."""
        notes = self.beginning.copy()
        if self._has_gap:
            add_note(notes, notes[-1][0], GAP)
        for move, text in self._end:
            add_note(notes, move, text)
        return tuple(notes)

    def __str__(self) -> str:
        return text_of(self.notes)


def add_note(notes: deque[Note], move: int, text: str) -> None:
    """Append text to the notes, joining it to the last note if that is for the same move."""
    if text:
        earlier = notes.pop()[1] if notes and notes[-1][0] == move else ""
        notes.append((move, earlier + text))
