"""Daedalus: fair mazes, in which your own thread tells you the way at every fork.

The cells that a player has visited (the thread) divide the unvisited cells into regions, and only
one region contains the end. A maze is *fair* if, at every fork on the solution, exactly one opening
leads into that region. A maze that is dug depth first from the start is always fair, since no two
of its branches touch.

So Daedalus is free to choose the solution first, and dig the rest afterwards. He plans the solution
one *stretch* at a time. Each stretch runs until it meets the border or the path so far. That makes
a fork, and cuts off a *pocket* of cells which will become a dead end:

    p p * . .
    p p * . E     This stretch (*) runs from the start, S, to the top border. The cells marked p
    S * * . .     are its pocket. At the fork, left is the wrong opening and right leads on to E.

The daily mazes come from here, so no constant, and no use of the random numbers, may change.

This is an *architect*, a bot that builds mazes. `dice` is its seeded source of random choices. It
works on *exits*: for each cell, numbered row by row, a bit mask of its open sides. `watchable` lets
a page record the changes to those, to animate them.
"""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from clew.maze.architects.buildfun import carve
from clew.maze.dice import Dice
from clew.maze.grid import Cell, index
from clew.maze.rules import Maze, from_exits, manhattan

SMALLEST_POCKET = 4
"""A fork counts as a real choice only if its pocket has at least this many cells."""
POCKET_TARGET = 17
"""Each stretch aims for a pocket of this many cells, plus a random number below the maze's size."""
STEP_COST, LURE_BONUS = 3, 7
"""Weights in a stretch's score, where missing the pocket's target by one cell costs 1."""
STRAIGHT_CHANCE = 0.7
"""The probability that a stretch goes straight on without considering a turn."""
MOST_PLANS, CELLS_PLANNED = 20, 1300
"""A small maze gets more plans, since it is quicker to plan and has less room for bad luck."""
MOST_TRIES, TRIES_TIMES_SIZE = 10, 600
"""How often each stretch is tried. A huge maze gets fewer tries, to save time."""


class Stretch(NamedTuple):
    """A part of the solution, from one fork to the next."""

    cells: list[int]
    pocket: list[int]
    """The cells that it cuts off from the end."""
    lure: int
    """1 if the wrong opening is nearer the end than the right one, -1 if farther, or else 0."""


class Plan(NamedTuple):
    """A solution from the start to the end, and the stretches that it is made of."""

    way: list[Cell]
    stretches: list[Stretch]


def build(size: int, dice: Dice) -> Maze:
    """Plan several solutions, and dig a maze around the best one."""
    count = max(1, min(MOST_PLANS, CELLS_PLANNED // size**2))
    plans = [plan(size, dice) for _ in range(count)]
    best = max(plans, key=lambda it: plan_score(it.stretches, size))
    way = [index(cell, size) for cell in best.way]
    return from_exits(carve(size, dice, way)[0], size, way[0], way[-1])


def plan(size: int, dice: Dice) -> Plan:
    """Return a solution that is made of the best of several tries at each stretch."""
    start, end = ends(size, dice)
    ground = Ground(size, start, end)
    tries = max(1, min(MOST_TRIES, TRIES_TIMES_SIZE // size))
    stretches: list[Stretch] = []
    while ground.way[-1] != ground.end:
        wanted = POCKET_TARGET + dice.below(size)
        options = [ground.wander(dice) for _ in range(tries)]
        stretches.append(max(options, key=lambda it: stretch_score(it, wanted)))
        ground.take(stretches[-1])
    return Plan([ground.cell(number) for number in ground.way], stretches)


def ends(size: int, dice: Dice) -> tuple[Cell, Cell]:
    """Return a start on the border, and an end that is well away from it."""
    along, last = dice.below(size), size - 1
    start = dice.pick([(0, along), (last, along), (along, 0), (along, last)])
    while True:
        end = dice.below(size), dice.below(size)
        if manhattan(start, end) >= size * 2 // 3:
            return start, end


def stretch_score(stretch: Stretch, wanted: int) -> tuple[bool, int]:
    """Score a stretch. It should be short, and end at a tempting pocket of the wanted size."""
    closed = len(stretch.pocket)
    cost = abs(closed - wanted) + STEP_COST * len(stretch.cells)
    return SMALLEST_POCKET <= closed <= 3 * wanted, LURE_BONUS * stretch.lure - cost


def plan_score(stretches: list[Stretch], size: int) -> tuple[int, Fraction]:
    """Score a plan. Having enough real forks comes first.

    After that, it gains from more forks, and from the steps that a simple habit would waste in it.
    The habits are always heading towards the end and always heading away, and the better one counts.
    """
    forks = sum(len(it.pocket) >= SMALLEST_POCKET for it in stretches)
    par = sum(len(it.cells) for it in stretches)  # The length of the solution.
    # Entering a pocket wastes about two steps for each of its cells. `1 + lure` is 2 if heading
    # towards the end leads into it, 0 if it does not, and 1 if the two openings tie.
    towards = sum(len(it.pocket) * (1 + it.lure) for it in stretches)
    away = sum(len(it.pocket) * (1 - it.lure) for it in stretches)
    return min(forks, size // 2), forks**3 * Fraction(min(towards, away), par) ** 2


class Ground:
    """The solution so far, and the cells that it may still use.

    Cells are numbered on a grid with a margin of one cell, so that no step needs a bounds check.
    """

    def __init__(self, size: int, start: Cell, end: Cell) -> None:
        self.width = width = size + 2
        self.strides = -width, 1, width, -1
        # `strides` is what a step up, right, down or left adds to a cell's number. Each corner is
        # one of those with the next one clockwise.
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
        """Add a stretch to the solution, and rule out its cells and its pocket."""
        self.way += stretch.cells
        for cell in stretch.cells + stretch.pocket:
            self.free[cell] = False

    def wander(self, dice: Dice) -> Stretch:
        """Return a random stretch that ends at a fork or at the end, without adding it."""
        free, cell, heading = self.free, self.way[-1], 0
        cells = []
        while True:
            # At first the heading is 0, and the cell itself is not free, so a direction is picked.
            if not (free[cell + heading] and dice.random() < STRAIGHT_CHANCE):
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
        # This was only a trial, so free its cells again.
        for cell in cells:
            free[cell] = True
        return stretch

    def openings(self, cell: int) -> list[int]:
        """Return one neighbour of the solution's last cell in each free region beside it.

        The solution starts on the border. So two neighbours that are not connected round the corner
        between them are not connected at all. A free neighbour is left out if it is connected to
        the next one clockwise, which leaves one for each region.
        """
        free = self.free
        return [
            cell + stride
            for stride, turn in self.corners
            if free[cell + stride] and not (free[cell + turn] and free[cell + stride + turn])
        ]

    def fork(self, cells: list[int], openings: list[int]) -> Stretch:
        """Return the stretch for cells that have just split the free ground into regions."""
        right, wrong = self.regions(openings)
        end = self.cell(self.end)
        onward = manhattan(self.cell(right[0]), end)
        astray = min(manhattan(self.cell(region[0]), end) for region in wrong)
        return Stretch(cells, [cell for region in wrong for cell in region], (onward - astray) // 2)

    def regions(self, openings: list[int]) -> tuple[list[int], list[list[int]]]:
        """Return the first cells of the region that contains the end, and all of each other region.

        The regions are flood-filled at the same rate. The end's is usually by far the largest, so
        it is known, without being filled, once the others have run out.
        """
        free, seen = self.free, set(openings)
        regions = growing = [[opening] for opening in openings]
        # Each region's list is also its queue, of which the first `flooded` cells have been spread
        # from. `right` is the end's region, once that is found. All the others must then be
        # finished.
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
