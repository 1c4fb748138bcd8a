"""The updates that the workbench page gets while a visitor watches a maze bot at work.

It gets a `BuiltMaze`, a `Start`, and then batches of `Moves`, with a `Pause` at each new kind of
mistake. Cells are numbered row by row.
"""

from typing import Literal, TypedDict

from clew.arena.visitor_bot import Diagnostic
from clew.bridge.messages import mazes, protocol
from clew.bridge.messages.thinker import Thinker
from clew.faults import Note
from clew.maze import Maze
from clew.maze.building import Building


class BuiltMaze(mazes.Outline):
    """The maze, with the steps of its construction for the page to animate."""

    kind: Literal["maze"]
    exits: str
    """Each cell's open sides as a hexadecimal digit, before any of the changes."""
    changes: list[tuple[int, int]]
    """Each wall that went up or came down: a cell and its side."""


class Start(TypedDict):
    """The bot has been placed at the start."""

    kind: Literal["start"]
    trail: mazes.Steps
    """The starting cell, with its open sides."""
    thinker: Thinker | None
    """Set if the page can ask this built-in bot to draw its reasoning."""


class Decision(TypedDict):
    """One move as the page explains it: the choices, what the function returned, and from which line."""

    choices: str
    returned: str
    line: int


class Moves(TypedDict):
    """All that has happened since the previous batch."""

    kind: Literal["moves"]
    trail: mazes.Steps
    """The cells walked, with their open sides."""
    decisions: list[Decision]
    marks: list[mazes.ShownMark]
    """Labels and colours that the bot put on cells."""
    log: list[Note]


class Pause(TypedDict):
    """The game stops to show a mistake. The page replies when the visitor wants to go on."""

    kind: Literal["pause"]
    mistake: Diagnostic
    step: int
    circle: list[int]
    """The cells that the bot keeps going round, if that is the mistake."""
    log: list[Note]


Update = BuiltMaze | Start | Moves | Pause


def as_event(update: Update) -> protocol.PartialResult[Update]:
    """Wrap an update, so that a call can yield it to the page. This widens its type to `Update`."""
    return protocol.partial_result(update)


def built_maze(maze: Maze, building: Building | None = None) -> BuiltMaze:
    """Return the update for a maze. Without the history of its building, it appears at once."""
    before, changes = building or Building(maze.exits, [])
    exits = before.translate(mazes.HEX).decode()
    return {**mazes.outline(maze), "kind": "maze", "exits": exits, "changes": changes}
