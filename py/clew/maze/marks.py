"""A label or colour that a solver puts on a cell to show its reasoning in a replay.

Marks have no effect on the game.
"""

from typing import NamedTuple


class CellMark(NamedTuple):
    """A mark that stays until its cell is marked again. With no text or colour, it clears the cell."""

    cell: int
    text: str = ""
    colour: str = ""
