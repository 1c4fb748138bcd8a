"""What a lead is likely to cost, in steps, in a maze with the habits that have been learnt.

The weights were fitted by playing. Every machine must get the same costs, so they are worked out by
the four operations alone: even `sum` rounds differently from one Python to the next.
"""

from math import inf
from typing import NamedTuple

from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, SIDES, UP, Side, index, ways
from clew.maze.solvers.pytheas.habits import ACROSS, LEVEL, UPRIGHT, Habits
from clew.maze.solvers.theseus.lead import Lead


class Weights(NamedTuple):
    step: float
    skew: float
    """For each step by which the end is off a diagonal, where a wall would leave a second good way."""
    middle: float
    detour: float


IN_A_TREE = Weights(step=2.2, skew=0.55, middle=27, detour=3.2)
AMONG_LOOPS = Weights(step=1.5, skew=0.8, middle=37, detour=1.6)


class Forecast:
    """It holds until something new is seen."""

    def __init__(self, habits: Habits) -> None:
        self.habits, self.chart, self.view = habits, habits.chart, habits.chart.view
        view, seen = self.view, self.chart.seen
        self.is_tree = not seen.loops
        self.weights = IN_A_TREE if self.is_tree else AMONG_LOOPS
        # A tree that begins at a dead end may have been given its longest way, which wanders.
        may_wander = self.is_tree and view.open[index(view.start, view.size)].bit_count() == 1
        self.trust = max(0.15, 1 - seen.explored / (5 * view.size)) if may_wander else 1
        """That the way makes for the end."""
        self.winding = max(0, 1 - 3 * (seen.forks + 2) / (seen.explored + 10))
        """From 0 to 1, as forks grow rare. A winding way keeps close to what is charted."""
        has_few_forks = 10 * seen.forks < 3 * seen.explored
        self.is_burrow = may_wander and has_few_forks and habits.burrow.has_trunk()

    def accepts(self, cell: int) -> bool:
        return self.habits.burrow.accepts(cell) if self.is_burrow else self.chart.ways_on(cell) > 0

    def cost(self, cell: int, walk: int, budget: float) -> float:
        """With the walk to it. If that is over the budget, then any number that is."""
        lead, least = Lead(self.chart, cell), inf
        getting_there = walk + 16 * walk / (walk + 5)
        for door, stride in ways(self.view.size)[lead.ways_on]:
            fog = Lead(self.chart, cell + stride)
            least = min(least, self.beyond(lead, door, fog, min(budget - getting_there, least)))
        return getting_there + least

    def beyond(self, lead: Lead, door: Side, fog: Lead, budget: float) -> float:
        """The cost of the way on through one side of a lead, into the fog there."""
        cost = self.against_the_grain(lead, door, fog) if self.is_tree else 0
        if self.is_burrow:
            return cost - 3 * len(self.chart.fog.beside(fog.cell))
        cost += self.trust * (self.crossing(fog) - 2.9 * lead.arrivals_towards_end)
        if cost < budget:
            direct, weight = sum(fog.offset), self.trust * self.weights.detour
            limit = direct + int(min((budget - cost) / weight, self.view.size**2))
            cost += weight * (self.chart.fog.steps_from(fog.cell, limit) - direct)
        return cost

    def crossing(self, fog: Lead) -> float:
        """From a cell to the end, if the chart were not in the way."""
        habits, weights, size = self.habits, self.weights, self.view.size
        rows, columns = fog.offset
        steps, skew = rows + columns, abs(rows - columns)
        up, down, left, right = map(fog.room, (UP, DOWN, LEFT, RIGHT))
        middle = (up * down + left * right) / size**2
        walls = rows * habits.wall_chance(UPRIGHT, fog.column)
        walls += columns * habits.wall_chance(LEVEL, fog.row)
        cost = 0.8 * walls + weights.step * steps + weights.skew * skew + weights.middle * middle
        if not self.is_tree:
            return cost + 0.4 * max(0, size - fog.from_start)
        last_steps = (54 * steps + 13 * skew) / (steps + 5)
        # Branches meet on the side from which they grow, so the way between two goes there.
        climb = habits.slope(UP) * (up - down) + habits.slope(LEFT) * (left - right)
        return cost + last_steps + 1.7 * climb + self.winding * (fog.fog_nearby - 30 * middle)

    def against_the_grain(self, lead: Lead, door: Side, fog: Lead) -> float:
        """Where nothing branches towards some side, a way that has left it cannot turn back."""
        cost = 0.0
        for side in SIDES:
            if sure := self.habits.never_branches(side):
                along, aside = fog.offset if side & UPRIGHT else fog.offset[::-1]
                cost += sure * 0.17 * fog.room(side) * min(aside, 10)
                if self.has_left(lead, door, side):
                    is_end_behind = fog.facing(self.view.end) & side
                    cost += (
                        sure * 2.2 * (aside + 14 if is_end_behind else max(0, aside - along / 2))
                    )
        return cost

    def has_left(self, lead: Lead, door: Side, side: Side) -> bool:
        """Whether a door heads away from a side, or its corridor is seen to have a way out there."""
        passages, corridor = self.view.open, [lead.cell]
        for heading, stride in ways(self.view.size)[ACROSS[side]]:
            cell = lead.cell
            while passages[cell] & heading and abs(cell - lead.cell) < 8 * abs(stride):
                corridor.append(cell := cell + stride)
        return door == OPPOSITE[side] or any(passages[cell] & side for cell in corridor)
