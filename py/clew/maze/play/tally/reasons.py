"""The six reasons for which a step in Tally can be wrong. `refuting.py` finds the one that applies.

Tally is a maze with hidden walls. Each row and column (each *line*) has a number, which says how
many more cells the player must walk in it on the way to the end. A line is *full* once its number
is 0. Each reason is simple enough for a person to spot, and for one sentence to state.
"""

from enum import IntEnum
from typing import NamedTuple

from clew.maze.play.tally.board import Cells, Line


class Reason(IntEnum):
    """Why a step is wrong, from the easiest to see to the hardest."""

    CUT_OFF = 1
    """The path walked so far and the border separate the cell from the end."""
    FULL = 2
    """The step enters a full line."""
    FENCED = 3
    """Full lines and the path walked so far together separate the cell from the end."""
    STARVED = 4
    """Some line needs more cells than can still be reached in it."""
    NO_WAY_BACK = 5
    """A line still needs cells, but lies past a line that has too few left to cross twice."""
    ONE_STEP_ON = 6
    """Every step after this one is wrong for one of the other reasons."""


class Refutation(NamedTuple):
    """The proof that a step is wrong, with the details needed to explain it."""

    reason: Reason
    lines: list[Line]
    """The rows and columns that the argument is about."""
    reachable: Cells = 0
    """For CUT_OFF, FENCED and STARVED, the cells that can still be reached after the step."""
    beyond: Line = -1
    """For NO_WAY_BACK, the nearest line on the far side that still needs cells."""
    next_steps: tuple[tuple[int, "Refutation"], ...] = ()
    """For ONE_STEP_ON, each cell that the next step could go to, with its own refutation."""
