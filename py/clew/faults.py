"""What is kept of someone else's program: why it failed, and the end of what it said."""

from collections import deque
from collections.abc import Iterable
from typing import Literal


class Broken(Exception):
    """A program has failed. The message is the cause."""

    def __init__(self, status: Literal["timeout", "crashed"], cause: str = "") -> None:
        super().__init__(cause)
        self.status = status


Note = tuple[int, str]
"""Text, and the move at which it was written."""


def text_of(notes: Iterable[Note]) -> str:
    return "".join(text for _, text in notes)


class Log:
    """A log that keeps only its last `limit` characters."""

    def __init__(self, limit: int) -> None:
        self.move = 0
        self._room = limit
        self._notes: deque[Note] = deque()

    def write(self, text: str) -> None:
        if not text:
            return
        self._room -= len(text)
        if self._notes and self._notes[-1][0] == self.move:
            text = self._notes.pop()[1] + text
        self._notes.append((self.move, text))
        while self._room < 0:
            move, oldest = self._notes.popleft()
            if rest := oldest[-self._room :]:
                self._notes.appendleft((move, rest))
            self._room += len(oldest) - len(rest)

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(self._notes)

    def __str__(self) -> str:
        return text_of(self._notes)
