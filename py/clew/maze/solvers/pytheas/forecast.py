"""Estimate how many steps it will take the solver Pytheas to reach the end by way of each lead.

A *lead* is a known cell with unseen sides that may open into unknown cells, the *fog*.

    solver ---walk---> lead ---side---> fog cell ...crossing and detour...> end

    cost of a lead = the walk + the cost of its cheapest side
    cost of a side = the grain penalty + trust × (the crossing + the detour round known cells)

`crossing.py` and `grain.py` compute those two terms. A *tree* is a maze with no loops.

The constants here and in those files were fitted by playing games, and changing any of them changes
his moves. Every machine must get the same floats, so only +, −, × and / are used on them, in a
fixed order. Even `sum` rounds differently in different versions of Python.
"""

from math import inf

from clew.maze.grid import Side, index, sides_and_strides
from clew.maze.solvers.pytheas.crossing import AMONG_LOOPS, IN_A_TREE, crossing_cost
from clew.maze.solvers.pytheas.grain import grain_penalty
from clew.maze.solvers.pytheas.habits import Habits
from clew.maze.solvers.theseus.classify import corridor_points
from clew.maze.solvers.theseus.lead import Lead
from clew.maze.solvers.theseus.place import Place

TRUST_SPAN = 5
"""Trust would fall to 0 after exploring this many cells for each unit of the maze's size."""
LEAST_TRUST = 0.15
WALK_PENALTY = 16
"""The most that is added to a walk, so that he is slow to leave the place that he is exploring."""
HALF_PENALTY_WALK = 5
"""A walk of this many steps gets half of that penalty."""
OPEN_FOG_BONUS = 3
"""In a depth-first tree, the bonus for each fog cell beside the one that he would enter."""
HEADING_BONUS = 2.9
"""The bonus for each passage that arrives at the lead heading towards the end."""


class Forecast:
    """The estimated costs of leads. Make a new one whenever the solver has seen something new."""

    def __init__(self, habits: Habits) -> None:
        self.habits, self.chart = habits, habits.chart
        view, seen = self.chart.view, self.chart.seen
        self.is_tree = not seen.loops
        self.weights = IN_A_TREE if self.is_tree else AMONG_LOOPS
        # If a tree starts at a dead end, its ends may be those of its longest path, which wanders.
        may_wander = self.is_tree and view.open[index(view.start, view.size)].bit_count() == 1
        doubt = seen.explored / (TRUST_SPAN * view.size) if may_wander else 0
        self.trust = max(LEAST_TRUST, 1 - doubt)
        """The confidence, up to 1, that the true path heads towards the end."""
        self.is_depth_first = may_wander and corridor_points(seen) > 0 and habits.trunk.has_lead()
        """Whether the maze seems to be one long corridor, the *trunk*, with dead ends off it."""

    def is_worth_following(self, cell: int) -> bool:
        """Return whether a lead may reach the end and, if there is a trunk, may be on that."""
        if self.is_depth_first:
            return self.habits.trunk.may_include(cell)
        return self.chart.ways_on(cell) > 0

    def cost(self, cell: int, walk: int, give_up_at: float = inf) -> float:
        """Return the cost of a lead that is `walk` steps away. Past `give_up_at`, it is not exact."""
        lead = Lead(self.chart, cell)
        walk_cost = walk + WALK_PENALTY * walk / (walk + HALF_PENALTY_WALK)
        cheapest = inf
        # Each way on is an unseen side. Its stride is what a step through it adds to `cell`.
        for side, stride in sides_and_strides(lead.size)[lead.ways_on]:
            fog = Place(self.chart, cell + stride)
            to_beat = min(give_up_at - walk_cost, cheapest)
            cheapest = min(cheapest, self.side_cost(lead, side, fog, to_beat))
        return walk_cost + cheapest

    def side_cost(self, lead: Lead, side: Side, fog: Place, to_beat: float) -> float:
        """Return the cost of going on through one side of a lead, into the fog cell there."""
        cost = grain_penalty(self.habits, lead, side, fog) if self.is_tree else 0
        if self.is_depth_first:  # The trunk takes no notice of where the end is.
            return cost - OPEN_FOG_BONUS * len(self.chart.fog.beside(fog.cell))
        crossing = crossing_cost(self.habits, fog, self.weights)
        cost += self.trust * (crossing - HEADING_BONUS * lead.arrivals_towards_end)
        # The search for a detour is slow, so skip it if this side has already lost.
        return cost + self.detour_cost(fog, to_beat - cost) if cost < to_beat else cost

    def detour_cost(self, fog: Place, to_beat: float) -> float:
        """Return the cost of the extra steps round known cells. Past `to_beat`, it is not exact."""
        cost_per_step = self.trust * self.weights.detour
        longest_useful = int(min(to_beat / cost_per_step, fog.size**2))
        steps = self.chart.distances.steps_from(fog.cell, limit=fog.to_end + longest_useful)
        return cost_per_step * (steps - fog.to_end)
