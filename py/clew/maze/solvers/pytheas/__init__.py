"""Pytheas: learns the habits of the maze that he is in, and goes where he expects the fewest steps.

A *lead* is a cell that he knows a way to, and that has a side which he has not seen. He keeps the
same map of them as the solver Theseus, a `Chart`. `Habits` gathers statistics about the maze, and a
`Forecast` turns those into an estimated cost for each lead. He walks to the cheapest.

He always reaches the end: the last known cell on the true path is a lead, each of his walks ends on
a lead, and a cell that he has stood on is no longer one.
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
from clew.maze.solvers.theseus.routes import Routes

REACH = 30
"""How many steps past the nearest lead he looks for others. This keeps him fast in a large maze."""


def solve(view: View, dice: Dice) -> Iterator[Cell]:
    """Yield the cell to step to. The view is updated after each step."""
    chart = Chart(view)
    habits = Habits(chart)
    while True:
        goal = chart.obvious_goal()  # The end, if he knows a way to it, or else his only lead.
        yield from chart.walk_to(best_lead(Forecast(habits)) if goal is None else goal)
        habits.learn([chart.here, *chart.neighbours(chart.here)])


def best_lead(forecast: Forecast) -> int:
    """Return the cheapest lead, including the walk to it. If several tie, return the nearest."""
    best, best_cost = forecast.chart.here, inf
    for lead, walk in leads_in_reach(forecast):
        if (cost := forecast.cost(lead, walk, give_up_at=best_cost)) < best_cost:
            best, best_cost = lead, cost
    return best


def leads_in_reach(forecast: Forecast) -> Iterator[tuple[int, int]]:
    """Yield each lead that is worth following and the number of steps to it, nearest first."""
    farthest = inf
    for cell, walk in Routes(forecast.chart.view).nearest_first():
        if walk > farthest:
            return
        if forecast.chart.is_lead(cell) and forecast.is_worth_following(cell):
            farthest = min(farthest, walk + REACH)
            yield cell, walk


# The page shows these marks, with the docstring as their caption, to someone watching the solver.
def thoughts(view: View) -> list[CellMark]:
    """Blue fog is cut off from the end. A number is the extra steps that he expects by that way."""
    chart = Chart(view)
    forecast = Forecast(Habits(chart))
    costs = {lead: forecast.cost(lead, walk) for lead, walk in leads_in_reach(forecast)}
    least = min(costs.values(), default=0)
    fog = [CellMark(cell, colour="blue") for cell in chart.cut_off()]
    return fog + [CellMark(lead, f"{cost - least:.0f}") for lead, cost in costs.items()]
