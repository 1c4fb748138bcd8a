"""Guess what kind of maze the solver Theseus is in, from counts of what he has seen so far.

    Few walls, or no two that meet?       yes: OPEN_FIELD
    Has he seen a loop?                   yes: LOOPS
    Long corridors with few forks?        yes: DEPTH_FIRST, a tree that was dug as one long corridor
    Many forks and dead ends?             yes: TREE, any other maze without loops
    Otherwise, expect loops that he has not found: LOOPS

The last two tests are scored in points. The points and thresholds were fitted by playing mazes of
size 30, and changing any of them changes his moves.
"""

from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.costs import DEPTH_FIRST, LOOPS, OPEN_FIELD, TREE, Kind
from clew.maze.solvers.theseus.counts import Counts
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
    seen = chart.seen
    sides_seen = seen.wall_sides + seen.open_sides
    if not seen.corners or 100 * seen.wall_sides < OPEN_FIELD_WALL_PERCENT * sides_seen:
        return OPEN_FIELD
    if seen.loops:
        return LOOPS
    # `trunk` tests whether any unexplored opening could continue that one long corridor.
    if looks_depth_first(chart) and trunk.may_continue():
        return DEPTH_FIRST
    return TREE if looks_like_tree(seen) else LOOPS


def looks_depth_first(chart: Chart) -> bool:
    """Return whether the corridors are long enough to rule out loops.

    An architect usually puts the start and the end a long walk apart. If the maze has loops, that
    takes distant cells, but in a winding tree they can be close. So the farther apart they are
    in a straight line, the more points it takes.
    """
    view = chart.view
    needed = POINTS_PER_MAZE_WIDTH * manhattan(view.start, view.end) // view.size
    return corridor_points(chart.seen) + DEPTH_FIRST_HEAD_START >= needed


def looks_like_tree(seen: Counts) -> bool:
    """Return whether dead ends outweigh corridors.

    An ordinary tree branches often, into short dead ends. Long corridors that are not those of a
    depth-first tree suggest a maze with loops.
    """
    return POINTS_PER_DEAD_END * seen.dead_ends > corridor_points(seen) + LOOPS_HEAD_START


def corridor_points(seen: Counts) -> int:
    """Return the evidence for long corridors. It is positive if under 3 cells in 10 are forks."""
    return POINTS_PER_CELL * seen.explored - POINTS_PER_FORK * seen.forks
