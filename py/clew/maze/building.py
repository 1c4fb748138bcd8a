"""Record the order in which an architect adds and removes walls, so that a page can animate it.

An *architect* is a bot that builds a maze by editing its *exits*: a bytearray with a bit mask of
the open sides of each cell. It first passes those through `watchable`. Normally that does nothing.
Inside `watch`, it returns a copy that logs every change.
"""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from clew.maze.grid import DOWN, RIGHT, Wall, inner_walls, open_field
from clew.maze.rules import Maze

T = TypeVar("T")


class Building(NamedTuple):
    """The history of a maze's construction."""

    before: bytes
    """The exits before any work was done."""
    changes: list[Wall]
    """Each wall that was added or removed, in order."""


class WatchedExits(bytearray):
    """Exits that log each change in `building`."""

    def __init__(self, exits: bytearray) -> None:
        super().__init__(exits)
        self.building = Building(bytes(exits), [])

    def __setitem__(self, cell: Any, sides: Any) -> None:
        changed = self[cell] ^ sides
        # Each wall is stored in the two cells beside it. Log it once, as a lower or a right side.
        self.building.changes.extend((cell, side) for side in (DOWN, RIGHT) if changed & side)
        super().__setitem__(cell, sides)


_watched: ContextVar[list[WatchedExits] | None] = ContextVar("watched", default=None)


def watchable(exits: bytearray) -> bytearray:
    """Return the exits for an architect to work on. Inside `watch`, they log their changes."""
    if (watched := _watched.get()) is None:
        return exits
    watched.append(WatchedExits(exits))
    return watched[-1]


def watch(work: Callable[[], T]) -> tuple[T, Building | None]:
    """Call a function. Return its result, and the history of the last maze that it built, if any."""
    watched: list[WatchedExits] = []
    token = _watched.set(watched)
    try:
        return work(), watched[-1].building if watched else None
    finally:
        _watched.reset(token)


def wall_by_wall(maze: Maze, order: Iterable[Wall]) -> Building:
    """Return a history that adds a maze's walls to an open field.

    The walls in `order` come first, and the rest follow row by row.
    """
    walls = dict.fromkeys(inner_walls(maze.exits, maze.size))
    listed = {wall: None for wall in order if wall in walls}
    return Building(bytes(open_field(maze.size)), list(listed | walls))
