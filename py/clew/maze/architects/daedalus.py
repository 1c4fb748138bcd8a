"""Daedalus: fair mazes, in which your own thread tells you the way at every fork.

The cells that a player has stood on cut the fog into regions, and only one holds the end. A maze is
fair if, at every fork on the way, just one opening leads into that region. A tree that is dug depth
first from the start is always fair, since no two of its branches touch.

So he is free to choose where the digging goes first. He plans that way one stretch at a time. Each
runs up against the border or the way so far, and so closes off a pocket.

Every number and every throw of the dice here is part of the mazes that seeds name.
"""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from clew.maze.building import watchable
from clew.maze.dice import Dice
from clew.maze.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, index, open_field, ways
from clew.maze.rules import Maze, from_exits, manhattan

REAL = 4
"""A fork is a real one if its pocket holds this many cells."""
POCKET = 17
"""Each stretch aims at a pocket of this many cells, and up to the maze's size more."""
STEP_COST, LURE_WORTH = 3, 7
"""Both are counted in cells by which a pocket misses its aim."""
STRAIGHT = 0.7
"""The chance that a stretch keeps its heading without a look at the others."""
MOST_PLANS, CELLS_PLANNED = 20, 1300
"""A small maze gets more plans, since it is quicker to plan and has less room for bad luck."""


class Stretch(NamedTuple):
    """The way from one fork to the next."""

    cells: list[int]
    pocket: list[int]
    """The cells that it cuts off from the end."""
    lure: int
    """1 if the wrong opening is nearer the end than the right one, -1 if farther, or else 0."""


class Plan(NamedTuple):
    way: list[Cell]
    stretches: list[Stretch]


def build(size: int, dice: Dice) -> Maze:
    count = max(1, min(MOST_PLANS, CELLS_PLANNED // size**2))
    plans = [plan(size, dice) for _ in range(count)]
    best = max(plans, key=lambda it: merit(it.stretches, size))
    way = [index(cell, size) for cell in best.way]
    return from_exits(dig(way, size, dice), size, way[0], way[-1])


def plan(size: int, dice: Dice) -> Plan:
    """A way from the start to the end, made of the best of several tries at each stretch."""
    start, end = ends(size, dice)
    ground = Ground(size, start, end)
    tries = max(1, min(10, 600 // size))  # A huge maze has forks enough, and time is short.
    stretches: list[Stretch] = []
    while ground.way[-1] != ground.end:
        wanted = POCKET + dice.below(size)
        options = [ground.wander(dice) for _ in range(tries)]
        stretches.append(max(options, key=lambda it: worth(it, wanted)))
        ground.take(stretches[-1])
    return Plan([ground.cell(number) for number in ground.way], stretches)


def ends(size: int, dice: Dice) -> tuple[Cell, Cell]:
    """A start on the border, and an end well away from it."""
    along, last = dice.below(size), size - 1
    start = dice.pick([(0, along), (last, along), (along, 0), (along, last)])
    while True:
        end = dice.below(size), dice.below(size)
        if manhattan(start, end) >= size * 2 // 3:
            return start, end


def worth(stretch: Stretch, wanted: int) -> tuple[bool, int]:
    """A stretch should be short, and end at a real fork with a tempting pocket of the wanted size."""
    closed = len(stretch.pocket)
    cost = abs(closed - wanted) + STEP_COST * len(stretch.cells)
    return REAL <= closed <= 3 * wanted, LURE_WORTH * stretch.lure - cost


def merit(stretches: list[Stretch], size: int) -> tuple[int, Fraction]:
    """A plan needs enough real forks first of all.

    Then it gains by more of them, and by the steps that a habit loses in it: that of heading
    towards the end or that of heading away, whichever loses fewer.
    """
    forks = sum(len(it.pocket) >= REAL for it in stretches)
    par = sum(len(it.cells) for it in stretches)
    towards = sum(len(it.pocket) * (1 + it.lure) for it in stretches)
    away = sum(len(it.pocket) * (1 - it.lure) for it in stretches)
    return min(forks, size // 2), forks**3 * Fraction(min(towards, away), par) ** 2


class Ground:
    """A way, and the cells that it may still take. Their numbers leave a margin round the maze."""

    def __init__(self, size: int, start: Cell, end: Cell) -> None:
        self.width = width = size + 2
        self.strides = -width, 1, width, -1
        self.corners = list(pairwise([*self.strides, self.strides[0]]))
        self.way, self.end = [self.number(start)], self.number(end)
        self.free = [False] * width + [False, *[True] * size, False] * size + [False] * width
        self.free[self.way[0]] = False

    def number(self, cell: Cell) -> int:
        return index((cell[0] + 1, cell[1] + 1), self.width)

    def cell(self, number: int) -> Cell:
        row, column = divmod(number, self.width)
        return row - 1, column - 1

    def take(self, stretch: Stretch) -> None:
        self.way += stretch.cells
        for cell in stretch.cells + stretch.pocket:
            self.free[cell] = False

    def wander(self, dice: Dice) -> Stretch:
        """Try a stretch: go on at random to a fork or the end. The ground is left as it was."""
        free, cell, heading = self.free, self.way[-1], 0
        cells = []
        while True:
            if not (free[cell + heading] and dice.random() < STRAIGHT):
                heading = dice.pick([stride for stride in self.strides if free[cell + stride]])
            cell += heading
            free[cell] = False
            cells.append(cell)
            if cell == self.end:
                stretch = Stretch(cells, [], 0)
                break
            if len(openings := self.openings(cell)) > 1:
                stretch = self.fork(cells, openings)
                break
        for cell in cells:
            free[cell] = True
        return stretch

    def openings(self, cell: int) -> list[int]:
        """A neighbour in each of the regions that lie beside the way's last cell.

        The way hangs from the border, so two neighbours that do not meet round the corner between
        them do not meet at all.
        """
        free = self.free
        return [
            cell + stride
            for stride, turn in self.corners
            if free[cell + stride] and not (free[cell + turn] and free[cell + stride + turn])
        ]

    def fork(self, cells: list[int], openings: list[int]) -> Stretch:
        """Finish a stretch that has split the ground."""
        right, wrong = self.regions(openings)
        end = self.cell(self.end)
        onward = manhattan(self.cell(right[0]), end)
        astray = min(manhattan(self.cell(region[0]), end) for region in wrong)
        return Stretch(cells, [cell for region in wrong for cell in region], (onward - astray) // 2)

    def regions(self, openings: list[int]) -> tuple[list[int], list[list[int]]]:
        """The beginning of the region that holds the end, and the whole of each other region.

        They are flooded in step. The end's is usually by far the largest, and is known without
        being filled once the others have run out.
        """
        free, seen = self.free, set(openings)
        regions = growing = [[opening] for opening in openings]
        right, flooded = None, 0
        while len(growing) > (0 if right else 1):
            for region in growing:
                cell = region[flooded]
                if cell == self.end:
                    right = region
                for stride in self.strides:
                    if free[beside := cell + stride] and beside not in seen:
                        seen.add(beside)
                        region.append(beside)
            flooded += 1
            growing = [it for it in growing if len(it) > flooded and it is not right]
        right = right or growing[0]
        return right, [region for region in regions if region is not right]


def dig(way: list[int], size: int, dice: Dice) -> bytearray:
    """Dig depth first: along the way, and then at random into all fresh ground on the way back."""
    field, choices = open_field(size), ways(size)
    sides = {stride: side for side, stride in choices[ALL_SIDES]}
    exits = watchable(bytearray(size * size))
    fresh = [1] * (size * size) + [0] * size  # The spare row takes the looks over the border.
    fresh[way[0]] = 0
    for cell, following in pairwise(way):
        side = sides[following - cell]
        exits[cell] |= side
        exits[following], fresh[following] = OPPOSITE[side], 0
    trail = list(way)
    while trail:
        cell = trail.pop()
        while unexplored := field[cell] & (
            DOWN * fresh[cell + size]
            + UP * fresh[cell - size]
            + RIGHT * fresh[cell + 1]
            + LEFT * fresh[cell - 1]
        ):
            trail.append(cell)
            side, stride = dice.pick(choices[unexplored])
            exits[cell] |= side
            cell += stride
            exits[cell], fresh[cell] = OPPOSITE[side], 0
    return exits
