"""Sets of cells as the bits of one integer, which makes a flood a few shifts."""

from collections.abc import Iterator
from functools import cache

Cells = int
"""Bit `size * row + column` is set for each cell in the set."""
Line = int
"""The rows from the top are 0 to size − 1. The columns from the left follow."""


class Board:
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
        row, column = divmod(cell, self.size)
        return row, self.size + column

    def around(self, cells: Cells) -> Cells:
        """All that is one step from any of the cells."""
        sideways = (cells & self._has_left) >> 1 | (cells & self._has_right) << 1
        return (sideways | cells >> self.size | cells << self.size) & self.everything

    def flood(self, origin: int, passable: Cells) -> Cells:
        """A cell, and all that can be reached from it."""
        reached = edge = 1 << origin
        while edge := self.around(edge) & passable & ~reached:
            reached |= edge
        return reached

    def tallies(self, cells: Cells) -> list[int]:
        """How many of the cells lie in each line."""
        return [(cells & line).bit_count() for line in self.lines]


board_of = cache(Board)


def members(cells: Cells) -> Iterator[int]:
    return (cell for cell in range(cells.bit_length()) if cells >> cell & 1)


def together(cells: list[int]) -> Cells:
    return sum(1 << cell for cell in cells)
