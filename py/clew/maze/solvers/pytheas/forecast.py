"""Estimate how many steps it will take the solver Pytheas to reach the end by way of each lead.

Pytheas is a bot that walks through a maze which he cannot see in advance, and must keep choosing
where to explore next. A *tree* is a maze with no loops, and a *burrow* is a tree that was dug depth
first, and so has long winding corridors. A *door* is an unseen side of a lead.

A *lead* is a known cell with an unseen side, and *fog* is the unknown cells. The estimate adds up
the walk to the lead, the way from the fog beside it to the end, and penalties from the statistics in
`habits.py`. A maze has a *grain* if all its branches grow away from one side, like a comb's teeth.

    cost = the walk to the lead + `beyond` its cheapest door
    beyond = `against_the_grain` + trust × (`crossing` + the detour round known cells − a bonus)

In a burrow, the second term of `beyond` is replaced by a bonus for open fog. A `Lead` object measures
any cell: `offset` is its rows and columns from the end, and `room(side)` its cells from a border.

All the constants were fitted by playing games, and changing any of them changes his moves. Every
machine must get the same floats, so only +, −, × and / are used on them, in a fixed order. Even
`sum` rounds differently in different versions of Python.
"""

from math import inf
from typing import NamedTuple

from clew.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, SIDES, UP, Side, index, ways
from clew.maze.solvers.pytheas.habits import ACROSS, HORIZONTAL, VERTICAL, Habits
from clew.maze.solvers.theseus.lead import Lead
from clew.maze.solvers.theseus.maze_kinds import EXPLORED_EVIDENCE, FORK_EVIDENCE


class Weights(NamedTuple):
    """The costs that differ between a maze with loops and one without."""

    step: float
    """For each step of Manhattan distance to the end."""
    skew: float
    """For each step off a diagonal through the end. On one, a wall leaves a second good way."""
    middle: float
    """For being in the middle of the maze, and not near its border."""
    detour: float
    """For each extra step that it takes to go round known cells."""


IN_A_TREE = Weights(step=2.2, skew=0.55, middle=27, detour=3.2)
AMONG_LOOPS = Weights(step=1.5, skew=0.8, middle=37, detour=1.6)

# Trust that the path heads for the end falls to its least over this many cells per unit of size.
LEAST_TRUST, TRUST_SPAN = 0.15, 5
# A maze is winding if it has less than one fork in this many cells. It starts from 2 forks in 10.
CELLS_PER_FORK, PRIOR_FORKS, PRIOR_CELLS = 3, 2, 10
# Extra costs that level off: for walking to another lead, and for the last steps to the end of a
# tree. Each reaches half of its full value at HALFWAY steps.
WALK_PENALTY, LAST_STEPS_PENALTY, LAST_SKEW_PENALTY, HALFWAY = 16, 54, 13, 5
# Bonuses for each fog cell beside the next one in a burrow, and for arriving headed for the end.
OPEN_FOG_BONUS, HEADING_BONUS = 3, 2.9
# Costs for each expected wall, for being near the start among loops, and for being far from the
# side that branches grow from. A winding maze makes the middle cheaper.
WALL_COST, NEAR_START_COST, BIAS_COST, WINDING_MIDDLE_BONUS = 0.8, 0.4, 1.7, 30
# With a grain: the cost of distance from its side, times the sideways offset up to a limit.
GRAIN_COST, MOST_ASIDE = 0.17, 10
# With a grain: the cost of each step of a turn back, and the extra steps if the end is behind.
TURN_BACK_COST, END_BEHIND_STEPS = 2.2, 14
# How many cells along a corridor to look for a passage towards the grain's side.
CORRIDOR_SIGHT = 8


class Forecast:
    """The estimated costs of leads. Make a new one whenever the solver has seen something new."""

    def __init__(self, habits: Habits) -> None:
        self.habits, self.chart, self.view = habits, habits.chart, habits.chart.view
        view, seen = self.view, self.chart.seen
        self.is_tree = not seen.loops
        self.weights = IN_A_TREE if self.is_tree else AMONG_LOOPS
        # If a tree starts at a dead end, its ends may be those of its longest path, which wanders.
        may_wander = self.is_tree and view.open[index(view.start, view.size)].bit_count() == 1
        doubt = seen.explored / (TRUST_SPAN * view.size) if may_wander else 0
        self.trust = max(LEAST_TRUST, 1 - doubt)
        """The confidence, up to 1, that the true path heads towards the end."""
        forking = CELLS_PER_FORK * (seen.forks + PRIOR_FORKS) / (seen.explored + PRIOR_CELLS)
        self.winding = max(0, 1 - forking)
        """From 0 to 1, as forks become rare. A winding path stays close to known cells."""
        has_few_forks = FORK_EVIDENCE * seen.forks < EXPLORED_EVIDENCE * seen.explored
        self.is_burrow = may_wander and has_few_forks and habits.burrow.has_trunk()
        """Whether the maze seems to have been dug depth first. See `Burrow`."""

    def accepts(self, cell: int) -> bool:
        """Return whether a lead is worth following at all."""
        return self.habits.burrow.accepts(cell) if self.is_burrow else self.chart.ways_on(cell) > 0

    def cost(self, cell: int, walk: int, budget: float) -> float:
        """Return the cost of a lead that is `walk` steps away, or any number over the budget."""
        lead, least = Lead(self.chart, cell), inf
        getting_there = walk + WALK_PENALTY * walk / (walk + HALFWAY)
        for door, stride in ways(self.view.size)[lead.ways_on]:
            fog = Lead(self.chart, cell + stride)
            least = min(least, self.beyond(lead, door, fog, min(budget - getting_there, least)))
        return getting_there + least

    def beyond(self, lead: Lead, door: Side, fog: Lead, budget: float) -> float:
        """Return the cost of going on through one side of a lead, into the fog cell there."""
        cost = self.against_the_grain(lead, door, fog) if self.is_tree else 0
        if self.is_burrow:
            return cost - OPEN_FOG_BONUS * len(self.chart.fog.beside(fog.cell))
        cost += self.trust * (self.crossing(fog) - HEADING_BONUS * lead.arrivals_towards_end)
        # The search for a detour is slow. Skip it if this door has already lost, and otherwise stop
        # it at the length at which the door would lose.
        if cost < budget:
            direct, weight = sum(fog.offset), self.trust * self.weights.detour
            limit = direct + int(min((budget - cost) / weight, self.view.size**2))
            cost += weight * (self.chart.fog.steps_from(fog.cell, limit) - direct)
        return cost

    def crossing(self, fog: Lead) -> float:
        """Return the cost from a fog cell to the end, if no known cells were in the way."""
        habits, weights, size = self.habits, self.weights, self.view.size
        rows, columns = fog.offset
        steps, skew = rows + columns, abs(rows - columns)
        up, down, left, right = map(fog.room, (UP, DOWN, LEFT, RIGHT))
        # This is 0 in a corner of the maze, and nearly 1/2 in the centre.
        middle = (up * down + left * right) / size**2
        # The number of walls to expect, if each step is as risky as in this column or this row.
        walls = rows * habits.wall_chance(VERTICAL, fog.column)
        walls += columns * habits.wall_chance(HORIZONTAL, fog.row)
        cost = WALL_COST * walls + weights.step * steps + weights.skew * skew
        cost += weights.middle * middle
        if not self.is_tree:
            return cost + NEAR_START_COST * max(0, size - fog.from_start)
        last_steps = (LAST_STEPS_PENALTY * steps + LAST_SKEW_PENALTY * skew) / (steps + HALFWAY)
        # Branches meet on the side from which they grow, so the way between two goes there.
        climb = habits.branch_bias(UP) * (up - down) + habits.branch_bias(LEFT) * (left - right)
        openness = fog.fog_nearby - WINDING_MIDDLE_BONUS * middle
        return cost + last_steps + BIAS_COST * climb + self.winding * openness

    def against_the_grain(self, lead: Lead, door: Side, fog: Lead) -> float:
        """Return the penalty for moving away from a side towards which the maze never branches.

        A path that has left such a side cannot turn back towards it.
        """
        cost = 0.0
        for side in SIDES:
            # `sure` is the confidence, from 0 to 1, that the grain runs away from this side.
            if sure := self.habits.never_branches(side):
                # The distance to the end along the grain, and across it.
                along, aside = fog.offset if side & VERTICAL else fog.offset[::-1]
                cost += sure * GRAIN_COST * fog.room(side) * min(aside, MOST_ASIDE)
                if self.has_left(lead, door, side):
                    is_end_behind = fog.sides_towards(self.view.end) & side
                    steps = aside + END_BEHIND_STEPS if is_end_behind else max(0, aside - along / 2)
                    cost += sure * TURN_BACK_COST * steps
        return cost

    def has_left(self, lead: Lead, door: Side, side: Side) -> bool:
        """Return whether a door points away from a side, or its corridor has a passage towards it."""
        passages, corridor = self.view.open, [lead.cell]
        # Collect the straight corridor through the lead that runs parallel to that side.
        for heading, stride in ways(self.view.size)[ACROSS[side]]:
            cell = lead.cell
            while passages[cell] & heading and abs(cell - lead.cell) < CORRIDOR_SIGHT * abs(stride):
                corridor.append(cell := cell + stride)
        return door == OPPOSITE[side] or any(passages[cell] & side for cell in corridor)
