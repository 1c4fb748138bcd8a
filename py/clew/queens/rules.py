"""Which cells a square full of queens covers, counted without a grid."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, Literal, TypeVar, get_args

from clew.queens.golden import Golden

Number = TypeVar("Number", int, Decimal, Golden)
Cell = tuple[int, int]  # row, column
Band = Literal["rows", "columns", "falling", "rising"]
BANDS: tuple[Band, ...] = get_args(Band)

LINES: dict[Band, Cell] = {"rows": (0, 1), "columns": (1, 0), "falling": (1, 1), "rising": (-1, 1)}
"""One step along a line of each band."""


@dataclass(frozen=True)
class Block(Generic[Number]):
    """A square of queens on a rectangular board, placed by the margins around it."""

    side: Number
    left: Number
    right: Number
    above: Number
    below: Number

    @property
    def width(self) -> Number:
        return self.left + self.side + self.right

    @property
    def height(self) -> Number:
        return self.above + self.side + self.below


def gains(block: Block[Number]) -> dict[Band, Number]:
    """How many cells each band adds to those before it.

    Rows and columns leave four corner rectangles, and only one diagonal band enters each.
    """
    side, left, right, above, below = block.side, block.left, block.right, block.above, block.below
    return {
        "rows": side * block.width,
        "columns": side * (block.height - side),
        "falling": corner(left, above, side) + corner(right, below, side),
        "rising": corner(left, below, side) + corner(right, above, side),
    }


def corner(width: Number, height: Number, side: Number) -> Number:
    """The cells of a corner rectangle that lie in the diagonal band."""
    return width * height - beyond(width, height, side) - beyond(height, width, side)


def beyond(length: Number, depth: Number, side: Number) -> Number:
    """The cells that the band misses on one flank: a triangle, less its tip if that is cut off."""
    return triangle(length - side) - triangle(length - side - depth)


def triangle(k: Number) -> Number:
    return k * (k + 1) // 2 if k > 0 else type(k)(0)


def attacker(block: Block[int], cell: Cell) -> tuple[Cell, Band] | None:
    """The nearest queen on the first band that holds this cell, if any does."""
    row, column = cell
    rows = range(block.above, block.above + block.side)
    columns = range(block.left, block.left + block.side)
    # A line that meets the square enters it in its first or last row or column.
    reaches = {0, *(abs(row - r) for r in (rows[0], rows[-1]))}
    reaches |= {abs(column - c) for c in (columns[0], columns[-1])}
    for band, (down, across) in LINES.items():
        for reach in sorted(reaches):
            for steps in (reach, -reach):
                queen = row + steps * down, column + steps * across
                if queen[0] in rows and queen[1] in columns:
                    return queen, band
    return None
