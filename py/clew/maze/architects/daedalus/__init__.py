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
    S * * . .     are its pocket. At the fork, the opening to the left is the wrong one.

The daily mazes come from here, so no constant, and no use of the random numbers, may change.
"""

from fractions import Fraction

from clew.maze.architects.buildfun import carve
from clew.maze.architects.daedalus.ground import Ground, Stretch
from clew.maze.dice import Dice
from clew.maze.grid import Cell, index
from clew.maze.rules import Maze, from_exits, manhattan

SMALLEST_POCKET = 4
"""A fork counts as a real choice only if its pocket has at least this many cells."""
POCKET_TARGET = 17
"""Each stretch aims for a pocket of this many cells, plus a random number below the maze's size."""
STEP_COST, LURE_BONUS = 3, 7
"""Weights in a stretch's score, where missing the pocket's target by one cell costs 1."""
MOST_PLANS, CELLS_PLANNED = 20, 1300
"""A small maze gets more plans, since it is quicker to plan and has less room for bad luck."""
MOST_TRIES, TRIES_TIMES_SIZE = 10, 600
"""How often each stretch is tried. A huge maze gets fewer tries, to save time."""


def build(size: int, dice: Dice) -> Maze:
    """Plan several solutions, and dig a maze around the best one."""
    count = max(1, min(MOST_PLANS, CELLS_PLANNED // size**2))
    plans = [plan(size, dice) for _ in range(count)]
    best = max(plans, key=lambda ground: plan_score(ground.stretches, size))
    solution = [index(best.cell(number), size) for number in best.path]
    exits, _ = carve(size, dice, solution)
    return from_exits(exits, size, solution[0], solution[-1])


def plan(size: int, dice: Dice) -> Ground:
    """Lay a whole solution on new ground, taking the best of several tries at each stretch."""
    ground = Ground(size, *ends(size, dice))
    tries = max(1, min(MOST_TRIES, TRIES_TIMES_SIZE // size))
    while ground.path[-1] != ground.end:
        wanted = POCKET_TARGET + dice.below(size)
        options = [ground.random_stretch(dice) for _ in range(tries)]
        ground.add(max(options, key=lambda stretch: stretch_score(stretch, wanted)))
    return ground


def ends(size: int, dice: Dice) -> tuple[Cell, Cell]:
    """Return a start on the border, and an end that is well away from it."""
    along, last = dice.below(size), size - 1
    start = dice.pick([(0, along), (last, along), (along, 0), (along, last)])
    while True:
        end = dice.below(size), dice.below(size)
        if manhattan(start, end) >= size * 2 // 3:
            return start, end


def stretch_score(stretch: Stretch, wanted: int) -> tuple[bool, int]:
    """Score a stretch. It should be short, and end at a tempting pocket of the wanted size.

    Its `lure` is 1 if the wrong opening is nearer the end, -1 if it is farther, and 0 if they tie.
    """
    pocket = len(stretch.pocket)
    cost = abs(pocket - wanted) + STEP_COST * len(stretch.cells)
    return SMALLEST_POCKET <= pocket <= 3 * wanted, LURE_BONUS * stretch.lure - cost


def plan_score(stretches: list[Stretch], size: int) -> tuple[int, Fraction]:
    """Score a plan. Having enough real forks comes first.

    After that, it gains from more forks, and from the steps that a simple habit would waste in it.
    The habits are always heading towards the end and always heading away, and the better one counts.
    """
    forks = sum(len(stretch.pocket) >= SMALLEST_POCKET for stretch in stretches)
    length = sum(len(stretch.cells) for stretch in stretches)
    # Entering a pocket wastes about two steps for each of its cells. `1 + lure` is 2 if heading
    # towards the end leads into it, 0 if it does not, and 1 if the two openings tie.
    wasted_towards = sum(len(stretch.pocket) * (1 + stretch.lure) for stretch in stretches)
    wasted_away = sum(len(stretch.pocket) * (1 - stretch.lure) for stretch in stretches)
    waste = Fraction(min(wasted_towards, wasted_away), length)
    # The powers are weights: 2% more forks are worth as much as 3% more waste.
    return min(forks, size // 2), forks**3 * waste**2
