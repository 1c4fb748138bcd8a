"""Guess what kind of maze the solver Theseus is in, from counts of what he has seen so far.

    Few walls, or no two that meet?                   yes: OPEN_FIELD
    Has he seen a loop?                               yes: LOOPS
    Long corridors, and a trunk still to follow?      yes: DEPTH_FIRST
    Many dead ends?                                   yes: TREE
    Otherwise, expect loops that he has not found:         LOOPS

The last two tests are scored in points. The points and thresholds were fitted by playing mazes of
size 30, and changing any of them changes his moves.
"""

from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart, Counts
from clew.maze.solvers.theseus.costs import DEPTH_FIRST, LOOPS, OPEN_FIELD, TREE, Kind
from clew.maze.solvers.theseus.trunk import Trunk

OPEN_FIELD_WALL_PERCENT = 45
"""If fewer of the sides seen are walls, the maze is an open field."""
POINTS_PER_CELL = 3
POINTS_PER_FORK = 10
POINTS_PER_DEAD_END = 9
POINTS_PER_MAZE_WIDTH = 250
"""The points that DEPTH_FIRST needs if the start and the end are one maze's width apart."""
DEPTH_FIRST_HEAD_START = 130
LOOPS_HEAD_START = 12
"""The points that these two kinds have before anything is seen."""


def classify(chart: Chart, trunk: Trunk) -> Kind:
    """Return the kind of maze that the chart looks like so far."""
    view, seen = chart.view, chart.seen
    sides_seen = seen.wall_sides + seen.open_sides
    if not seen.corners or 100 * seen.wall_sides < OPEN_FIELD_WALL_PERCENT * sides_seen:
        return OPEN_FIELD
    if seen.loops:
        return LOOPS
    # In a maze with loops, ends that are a long walk apart are also far apart in a straight line.
    # So the farther apart they are, the more points it takes to rule loops out.
    needed = POINTS_PER_MAZE_WIDTH * manhattan(view.start, view.end) // view.size
    if corridor_points(seen) + DEPTH_FIRST_HEAD_START >= needed and trunk.has_lead():
        return DEPTH_FIRST
    is_tree = POINTS_PER_DEAD_END * seen.dead_ends > corridor_points(seen) + LOOPS_HEAD_START
    return TREE if is_tree else LOOPS


def corridor_points(seen: Counts) -> int:
    """Return the evidence for long corridors. It is positive if under 3 cells in 10 are forks."""
    return POINTS_PER_CELL * seen.explored - POINTS_PER_FORK * seen.forks
