"""Estimate how many steps it will take the solver Pytheas to reach the end by way of each lead.

A *lead* is a known cell with unseen sides that may open into unknown cells, the *fog*.

    solver ---walk---> lead ---side---> fog cell ...crossing and detour...> end

    cost of a lead = the walk + WALK_PENALTY's share + the cost of its cheapest side
    cost of a side = grain + trust × (crossing − HEADING_BONUS + detour)

    grain      a penalty for going against the way that branches usually grow, only in a *tree*,
               which is a maze with no loops
    trust      his confidence, up to 1, that the true path heads towards the end
    crossing   the expected steps from the fog cell to the end, with no known cells in the way
    detour     the extra steps for going round the known cells

A *depth-first* tree is one long corridor, the *trunk*, with dead ends off it. The trunk takes no
notice of where the end is, so there the cost of a side = grain − OPEN_FOG_BONUS for each fog cell.

`Chart` is his map, and `Habits` has his statistics about the maze. The constants were fitted by
playing games, and his moves depend on them. Every machine must get the same floats, so only +, −, ×
and / are used, in a fixed order. Even `sum` rounds differently in different versions of Python.
"""

from math import inf

from clew.maze.grid import Side, index, sides_and_strides
from clew.maze.solvers.pytheas.crossing import crossing_among_loops, crossing_in_tree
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
TREE_DETOUR_COST, LOOPS_DETOUR_COST = 3.2, 1.6
"""The cost of each step of a detour, in a tree and in a maze with loops."""


class Forecast:
    """The estimated costs of leads. Make a new one whenever the solver has seen something new."""

    def __init__(self, habits: Habits) -> None:
        self.habits, self.chart = habits, habits.chart
        view, seen = self.chart.view, self.chart.seen
        self.is_tree = not seen.loops

        # If a tree starts at a dead end, its ends may be those of its longest path, which wanders.
        # In that case, the more he explores without finding the end, the less he trusts its direction.
        may_wander = self.is_tree and view.open[index(view.start, view.size)].bit_count() == 1
        doubt = seen.explored / (TRUST_SPAN * view.size) if may_wander else 0
        self.trust = max(LEAST_TRUST, 1 - doubt)

        has_few_forks = corridor_points(seen) > 0
        self.is_depth_first = may_wander and has_few_forks and habits.trunk.may_continue()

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
            target = Place(self.chart, cell + stride)
            to_beat = min(give_up_at - walk_cost, cheapest)
            cheapest = min(cheapest, self.side_cost(lead, side, target, to_beat))
        return walk_cost + cheapest

    def side_cost(self, lead: Lead, side: Side, target: Place, to_beat: float) -> float:
        """Return the cost of going on through one side of a lead, into the fog cell `target`."""
        cost = grain_penalty(self.habits, lead, side, target) if self.is_tree else 0
        if self.is_depth_first:
            return cost - OPEN_FOG_BONUS * len(self.chart.fog.beside(target.cell))
        estimate_crossing = crossing_in_tree if self.is_tree else crossing_among_loops
        crossing = estimate_crossing(self.habits, target)
        cost += self.trust * (crossing - HEADING_BONUS * lead.passages_heading_for_end)
        # The search for a detour is slow, so skip it if this side has already lost.
        return cost + self.detour_cost(target, to_beat - cost) if cost < to_beat else cost

    def detour_cost(self, target: Place, to_beat: float) -> float:
        """Return the cost of the extra steps round known cells. Past `to_beat`, it is not exact."""
        cost_per_step = self.trust * (TREE_DETOUR_COST if self.is_tree else LOOPS_DETOUR_COST)
        longest_useful = int(min(to_beat / cost_per_step, target.size**2))
        steps = self.chart.distances.steps_from(target.cell, limit=target.to_end + longest_useful)
        return cost_per_step * (steps - target.to_end)
