"""Pytheas: learns the habits of the maze that he is in, and goes where he expects the fewest steps.

He keeps Theseus's chart, and always reaches the end: the last charted cell on the true way is a
lead, each of his walks ends on a lead, and a lead that he has stood on is one no more.
"""

from collections.abc import Iterator
from math import inf

from clew.maze.dice import Dice
from clew.maze.game import View
from clew.maze.grid import Cell
from clew.maze.marks import CellMark
from clew.maze.solvers.pytheas.forecast import Forecast
from clew.maze.solvers.pytheas.habits import Habits
from clew.maze.solvers.theseus.chart import Chart

REMEMBERS = True  # On his way to a lead, he does not think again.
REACH = 30
"""How much farther than the nearest lead he would walk. So a large maze does not slow him."""


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    chart = Chart(view)
    habits = Habits(chart)
    while True:
        goal = chart.end if view.open[chart.end] else chart.only_hope()
        yield from chart.walk_to(best_lead(Forecast(habits)) if goal is None else goal)
        habits.learn([chart.here, *chart.neighbours(chart.here)])


def thoughts(view: View) -> list[CellMark]:
    """Blue fog is cut off from the end. The opening that he likes best has 0, and others more."""
    chart = Chart(view)
    forecast = Forecast(Habits(chart))
    costs = {lead: forecast.cost(lead, walk, inf) for lead, walk in leads_in_reach(forecast)}
    least = min(costs.values(), default=0)
    return [
        *(CellMark(cell, colour="blue") for cell in chart.cut_off()),
        *(CellMark(lead, f"{cost - least:.0f}") for lead, cost in costs.items()),
    ]


def best_lead(forecast: Forecast) -> int:
    """Of equals, the nearest."""
    best, least = forecast.chart.here, inf
    for lead, walk in leads_in_reach(forecast):
        if (cost := forecast.cost(lead, walk, least)) < least:
            best, least = lead, cost
    return best


def leads_in_reach(forecast: Forecast) -> Iterator[tuple[int, int]]:
    """Each lead that is worth following and the steps to it, nearest first."""
    farthest = inf
    for cell, walk in forecast.chart.outwards({}):
        if walk > farthest:
            return
        if forecast.chart.is_lead(cell) and forecast.accepts(cell):
            farthest = min(farthest, walk + REACH)
            yield cell, walk
