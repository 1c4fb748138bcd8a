"""Count the cells that a square full of queens covers, by formula and without a grid.

A chess queen stands on every cell of one square, somewhere on a rectangular board. A cell is
*covered* if a queen stands on it or attacks it. The board can have far too many cells to visit.

The covered cells form four *bands* through the square: its rows, its columns, its falling diagonals
(top left to bottom right) and its rising diagonals. The rows and columns form a cross, which leaves
four rectangular *corners* of the board.
"""

from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, Literal, TypeVar, get_args

from clew.queens.golden import Golden

Number = TypeVar("Number", int, Decimal, Golden)
"""The formulas work with any of these exact kinds of number."""
Cell = tuple[int, int]  # row, column
Band = Literal["rows", "columns", "falling", "rising"]
BANDS: tuple[Band, ...] = get_args(Band)

LINES: dict[Band, Cell] = {"rows": (0, 1), "columns": (1, 0), "falling": (1, 1), "rising": (-1, 1)}
"""For each band, the change in (row, column) of one step along it."""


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
    """Return how many cells each band adds to the bands before it.

    Only one diagonal band enters each corner, so no cell is counted twice.
    """
    side, left, right, above, below = block.side, block.left, block.right, block.above, block.below
    return {
        "rows": side * block.width,
        "columns": side * (block.height - side),
        "falling": corner(left, above, side) + corner(right, below, side),
        "rising": corner(left, below, side) + corner(right, above, side),
    }


def corner(width: Number, height: Number, side: Number) -> Number:
    """Return how many cells of a corner are covered by the diagonals of a square of this side."""
    return width * height - missed(width, height, side) - missed(height, width, side)


def missed(length: Number, depth: Number, side: Number) -> Number:
    """Return how many cells of a corner the diagonal band misses on one side of it.

    `length` is the corner's extent on that side of the band, and `depth` is its other extent. The
    missed cells form a triangle, without its tip if the edge of the board cuts that off.

    Here the side is 2, the length is 6 and the depth is 2. Q is a queen, and # is covered:

        Q Q
        Q Q
            # # o o o o     The missed cells (o) are a triangle of 4 + 3 + 2 + 1,
            # # # o o o     less a tip (·) of 2 + 1 that is off the board.
                    · ·
                      ·
    """
    return triangle(length - side) - triangle(length - side - depth)


def triangle(k: Number) -> Number:
    """Return 1 + 2 + … + k, or 0 if k is not positive."""
    return k * (k + 1) // 2 if k > 0 else type(k)(0)


def attacker(block: Block[int], cell: Cell) -> tuple[Cell, Band] | None:
    """Return a queen that covers a cell and the band that she does it along, or None.

    She is the nearest queen in the first of `BANDS` that contains the cell.
    """
    row, column = cell
    rows = range(block.above, block.above + block.side)
    columns = range(block.left, block.left + block.side)
    # A line that meets the square enters it in its first or last row or column. So the nearest
    # queen is as many steps away as one of those is, or 0 if she stands on the cell itself.
    reaches = {0, *(abs(row - r) for r in (rows[0], rows[-1]))}
    reaches |= {abs(column - c) for c in (columns[0], columns[-1])}
    for band, (down, across) in LINES.items():
        for reach in sorted(reaches):
            for steps in (reach, -reach):
                queen = row + steps * down, column + steps * across
                if queen[0] in rows and queen[1] in columns:
                    return queen, band
    return None
