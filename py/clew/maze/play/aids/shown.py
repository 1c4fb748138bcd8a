"""What an aid must do. A thread is the cells stood on, in order, so the last is the player's."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypedDict

from clew.maze.rules import Maze


class Overlay(TypedDict, total=False):
    """What is painted over a maze."""

    path: list[int]
    shaded: list[int]
    """Cells."""
    left: list[int]
    """In Tally, what each line has left: the rows from the top, and then the columns."""
    marked: list[int]
    """Lines, counted in the same way."""
    crossed: list[int]
    """Cells that it is wrong to step on."""


class Shown(NamedTuple):
    overlay: Overlay
    text: str = ""
    description: str = ""
    """What the picture shows, for a screen reader."""


class Aid(Protocol):
    def decides(self, maze: Maze) -> bool:
        """Whether every fork can be worked out."""

    def unasked(self, maze: Maze, here: int, thread: Iterable[int]) -> Shown:
        """This is asked at each key, so a thread, which may be long, is read only if it is needed."""

    def hint(self, maze: Maze, thread: list[int], again: bool) -> Shown: ...

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> Shown:
        """Why it was wrong to step from the end of the thread to this cell."""
