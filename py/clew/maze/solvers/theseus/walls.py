"""Price a long wall that may lie between a cell and the end, for the solver Theseus in an open field.

The cell, L, is one that he could explore next (a *lead*). Its neighbour N has a wall below it. If
that wall continues, it blocks the step from L down towards the end, E, and he must follow it:

     N  L  .  .  .  │
    ─── ?           │     The wall comes from L's left. So he would follow it to the right,
           E        │     where there is room for 3 steps before the border (│).

That is good if the wall runs in the direction in which the end is farther, since following it is
progress. It is bad if the border is near, since the wall may run all the way to it.

The constants were fitted by playing games. A set of sides is a bit mask, such as `DOWN | LEFT`.
"""

from clew.maze.grid import LEFT_RIGHT, OPPOSITE, PERPENDICULAR, UP_DOWN, Side, sides_and_strides
from clew.maze.solvers.theseus.lead import Lead

NO_PROGRESS_COST = 10
"""The cost of having no wall to follow in the direction in which the end is farther."""
WALL_REACH = 12
"""A wall is unlikely to run on to a border this many cells away. Each cell less costs 1."""


def wall_in_the_way_cost(lead: Lead) -> int:
    """Return the cost of the walls that may block a lead, in tenths of a step."""
    headings = headings_along_walls(lead)
    border_cost = sum(max(0, WALL_REACH - lead.room[heading]) for heading in headings)
    is_progress = any(heading & longer_axis(lead) for heading in headings)
    return border_cost if is_progress else border_cost + NO_PROGRESS_COST


def headings_along_walls(lead: Lead) -> list[Side]:
    """Return the direction in which he would follow each such wall: [RIGHT] in the picture."""
    # The unexplored sides through which he would like to go: DOWN in the picture.
    wanted = lead.ways_on & lead.towards_end
    return [
        OPPOSITE[side]
        for side, stride in sides_and_strides(lead.size)[lead.chart.inner_sides[lead.cell]]
        if lead.chart.walls(lead.cell + stride) & wanted & PERPENDICULAR[side]
    ]


def longer_axis(lead: Lead) -> int:
    """Return the two sides of the axis along which the end is farther, or none if they tie."""
    if lead.rows_to_end == lead.columns_to_end:
        return 0
    return UP_DOWN if lead.rows_to_end > lead.columns_to_end else LEFT_RIGHT
