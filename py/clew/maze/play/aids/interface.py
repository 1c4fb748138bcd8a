"""The interface of an aid, which helps a player to choose at the forks of a maze in fog.

A maze is played in *fog*: the player sees a wall only from a cell beside it. A *fork* is a junction
on the path to the end. Mazes are made so that the right branch can be worked out, and an aid gives
hints about that and explains mistakes. Tally is a kind of maze with a number on each row and
column, which says how many cells of the path lie in it.

Cells are numbered row by row. A `thread` is the cells that the player has stood on, in order, so
its last item is the player's cell.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypedDict

from clew.maze.rules import Maze


class Overlay(TypedDict, total=False):
    """What the page paints over a maze."""

    path: list[int]
    """Cells to join with a line."""
    shaded: list[int]
    """Cells to shade, such as those cut off from the end."""
    left: list[int]
    """In Tally, how many cells remain to be walked in each row and then in each column."""
    changed: list[int]
    """The indexes into `left` of the numbers that a hint only imagines."""
    marked: list[int]
    """Rows and columns to highlight, as indexes into `left`."""
    failing: list[int]
    """Rows and columns to highlight as the reason why a step is wrong."""
    imagined: list[int]
    """The cells of a dotted arrow: steps that a hint supposes, or the way back to a fork."""
    trip: list[int]
    """The cells of an arrow that goes on from `imagined`, past a row or column and back to it."""
    counted: list[int]
    """Cells to label 1, 2, 3 and so on."""
    crossed: list[int]
    """Cells to mark as wrong turns."""


class AidView(NamedTuple):
    """What an aid shows at one moment: an overlay, and a message for the player."""

    overlay: Overlay
    text: str = ""
    description: str = ""
    """The picture in words, for a screen reader."""


class Aid(Protocol):
    def is_fair(self, maze: Maze) -> bool:
        """Return whether every fork of the maze can be worked out with this aid."""

    def stops_run(self, maze: Maze, here: int, cell: int) -> bool:
        """Return whether a run should stop at `here`, because the step to `cell` is plainly wrong."""

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        """Return what to show during ordinary play.

        This runs after every key press, so read `thread`, which may be long, only if it is needed.
        """

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        """Return the hints for the player's cell, which are shown one at a time."""

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        """Explain, one view at a time, why the step from the thread's end to `wrong` was a mistake."""
