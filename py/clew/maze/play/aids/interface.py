"""The interface of an *aid*, which gives hints to a person in a maze and explains their mistakes.

The player sees a wall only from a cell beside it. Mazes are made so that the right branch can still
be worked out at each *fork*, a junction on the path to the end. In the kind of maze called *Tally*,
the clue is a number on each row and column, which says how many more cells to walk in it.

Cells are numbered row by row. A `thread` is the cells that the player has stood on, in order.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypedDict

from clew.maze.rules import Maze


class Overlay(TypedDict, total=False):
    """What the page paints over a maze.

    This Tally hint supposes that the player, in cell 6, steps right. That would use up the bottom
    row and the middle column, and leave the top row needing a cell that is out of reach.

              0  (0)  1
            ┌───────────┐       "left":     [1, 0, 0,  0, 0, 1]    the rows, then the columns
        1   │ 0   1   2 │ red   "failing":  [0]                    the top row
        0   │ 3   4   5 │       "imagined": [6, 7]                 the arrow
       (0)  │ 6 ┄►7   8 │       "changed":  [2, 4]                 the numbers in brackets
            └───────────┘
    """

    # Lists of cells.
    path: list[int]
    """Joined by a solid line."""
    shaded: list[int]
    """Shaded, for example because they are cut off from the end."""
    crossed: list[int]
    """Crossed out, as wrong turns."""
    counted: list[int]
    """Labelled 1, 2, 3 and so on."""
    imagined: list[int]
    """Joined by a white arrow: the steps that a hint supposes, or the way back to a fork."""
    trip: list[int]
    """Joined by a gold arrow: a journey that the player would have to make after those steps."""

    # Tally's numbers, and lists of its rows and columns, which are given as indexes into `left`.
    left: list[int]
    """The numbers themselves: how many cells are left to walk in each row, then in each column."""
    changed: list[int]
    """Those whose number is drawn in a disc, because the supposed steps have changed it."""
    marked: list[int]
    """Those to highlight in gold, because the hint refers to them."""
    failing: list[int]
    """Those to highlight in red, because they are why a step is wrong."""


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
        """Return whether the step from `here` to `cell` is plainly wrong.

        One key press can *run* along a whole corridor, but it stops before such a step.
        """

    def view(self, maze: Maze, here: int, thread: Iterable[int]) -> AidView:
        """Return what to show during ordinary play.

        This runs after every key press, so read `thread`, which may be long, only if it is needed.
        """

    def hints(self, maze: Maze, thread: list[int]) -> list[AidView]:
        """Return the hints for the player's cell, which are shown one at a time."""

    def reason(self, maze: Maze, thread: list[int], wrong: int) -> list[AidView]:
        """Explain, one view at a time, why the step from the thread's end to `wrong` was a mistake."""
