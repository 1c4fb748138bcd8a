"""Estimate a *crossing*: the steps from an unknown cell to the end, with no known cells in the way.

This is one term of the solver Pytheas's forecast. There is one formula for a maze with loops, and
one for a *tree*, a maze with none. `Habits` has his statistics about the maze so far, and a `Place`
has measurements of where the cell is.

The constants were fitted by playing games. His moves depend on them, and on the order in which the
floats are added.
"""

from typing import NamedTuple

from clew.maze.grid import DOWN, LEFT, LEFT_RIGHT, RIGHT, UP, UP_DOWN
from clew.maze.solvers.pytheas.habits import Habits
from clew.maze.solvers.theseus.place import Place


class Weights(NamedTuple):
    """The costs that differ between a maze with loops and one without."""

    step: float
    """For each step of Manhattan distance to the end."""
    skew: float
    """For each step by which the rows to the end and the columns to the end differ."""
    middle: float
    """For being in the middle of the maze, and not near its border."""


IN_A_TREE = Weights(step=2.2, skew=0.55, middle=27)
AMONG_LOOPS = Weights(step=1.5, skew=0.8, middle=37)

WALL_COST = 0.8
"""For each wall that is expected on the way."""
NEAR_START_COST = 0.4
"""Among loops, for each step by which the cell is less than a maze's width from the start."""
LAST_STEPS_COST, LAST_SKEW_COST = 54, 13
"""In a tree, the most that is added for the last few steps to the end, and for their skew."""
HALF_COST_STEPS = 5
"""At this distance from the end, half of those two costs is added."""
ROOT_DISTANCE_COST = 1.7
"""In a tree, for being far from the side that the branches grow from."""
WINDING_MIDDLE_BONUS = 30
"""In a tree with long winding corridors, how much cheaper the middle is."""


def crossing_among_loops(habits: Habits, place: Place) -> float:
    steps_too_near_start = max(0, place.size - place.from_start)
    return common_cost(habits, place, AMONG_LOOPS) + NEAR_START_COST * steps_too_near_start


def crossing_in_tree(habits: Habits, place: Place) -> float:
    cost = common_cost(habits, place, IN_A_TREE)
    # Even a cell that is close to the end may be on a different branch.
    last_steps = LAST_STEPS_COST * place.to_end + LAST_SKEW_COST * place.skew
    cost += last_steps / (place.to_end + HALF_COST_STEPS)
    cost += ROOT_DISTANCE_COST * distance_from_roots(habits, place)
    # A winding path stays close to known cells, so unknown cells nearby count against this one. It
    # does not keep to the border, so the common cost of being in the middle is taken back.
    winding_cost = place.unknown_cells_nearby - WINDING_MIDDLE_BONUS * middleness(place)
    return cost + habits.winding() * winding_cost


def common_cost(habits: Habits, place: Place, weights: Weights) -> float:
    cost = WALL_COST * expected_walls(habits, place) + weights.step * place.to_end
    return cost + weights.skew * place.skew + weights.middle * middleness(place)


def middleness(place: Place) -> float:
    """Return 0 for a cell in a corner of the maze, rising to nearly 1/2 in the centre."""
    return place.centrality / place.size**2


def expected_walls(habits: Habits, place: Place) -> float:
    """Return the walls to expect, if each step is as risky as in the cell's own column or row."""
    going_up_or_down = place.rows_to_end * habits.wall_chance(UP_DOWN, place.column)
    return going_up_or_down + place.columns_to_end * habits.wall_chance(LEFT_RIGHT, place.row)


def distance_from_roots(habits: Habits, place: Place) -> float:
    """Return how far a cell is from the sides that branches grow from. It is negative if near.

    If branches tend to grow down from the top, the way from one to another goes by the top.
    """
    steps = place.steps_to_border
    from_top = habits.branch_bias(UP) * (steps[UP] - steps[DOWN])
    return from_top + habits.branch_bias(LEFT) * (steps[LEFT] - steps[RIGHT])
