"""A printable maze on any layout of cells, and the algorithm that carves one.

Unlike `rules.Maze`, its cells need not be square. Its passages form a tree, so it has exactly one
solution.
"""

from dataclasses import dataclass, field
from math import isqrt

from clew.maze.dice import Dice
from clew.maze.printing.difficulty import Links, search
from clew.maze.printing.layouts.layout import Layout
from clew.maze.rules import Maze


@dataclass(frozen=True)
class PaperMaze:
    """A maze whose cells are numbered as in its layout."""

    passages: tuple[tuple[int, int], ...] = field(repr=False)
    """The pairs of cells with no wall between them, the lower number first."""
    start: int
    end: int
    linked: Links = field(repr=False, compare=False)
    """The same passages, as the cells that each cell opens to."""
    layout: Layout = field(repr=False, compare=False)

    def solution(self) -> list[int]:
        """Return the cells from the start to the end."""
        towards_end, _ = search(self.linked, self.end)
        cells = [self.start]
        while cells[-1] != self.end:
            cells.append(towards_end[cells[-1]])
        return cells

    def as_square(self) -> Maze:
        """Return it as a `Maze`. Its layout must be a plain square grid, numbered in reading order."""
        size = isqrt(len(self.linked))

        def wall(cell: int, other: int) -> str:
            return "0" if other in self.linked[cell] else "1"

        below = "".join(wall(cell, cell + size) for cell in range(size * (size - 1)))
        right = "".join(wall(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size)
        return Maze(size, divmod(self.start, size), divmod(self.end, size), below, right)


def carve(layout: Layout, dice: Dice, winding: float) -> Links:
    """Carve a maze by the growing tree algorithm, and return the cells that each cell opens to.

    `winding` is the chance of continuing from the newest cell, which makes long corridors.
    """
    neighbours = [tile.gates for tile in layout.tiles]  # Each is keyed by the cell beyond.
    linked: list[list[int]] = [[] for _ in neighbours]
    stack = [dice.below(len(neighbours))]
    while stack:
        cell = stack[-1]
        if unvisited := [other for other in neighbours[cell] if not linked[other]]:
            stack.append(chosen := dice.pick(unvisited))
            linked[cell].append(chosen)
            linked[chosen].append(cell)
            if dice.random() > winding:  # Branch, by moving a random cell to the top of the stack.
                stack.append(stack.pop(dice.below(len(stack))))
        else:
            stack.pop()
    return linked
