"""Tally's grid as a bitboard: a set of cells is one integer, so a flood fill takes a few shifts.

Tally is a maze whose walls are hidden, with a number on each row and column (each *line*). The
number says how many cells of the *way*, the path from start to end, lie in that line.
"""

from collections.abc import Iterator
from functools import cache

Cells = int
"""A set of cells, with bit `size * row + column` set for each one."""
Line = int
"""A row or column. Rows are 0 to size − 1 from the top, and columns follow from the left."""


class Board:
    """Bit masks for a square grid with no walls.

    `lines` has the cells of each row and column. For each cell, `beside` has the adjacent cells as
    a bit mask, and `neighbours` has them as a list.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.everything: Cells = (1 << size * size) - 1
        top = (1 << size) - 1
        left = sum(1 << size * row for row in range(size))
        self.lines: list[Cells] = [top << size * row for row in range(size)]
        self.lines += [left << column for column in range(size)]
        self._has_left = self.everything & ~self.lines[size]
        self._has_right = self.everything & ~self.lines[-1]
        self.beside = [self.around(1 << cell) for cell in range(size * size)]
        self.neighbours = [list(members(cells)) for cells in self.beside]

    def lines_through(self, cell: int) -> tuple[Line, Line]:
        """Return a cell's row and column."""
        row, column = divmod(cell, self.size)
        return row, self.size + column

    def name_of(self, line: Line) -> str:
        """Name a line by an ordinal, as in "2nd row", so that it is not mistaken for its number."""
        place = line % self.size + 1  # A Tally has at most 9 rows, so there is no "21st".
        ordinal = {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
        return f"{ordinal} {'row' if line < self.size else 'column'}"

    def describe(self, lines: list[Line]) -> str:
        """Name one or two lines, as in "the 2nd row and 5th column". More are only counted."""
        names = " and ".join(map(self.name_of, lines))
        return f"the {names}" if len(lines) <= 2 else f"the {len(lines)} marked lines"

    def around(self, cells: Cells) -> Cells:
        """Return the cells that are one step from any of these."""
        sideways = (cells & self._has_left) >> 1 | (cells & self._has_right) << 1
        return (sideways | cells >> self.size | cells << self.size) & self.everything

    def flood(self, origin: int, passable: Cells) -> Cells:
        """Return the cell `origin`, and all cells that can be reached from it through `passable`."""
        reached = edge = 1 << origin
        while edge := self.around(edge) & passable & ~reached:
            reached |= edge
        return reached

    def tallies(self, cells: Cells) -> list[int]:
        """Return how many of the cells lie in each row and column."""
        return [(cells & line).bit_count() for line in self.lines]


board_of = cache(Board)


def members(cells: Cells) -> Iterator[int]:
    """Yield the cells in a bit mask, in increasing order."""
    return (cell for cell in range(cells.bit_length()) if cells >> cell & 1)


def to_bits(cells: list[int]) -> Cells:
    """Return the bit mask of a list of distinct cells."""
    return sum(1 << cell for cell in cells)
