"""A printable maze on any layout of cells, and the algorithm that carves one.

Unlike `rules.Maze`, its cells need not be square. Its passages form a tree, so it has exactly one
solution.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt

from clew.maze.dice import Dice
from clew.maze.printing.difficulty import search
from clew.maze.printing.layouts.geometry import span
from clew.maze.printing.layouts.layout import Layout
from clew.maze.rules import Maze

WINDING = 0.75
"""The chance of continuing a corridor instead of branching. Longer ones make deeper wrong turns."""


@dataclass(frozen=True)
class PaperMaze:
    """A maze whose cells are numbered as in its layout."""

    passages: tuple[tuple[int, int], ...] = field(repr=False)
    """The pairs of cells with no wall between them, the lower number first."""
    start: int
    end: int
    layout: Layout = field(repr=False, compare=False)

    @classmethod
    def of(cls, linked: list[list[int]], start: int, end: int, layout: Layout) -> "PaperMaze":
        """Make a maze from the list of cells that each cell opens to."""
        pairs = ((cell, it) for cell, others in enumerate(linked) for it in others if cell < it)
        return cls(tuple(sorted(pairs)), start, end, layout)

    def solution(self) -> list[int]:
        """Return the cells from the start to the end."""
        linked: list[list[int]] = [[] for _ in self.layout.tiles]
        for cell, other in self.passages:
            linked[cell].append(other)
            linked[other].append(cell)
        (before, _), way = search(linked, self.end), [self.start]
        while way[-1] != self.end:
            way.append(before[way[-1]])
        return way

    @cached_property
    def narrowest(self) -> float:
        """The width of the narrowest passage, between the middles of its walls, in layout units."""
        layout, passages = self.layout, set(self.passages)
        doors = filter(None, (layout.starts[self.start], layout.ends[self.end]))
        return min(
            layout.pitch,
            *map(span, [*doors, *(layout.gates[it] for it in passages)]),
            *(it.width for it in layout.necks if passages.issuperset(it.passages)),
        )

    def as_square(self) -> Maze:
        """Return it as a `Maze`. Its layout must be a plain square grid."""
        size, passages = isqrt(len(self.layout.tiles)), set(self.passages)
        below = ((cell, cell + size) for cell in range(size * (size - 1)))
        right = ((cell, cell + 1) for cell in range(size * size) if (cell + 1) % size)
        horizontal, vertical = (
            "".join("0" if it in passages else "1" for it in pairs) for pairs in (below, right)
        )
        return Maze(size, divmod(self.start, size), divmod(self.end, size), horizontal, vertical)


def carve(layout: Layout, dice: Dice, winding: float = WINDING) -> list[list[int]]:
    """Carve a maze by the growing tree algorithm, and return the cells that each cell opens to."""
    around = layout.neighbours
    linked: list[list[int]] = [[] for _ in around]
    growing = [dice.below(len(around))]
    while growing:
        cell = growing[-1]
        if unvisited := [it for it in around[cell] if not linked[it]]:
            growing.append(onward := dice.pick(unvisited))
            linked[cell].append(onward)
            linked[onward].append(cell)
            if dice.random() > winding:
                growing.append(growing.pop(dice.below(len(growing))))
        else:
            growing.pop()
    return linked
