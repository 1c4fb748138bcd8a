"""A label or colour that a solver puts on a cell to show its reasoning in a replay.

A *solver* is a bot that walks through a maze. It might mark each cell with its distance from the
end, for example. Marks have no effect on the game. Cells are numbered row by row.
"""

from typing import NamedTuple


class CellMark(NamedTuple):
    """A mark that stays until its cell is marked again. With no text or colour, it clears the cell."""

    cell: int
    text: str = ""
    colour: str = ""
