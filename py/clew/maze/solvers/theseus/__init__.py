"""Theseus: judges what kind of maze he is in, and ignores ways that cannot lead to the end.

A *lead* is a cell that he knows a way to, and that has a side which he has not seen. He repeats:

1. Classify the maze as one of the four kinds below.
2. Estimate the cost of going to the end through each lead, by the formula for that kind of maze.
3. Walk to the cheapest lead, and add what he sees there to his map, the `Chart`.

    an open field         few walls, with open ground between them
    corridors with loops  many walls, and more than one way between some cells
    a tree                exactly one way between any two cells, and many short dead ends
    a depth-first tree    a tree in which one long winding corridor, the *trunk*, leads to the end

He always reaches the end. The last known cell on the true path is a lead, so there is always one to
choose. Walking towards a lead makes it cheaper by at least as much as any other, so he does not
change his mind on the way. Each lead that he reaches shows him a new side, and those are finite.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell
from clew.maze.marks import CellMark
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.classify import classify
from clew.maze.solvers.theseus.costs import DEPTH_FIRST, STEP_COST, Kind
from clew.maze.solvers.theseus.routes import Routes
from clew.maze.solvers.theseus.trunk import Trunk

REMEMBERS = False
"""Tells `clew.maze.bots` that he would play the same game if he were restarted at every step."""
INFINITE_COST = 10**9


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    chart = Chart(view)
    trunk = Trunk(chart)
    while True:
        goal = chart.obvious_goal()  # The end, if he knows a way to it, or else his only lead.
        yield from chart.walk_to(best_lead(chart, trunk) if goal is None else goal)


def best_lead(chart: Chart, trunk: Trunk) -> int:
    """Return the cheapest lead, including the walk to it. If several tie, return the nearest."""
    kind = classify(chart, trunk)
    best, best_cost = chart.here, INFINITE_COST
    routes = Routes(chart.view)
    for cell, steps in routes.found:  # A breadth-first queue, which `search_beyond` extends.
        walk = STEP_COST * steps
        if walk + kind.cost_lower_bound(chart.view, cell) >= best_cost:
            continue  # Neither this cell nor any beyond it can beat the best so far.
        routes.search_beyond(cell, steps)
        if is_worth_following(cell, kind, trunk):
            cost = walk + kind.cost(chart, cell, give_up_at=best_cost - walk)
            if cost < best_cost:
                best, best_cost = cell, cost
    return best


def is_worth_following(cell: int, kind: Kind, trunk: Trunk) -> bool:
    """Return whether a cell has *ways on*: unseen sides through which the end may be reached.

    In a depth-first tree, it must also be a cell that may be on the trunk.
    """
    return trunk.may_include(cell) if kind is DEPTH_FIRST else trunk.chart.ways_on(cell) > 0


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Blue fog is cut off from the end, and a cross is an opening that he has ruled out."""
    chart = Chart(view)
    trunk = Trunk(chart)
    kind = classify(chart, trunk)
    leads = sorted(set(chart.leads) - {chart.end})
    ruled_out = [cell for cell in leads if not is_worth_following(cell, kind, trunk)]
    fog = [CellMark(cell, colour="blue") for cell in chart.cut_off()]
    return fog + [CellMark(cell, "×", "blue") for cell in ruled_out]
