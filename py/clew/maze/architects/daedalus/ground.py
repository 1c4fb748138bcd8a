"""Lay the solution of a maze across a grid, one random stretch at a time, for the architect Daedalus.

A *stretch* wanders until it meets the border or the path so far. That splits the free cells into
regions, and only one of them has the end. The others are the stretch's *pocket*:

    p p * . .
    p p * . E     This stretch (*) runs from the start, S, to the top border. There it has two
    S * * . .     *openings*: left into its pocket (p), and right towards the end, E.

The daily mazes come from here, so no use of the random numbers may change.
"""

from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from clew.maze.dice import Dice
from clew.maze.grid import Cell, index
from clew.maze.rules import manhattan

STRAIGHT_CHANCE = 0.7
"""The probability that a stretch goes straight on without considering a turn."""


class Stretch(NamedTuple):
    """A part of the solution, from one fork to the next."""

    cells: list[int]
    pocket: list[int]
    """The free cells that it cuts off from the end. They become a dead end."""
    lure: int
    """How much the pocket tempts a solver that heads for the end. Daedalus scores stretches by it.

    It is 1 if a wrong opening is nearer the end than the correct one, -1 if farther, or else 0.
    """


class Ground:
    """The solution so far, and the cells that it may still use.

    Cells are numbered row by row, on a grid with a margin of one cell that is never free. So no
    step needs a bounds check.
    """

    def __init__(self, size: int, start: Cell, end: Cell) -> None:
        self.width = width = size + 2
        self.strides = -width, 1, width, -1
        """What a step up, right, down or left adds to a cell's number."""
        self.quarter_turns = list(pairwise([*self.strides, self.strides[0]]))
        """Each stride with the next one clockwise."""
        self.end = self.number(end)
        self.path = [self.number(start)]
        self.stretches: list[Stretch] = []
        self.free = [False] * width + [False, *[True] * size, False] * size + [False] * width
        self.free[self.path[0]] = False

    def number(self, cell: Cell) -> int:
        return index((cell[0] + 1, cell[1] + 1), self.width)

    def cell(self, number: int) -> Cell:
        row, column = divmod(number, self.width)
        return row - 1, column - 1

    def add(self, stretch: Stretch) -> None:
        """Add a stretch to the solution, and rule out its cells and its pocket."""
        self.stretches.append(stretch)
        self.path += stretch.cells
        for cell in stretch.cells + stretch.pocket:
            self.free[cell] = False

    def random_stretch(self, dice: Dice) -> Stretch:
        """Return a stretch that could come next, without adding it."""
        # Its cells are taken while it is walked and measured, and then given back.
        cells = []
        for cell in self._wander(dice):
            self.free[cell] = False
            cells.append(cell)
            if cell == self.end or len(self._openings(cell)) > 1:
                break
        stretch = Stretch(cells, pocket=[], lure=0) if cells[-1] == self.end else self._fork(cells)
        for cell in cells:
            self.free[cell] = True
        return stretch

    def _wander(self, dice: Dice) -> Iterator[int]:
        """Yield the cells of a random walk over free cells, from the last cell of the solution."""
        free, cell = self.free, self.path[-1]
        heading = 0  # This points at the cell itself, which is not free, so a direction is picked.
        while True:
            if not (free[cell + heading] and dice.random() < STRAIGHT_CHANCE):
                heading = dice.pick([stride for stride in self.strides if free[cell + stride]])
            cell += heading
            yield cell

    def _openings(self, cell: int) -> list[int]:
        """Return one neighbour of the path's last cell, C, in each free region beside it.

        . A d     A and B are neighbours of C, and d is the diagonal between them. If all three
        * C B     are free, A and B are in one region, so only B is kept. If d is taken, it is
        . . .     part of the border or the path (*), which begins on the border. So a ring of
                  taken cells runs through C and d, and fences A off from B.
        """
        free = self.free
        return [
            cell + to_a
            for to_a, to_b in self.quarter_turns
            if free[cell + to_a] and not (free[cell + to_b] and free[cell + to_a + to_b])
        ]

    def _fork(self, cells: list[int]) -> Stretch:
        """Return the stretch for cells that have just split the free ground into regions."""
        openings = self._openings(cells[-1])
        correct = self._opening_to_end(openings)
        wrong = [opening for opening in openings if opening != correct]
        pocket = [cell for opening in wrong for cell in self._flood(opening)]
        # Two neighbours of one cell are equally far from the end, or differ by 2.
        lure = (self._distance_to_end(correct) - min(map(self._distance_to_end, wrong))) // 2
        return Stretch(cells, pocket, lure)

    def _distance_to_end(self, cell: int) -> int:
        return manhattan(self.cell(cell), self.cell(self.end))

    def _opening_to_end(self, openings: list[int]) -> int:
        """Return the opening into the region that has the end.

        That region is usually by far the largest. So flood them all at the same rate, and stop as
        soon as one finds the end, or all but one have run out.
        """
        rounds = zip_longest(*map(self._flood, openings))
        while True:
            cells = next(rounds)  # The next cell of each flood, or None if it has run out.
            if self.end in cells:
                return openings[cells.index(self.end)]
            if cells.count(None) == len(openings) - 1:
                return next(opening for opening, cell in zip(openings, cells, strict=True) if cell)

    def _flood(self, origin: int) -> Iterator[int]:
        """Yield each free cell that is connected to the origin, nearest first."""
        free, queue, seen = self.free, [origin], {origin}
        for cell in queue:
            yield cell
            for stride in self.strides:
                if free[beside := cell + stride] and beside not in seen:
                    seen.add(beside)
                    queue.append(beside)
