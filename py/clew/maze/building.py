"""The order in which a maze's walls went up or came down, so that it can be watched."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from clew.maze.grid import DOWN, RIGHT, Side, open_field
from clew.maze.rules import Maze

T = TypeVar("T")

Wall = tuple[int, Side]
"""A cell, and its lower or its right side."""


class Building(NamedTuple):
    before: bytes
    """The exits before any work was done."""
    changes: list[Wall]


class WatchedExits(bytearray):
    def __init__(self, exits: bytearray) -> None:
        super().__init__(exits)
        self.building = Building(bytes(exits), [])

    def __setitem__(self, cell: Any, sides: Any) -> None:
        changed = self[cell] ^ sides
        self.building.changes.extend((cell, side) for side in (DOWN, RIGHT) if changed & side)
        super().__setitem__(cell, sides)


_watched: ContextVar[list[WatchedExits] | None] = ContextVar("watched", default=None)


def watchable(exits: bytearray) -> bytearray:
    """The exits for an architect to work on. They note each change, if anyone is watching."""
    if (watched := _watched.get()) is None:
        return exits
    watched.append(WatchedExits(exits))
    return watched[-1]


def watch(work: Callable[[], T]) -> tuple[T, Building | None]:
    """Do some work, and say how the maze was built in it, if one was."""
    watched: list[WatchedExits] = []
    token = _watched.set(watched)
    try:
        return work(), watched[-1].building if watched else None
    finally:
        _watched.reset(token)


def wall_by_wall(maze: Maze, order: Iterable[Wall]) -> Building:
    """A maze's walls going up in a field: those that are listed first, and then row by row."""
    field = bytes(open_field(maze.size))
    walls = {
        (cell, side): None
        for cell, sides in enumerate(maze.exits)
        for side in (DOWN, RIGHT)
        if field[cell] & ~sides & side
    }
    return Building(field, list({wall: None for wall in order if wall in walls} | walls))
