"""Price a long wall that may lie between a cell and the end, for the solver Theseus in an open field.

The cell, L, is one that he could explore next (a *lead*). Its neighbour N has a wall below it. If
that wall continues, it blocks the step from L down towards the end, E, and he must follow it:

     N  L  .  .  .  │
    ─── ?           │     The wall comes from L's left. So he would follow it to the right,
           E        │     where there are 3 steps to go before the border (│).

That is bad if the border is near, since the wall may run all the way to it. But he prefers a lead
with a wall to follow along the *longer axis*: left and right if more columns than rows separate it
from the end, and up and down if more rows do. Which way along that axis does not count.

The rule and its constants were fitted by playing games, and his moves depend on them. A set of
sides is a bit mask, such as `DOWN | LEFT`.
"""

from clew.maze.grid import LEFT_RIGHT, OPPOSITE, PERPENDICULAR, UP_DOWN, Side, sides_and_strides
from clew.maze.solvers.theseus.lead import Lead

NO_WALL_TO_FOLLOW_COST = 10
"""The cost of having no wall along the longer axis, which includes having no wall at all."""
WALL_REACH = 12
"""A wall is unlikely to run on to a border this many cells away. Each cell less costs 1."""


def wall_following_cost(lead: Lead) -> int:
    """Return the cost of a lead's prospects of following a wall, in tenths of a step."""
    headings = headings_along_walls(lead)
    border_cost = sum(max(0, WALL_REACH - lead.steps_to_border[heading]) for heading in headings)
    is_along_longer_axis = any(heading & longer_axis(lead) for heading in headings)
    return border_cost if is_along_longer_axis else border_cost + NO_WALL_TO_FOLLOW_COST


def headings_along_walls(lead: Lead) -> list[Side]:
    """Return the direction in which he would follow each wall in his way: [RIGHT] in the picture."""
    # The unexplored sides through which he would like to go: DOWN in the picture.
    wanted = lead.ways_on & lead.towards_end
    headings = []
    # Take each neighbour. For N, the side is LEFT, and the stride (N's number minus L's) is −1.
    for side, stride in sides_and_strides(lead.size)[lead.chart.inner_sides[lead.cell]]:
        walls_pointing_at_lead = lead.chart.walls(lead.cell + stride) & PERPENDICULAR[side]
        if walls_pointing_at_lead & wanted:
            headings.append(OPPOSITE[side])
    return headings


def longer_axis(lead: Lead) -> int:
    """Return the two sides of the axis with more distance to go, or none if they tie."""
    if lead.rows_to_end == lead.columns_to_end:
        return 0
    return UP_DOWN if lead.rows_to_end > lead.columns_to_end else LEFT_RIGHT
