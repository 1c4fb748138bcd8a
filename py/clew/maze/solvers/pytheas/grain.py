"""Penalise going down the wrong branch in a maze with a grain, for the solver Pytheas.

A maze has a *grain* if all its branches grow away from one side, its *root* side, like the teeth of
a comb. Here the root side is the top:

    +--+--+--+--+
    |  |  |  |  |     No branch turns back up. So a solver that goes down a tooth to the cell x
    |  x  |  |  |     will probably have to come back, unless it is nearly in line with the end, E.
    |  |  |  |  E     From x, the end is 1 step *along* the grain, and 3 steps *across* it.

The constants were fitted by playing games. His moves depend on them, and on the order in which the
floats are added. A set of sides is a bit mask, such as `DOWN | UP`.
"""

from clew.maze.grid import OPPOSITE, PERPENDICULAR, SIDES, UP_DOWN, Side, sides_and_strides
from clew.maze.solvers.pytheas.habits import Habits
from clew.maze.solvers.theseus.lead import Lead
from clew.maze.solvers.theseus.place import Place

DEPTH_COST = 0.17
"""For each step from the root side, times the steps across the grain to the end."""
MOST_ACROSS = 10
"""Only this many steps across the grain count towards that cost."""
TURN_BACK_COST = 2.2
"""For each step that he expects to lose by having to turn back."""
END_BEHIND_STEPS = 14
"""The extra steps lost if the end is nearer the root side than he is."""
CORRIDOR_SIGHT = 8
"""How many cells along a corridor to look for a passage towards the root side."""


def grain_penalty(habits: Habits, lead: Lead, side: Side, target: Place) -> float:
    """Return the penalty for stepping from a known cell, `lead`, through one side into `target`."""
    cost = 0.0
    for root in SIDES:
        confidence = habits.never_branches(root)  # From 0 to 1, that this is the root side.
        if confidence:
            _, across = along_and_across(target, root)
            depth = target.steps_to_border[root]
            cost += confidence * DEPTH_COST * depth * min(across, MOST_ACROSS)
            if side == OPPOSITE[root] or hangs_from(root, lead):
                cost += confidence * TURN_BACK_COST * steps_lost(target, root)
    return cost


def along_and_across(place: Place, root: Side) -> tuple[int, int]:
    """Return the steps from a cell to the end along the grain, and across it."""
    rows, columns = place.rows_to_end, place.columns_to_end
    return (rows, columns) if root & UP_DOWN else (columns, rows)


def steps_lost(place: Place, root: Side) -> float:
    """Return the steps that he expects to lose on a branch that can never go back to the root side."""
    along, across = along_and_across(place, root)
    if place.sides_towards(place.view.end) & root:
        return across + END_BEHIND_STEPS
    # A branch can drift about one step across the grain for every two along it.
    return max(0, across - along / 2)


def hangs_from(root: Side, lead: Lead) -> bool:
    """Return whether the lead's corridor across the grain has a passage towards the root side.

    If so, he has already left that side:

           |
        L--+--+     The lead, L, is on a corridor that hangs from the top.
    """
    passages = lead.view.open  # For each cell, the sides that are known to be open.
    corridor = [lead.cell]
    for heading, stride in sides_and_strides(lead.size)[PERPENDICULAR[root]]:
        cell = lead.cell
        while passages[cell] & heading and abs(cell - lead.cell) < CORRIDOR_SIGHT * abs(stride):
            cell += stride
            corridor.append(cell)
    return any(passages[cell] & root for cell in corridor)
