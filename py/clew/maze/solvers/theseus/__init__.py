"""Theseus: judges what kind of maze he is in, and ignores ways that cannot lead to the end.

He always reaches it. The last charted cell on the true way is a lead with only fog between it and
the end, so there is always a lead to choose. Until he sees something new, each step makes the
chosen lead cheaper by as much as any other, so he keeps to it. There he sees a side that he had
not, and a maze has only so many.
"""

from collections.abc import Iterator

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell
from clew.maze.marks import CellMark
from clew.maze.solvers.theseus.chart import FAR, Chart
from clew.maze.solvers.theseus.maze_kinds import STEP_COST, Classifier, Kind

REMEMBERS = False


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    chart = Chart(view)
    classifier = Classifier(chart)
    while True:
        goal = chart.end if view.open[chart.end] else chart.only_hope()
        yield from chart.walk_to(best_lead(chart, classifier.kind()) if goal is None else goal)


def thoughts(view: View) -> list[CellMark]:
    """Blue fog is cut off from the end, and a cross is an opening that he has ruled out."""
    chart = Chart(view)
    leads, kind = sorted(chart.leads), Classifier(chart).kind()
    useless = (cell for cell in leads if cell != chart.end and not kind.accepts(cell))
    return [
        *(CellMark(cell, colour="blue") for cell in chart.cut_off()),
        *(CellMark(cell, "×", "blue") for cell in useless),
    ]


def best_lead(chart: Chart, kind: Kind) -> int:
    """The lead that costs least, with the walk to it. Of equals, the nearest."""
    best, least = chart.here, FAR

    def may_be_cheaper(cell: int, steps: int) -> bool:
        return STEP_COST * steps + kind.floor(cell) < least

    for cell, steps in chart.outwards({}, may_be_cheaper):
        if kind.accepts(cell):
            walk = STEP_COST * steps
            if (cost := walk + kind.cost(cell, least - walk)) < least:
                best, least = cell, cost
    return best
