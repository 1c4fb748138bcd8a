"""Theseus: judges what kind of maze he is in, and ignores ways that cannot lead to the end.

A *solver* is a bot that walks from the start of a square maze to its end, and sees only the walls
of the cells that it has stood on. `view` is what it has seen so far, and `dice` is its seeded
source of random choices.

A *lead* is a cell that he knows a way to, and that has a side which he has not seen (see
`chart.py`). He repeatedly classifies the maze (`maze_kinds.py`), estimates the cost of each lead in
that kind of maze, and walks to the cheapest.

He always reaches the end. The last known cell on the true path is a lead, so there is always one to
choose. Walking towards a lead makes it cheaper by at least as much as any other, so he does not
change his mind on the way. Each lead that he reaches shows him a new side, and those are finite.

*Fog* is the cells into which he has seen no opening.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell
from clew.maze.marks import CellMark
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.maze_kinds import STEP_COST, Burrow, Kind, classify

REMEMBERS = False
INFINITE_COST = 10**9


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    chart = Chart(view)
    burrow = Burrow(chart)
    while True:
        goal = chart.forced_goal()
        yield from chart.walk_to(
            best_lead(chart, classify(chart, burrow)) if goal is None else goal
        )


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Blue fog is cut off from the end, and a cross is an opening that he has ruled out."""
    chart = Chart(view)
    leads, kind = sorted(chart.leads), classify(chart, Burrow(chart))
    useless = (cell for cell in leads if cell != chart.end and not kind.accepts(cell))
    return [
        *(CellMark(cell, colour="blue") for cell in chart.cut_off()),
        *(CellMark(cell, "×", "blue") for cell in useless),
    ]


def best_lead(chart: Chart, kind: Kind) -> int:
    """Return the cheapest lead, including the walk to it. If several tie, return the nearest."""
    best, least = chart.here, INFINITE_COST

    def may_be_cheaper(cell: int, steps: int) -> bool:
        return STEP_COST * steps + kind.least_cost(cell) < least

    for cell, steps in chart.nearest_first(may_be_cheaper):
        if kind.accepts(cell):
            walk = STEP_COST * steps
            if (cost := walk + kind.cost(cell, least - walk)) < least:
                best, least = cell, cost
    return best
