"""A maze for paper: a layout, with passages that make a tree of its cells."""

from dataclasses import dataclass, field
from math import isqrt

from clew.maze.dice import Dice
from clew.maze.printing.difficulty import search
from clew.maze.printing.layouts.layout import Layout
from clew.maze.rules import Maze

WINDING = 0.75
"""How often a corridor goes on, rather than another begins. Long corridors make deep wrong turns."""


@dataclass(frozen=True)
class PaperMaze:
    passages: tuple[tuple[int, int], ...] = field(repr=False)
    """Pairs of cell numbers, the lower first."""
    start: int
    end: int
    layout: Layout = field(repr=False, compare=False)

    @classmethod
    def of(cls, linked: list[list[int]], start: int, end: int, layout: Layout) -> "PaperMaze":
        pairs = ((cell, it) for cell, others in enumerate(linked) for it in others if cell < it)
        return cls(tuple(sorted(pairs)), start, end, layout)

    def solution(self) -> list[int]:
        linked: list[list[int]] = [[] for _ in self.layout.tiles]
        for cell, other in self.passages:
            linked[cell].append(other)
            linked[other].append(cell)
        (before, _), way = search(linked, self.end), [self.start]
        while way[-1] != self.end:
            way.append(before[way[-1]])
        return way

    def as_square(self) -> Maze:
        """One of plain squares, in the challenge's own form."""
        size, passages = isqrt(len(self.layout.tiles)), set(self.passages)
        below = ((cell, cell + size) for cell in range(size * (size - 1)))
        right = ((cell, cell + 1) for cell in range(size * size) if (cell + 1) % size)
        horizontal, vertical = (
            "".join("0" if it in passages else "1" for it in pairs) for pairs in (below, right)
        )
        return Maze(size, divmod(self.start, size), divmod(self.end, size), horizontal, vertical)


def dug(layout: Layout, dice: Dice, winding: float = WINDING) -> list[list[int]]:
    """The cells to which each opens. Dig on from the newest cell, or now and then an older one."""
    around = layout.neighbours
    linked: list[list[int]] = [[] for _ in around]
    growing = [dice.below(len(around))]
    while growing:
        cell = growing[-1]
        if undug := [it for it in around[cell] if not linked[it]]:
            growing.append(onward := dice.pick(undug))
            linked[cell].append(onward)
            linked[onward].append(cell)
            if dice.random() > winding:
                growing.append(growing.pop(dice.below(len(growing))))
        else:
            growing.pop()
    return linked
