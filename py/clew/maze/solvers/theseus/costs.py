"""The formulas by which the solver Theseus prices a lead, one for each kind of maze.

A *lead* is a known cell that he could explore next. He walks to the one with the lowest

    cost = the walk to it + its position relative to the end + its surroundings + the detour

The *detour* is the extra steps that it takes to go round known cells on the way to the end. The
surroundings are mostly counts of the lead's sides:

         +---+          This lead, L, has 1 wall and 1 passage. The passage points towards the
    S      L ?          start, S, and whoever comes through it is heading for the end, E.
         + ? +          Both unseen sides (?) are towards the end, and the one on the right is
                   E    straight on from the passage.

Each part is a weighted sum: `12 * lead.walls` adds 12 for each wall around the lead. Something that
is good to have is charged for what it lacks, as in `MOST_WALLS - lead.walls`, so that no cost is
negative. Costs are whole tenths of a step, so that every machine adds them up alike.

The weights were fitted by playing mazes of size 30. Changing any of them changes his moves.
"""

from collections.abc import Callable
from typing import NamedTuple

from clew.maze.game import View
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.lead import Lead
from clew.maze.solvers.theseus.place import BORDER_ZONE
from clew.maze.solvers.theseus.walls import wall_following_cost

STEP_COST = 10
MOST_WALLS = 3
MOST_DIRECTIONS = 2
"""At most two of a cell's sides point towards any other cell."""
MOST_KNOWN_CELLS_TWO_STEPS_ON = 9
"""A lead has at most 3 unknown neighbours, and each of those has 3 other neighbours."""
START_ZONE = 45
"""Within this many steps, a lead counts as near the start."""
LINE_ZONE = 10
"""Within this many steps, a lead counts as near the end's row or column."""
FITTED_SIZE = 30
"""The middle of a larger maze costs no more than that of a maze of this size."""


class Kind(NamedTuple):
    """A kind of maze, and what a lead costs in it.

    `distance` and `skew` add up to at most STEP_COST. So a walk never lowers `cost_lower_bound` by
    more than the walk costs, which lets the search for a lead stop early.
    """

    surroundings_cost: Callable[[Lead], int]
    distance: int = 0
    """The cost of each step of Manhattan distance to the end."""
    skew: int = 0
    """The cost of each step by which the rows to the end and the columns to the end differ.

    When they are equal, he has a choice of two good directions for the longest time.
    """
    detour: int = 0
    """The cost of each step of the detour."""

    def cost_lower_bound(self, view: View, cell: int) -> int:
        """Return the part of the cost that depends only on where the cell is. The rest only adds."""
        rows, columns = abs(cell // view.size - view.end[0]), abs(cell % view.size - view.end[1])
        return self.distance * (rows + columns) + self.skew * abs(rows - columns)

    def cost(self, chart: Chart, cell: int, give_up_at: int) -> int:
        """Return a lead's cost without the walk to it.

        Finding the detour is slow. So if the cost is `give_up_at` or more, this may stop early and
        return any number that is at least `give_up_at`.
        """
        lead = Lead(chart, cell)
        cost = self.cost_lower_bound(chart.view, cell) + self.surroundings_cost(lead)
        if self.detour and cost < give_up_at:
            cost += self.detour * lead.detour(limit=(give_up_at - cost) // self.detour)
        return cost


def in_open_field(lead: Lead) -> int:
    """Open ground with long walls. Prefer to go round a wall on the side away from the start."""
    return (
        # Passages that lead back towards the start are good, but being near it is bad.
        19 * (MOST_DIRECTIONS - lead.passages_towards_start)
        + 4 * max(0, START_ZONE - lead.from_start)
        # Unseen sides that point at the end are good, but going straight on is bad.
        + 9 * (MOST_DIRECTIONS - lead.unseen_sides_towards_end)
        + 8 * lead.unseen_sides_straight_on
        # It is bad to be hemmed in by walls or by known cells, or to be far from the border.
        + 12 * lead.walls
        + 8 * lead.unseen_sides_facing_known_cells
        + 5 * lead.from_border
        + wall_following_cost(lead)
    )


def among_loops(lead: Lead) -> int:
    """Corridors with loops. Prefer to head for the end along the border, where they run straight."""
    return (
        # Keep out of the middle of the maze, and near its border.
        7 * min(lead.size, FITTED_SIZE) * lead.centrality // lead.size**2
        + 3 * lead.from_border
        # In line with the end, only one direction is good, and one wall can block it.
        + 3 * max(0, LINE_ZONE - min(lead.rows_to_end, lead.columns_to_end))
        # Follow a corridor that is already heading for the end.
        + 10 * (MOST_DIRECTIONS - lead.passages_heading_for_end)
        # Stay where much is known: beside walls, and with few unknown cells around.
        + 5 * (MOST_WALLS - lead.walls)
        + lead.unknown_cells_nearby
    )


def in_depth_first_tree(lead: Lead) -> int:
    """One long corridor with dead ends off it. It winds about itself, so stay near known cells."""
    return (
        3 * (MOST_KNOWN_CELLS_TWO_STEPS_ON - lead.known_cells_two_steps_on)
        + 8 * (MOST_WALLS - lead.walls)
        + 2 * (BORDER_ZONE - lead.from_border)
        + lead.unknown_cells_nearby
    )


OPEN_FIELD = Kind(in_open_field, distance=6, skew=4, detour=13)
LOOPS = Kind(among_loops, distance=10, detour=9)
DEPTH_FIRST = Kind(in_depth_first_tree)
TREE = Kind(lambda lead: 0, distance=3, skew=1, detour=3)
"""In any other tree the path may set off in any direction, so he finishes the nearest branch."""
