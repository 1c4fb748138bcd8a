"""Marks, by which a solver shows what it thinks of a cell. They are no part of the game."""

from typing import NamedTuple


class CellMark(NamedTuple):
    """It stays until the cell is marked again. With no text and no colour, it wipes the cell."""

    cell: int
    text: str = ""
    colour: str = ""
