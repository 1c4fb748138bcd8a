"""Classify a maze from what the solver Theseus has seen, and estimate what a lead costs in it.

Theseus is a bot that walks through a maze which he cannot see in advance. His *chart* is his map of
the cells that he knows a way to. A *lead* is one of those that he could explore next, because it has
a side that he has not seen. The *fog* is the cells that are not on the chart.

`classify` decides which of four kinds the maze is: `Field`, `Web`, `Tree` or `Burrow`. Each kind
prices a lead as a weighted sum of measurements from `lead.py`, and Theseus walks to the cheapest.
The constants in each class are its weights: `WALL = 12` adds 12 for each wall around the lead.
A measurement that is good to have is charged for what it lacks, as in `MOST_WALLS - lead.walls`.

Costs are whole tenths of a step, so that every machine adds them up alike. No cost is negative, and
none depends on where the solver stands. All the weights and thresholds were fitted by playing mazes
of size 30. Changing any of them changes his moves.
"""

from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.lead import BORDER_ZONE, Lead

STEP_COST = 10
MOST_WALLS, MOST_DIRECTIONS, MOST_TOUCHES = 3, 2, 9
"""Upper limits of three measurements. A lead has at most 3 walls, and at most 2 of its sides point
towards any one cell. It has at most 3 fog cells beside it, and each touches at most 3 other cells.
"""

FIELD_WALL_PERCENT = 45
"""If fewer of the sides seen are walls, the maze is a field."""
EXPLORED_EVIDENCE, FORK_EVIDENCE, DEAD_END_EVIDENCE = 3, 10, 9
"""How much each explored cell suggests long corridors, and each fork or dead end the opposite."""
BURROW_DOUBT_PER_SIZE, BURROW_HEAD_START, WEB_HEAD_START = 250, 130, 12
"""Thresholds for that evidence. A burrow must overcome a *doubt*, which is 250 if the start and the
end are one maze's width apart. A *head start* is evidence that a kind has before anything is seen.
"""


class Kind:
    """A kind of maze, with its estimate of what lies beyond a lead."""

    DISTANCE = SKEW = 0
    """The cost of each step of distance from the end, and of each step off a diagonal through it.

    On a diagonal, a wall across one good direction leaves another. The two weights add up to at most
    STEP_COST, so that a walk never lowers `least_cost` by more than the walk costs.
    """
    DETOUR = 0
    """The cost of each extra step that it takes to go round cells that are already charted."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    def least_cost(self, cell: int) -> int:
        """Return a lower bound on the cost of a lead in this cell, from its position alone."""
        view = self.chart.view
        rows, columns = abs(cell // view.size - view.end[0]), abs(cell % view.size - view.end[1])
        return self.DISTANCE * (rows + columns) + self.SKEW * abs(rows - columns)

    def cost(self, cell: int, budget: int) -> int:
        """Return the estimated cost of a lead, or any number that is not less than the budget."""
        lead = Lead(self.chart, cell)
        cost = self.least_cost(cell) + self.surroundings_cost(lead)
        if self.DETOUR and cost < budget:
            cost += self.DETOUR * lead.detour(limit=(budget - cost) // self.DETOUR)
        return cost

    def accepts(self, cell: int) -> bool:
        """Return whether a charted cell is a lead that is worth following."""
        return bool(self.chart.ways_on(cell))

    def surroundings_cost(self, lead: Lead) -> int:
        """Return the part of a lead's cost that comes from the walls and cells around it."""
        return 0


class Field(Kind):
    """Open ground with long walls. Prefer to go round a wall on the side away from the start."""

    DISTANCE, SKEW, DETOUR = 6, 4, 13
    NOT_FROM_START, NOT_TOWARDS_END, STRAIGHT_ON, FACING_CHART = 19, 9, 8, 8
    WALL, FROM_BORDER, NOT_ALONG_WALL = 12, 5, 10
    NEAR_START, START_ZONE = 4, 45
    """The cost of each step by which a lead is inside a zone around the start, and its radius."""

    def surroundings_cost(self, lead: Lead) -> int:
        return (
            # Passages that lead back towards the start are good, but being near it is bad.
            self.NOT_FROM_START * (MOST_DIRECTIONS - lead.ways_back_to_start)
            + self.NEAR_START * max(0, self.START_ZONE - lead.from_start)
            # Unexplored sides that point at the end are good, but going straight on is bad.
            + self.NOT_TOWARDS_END * (MOST_DIRECTIONS - lead.ways_towards_end)
            + self.STRAIGHT_ON * lead.ways_straight_on
            # It is bad to be hemmed in by walls or by charted cells, or to be far from the border.
            + self.WALL * lead.walls
            + self.FACING_CHART * lead.sides_facing_chart
            + self.FROM_BORDER * lead.from_border
            # If a wall lies across the way, it should run towards the end and stop before the
            # border.
            + self.NOT_ALONG_WALL * (not lead.follows_wall_lengthways)
            + lead.wall_meets_border
        )


class Web(Kind):
    """Corridors with loops. Prefer to head for the end along the border, where they run straight."""

    DISTANCE, DETOUR = 10, 9

    FROM_BORDER, NOT_TOWARDS_END, MISSING_WALL = 3, 10, 5
    IN_LINE, LINE_ZONE = 3, 10
    """The cost of each step inside a zone along the end's row and column, and the zone's reach."""

    def surroundings_cost(self, lead: Lead) -> int:
        return (
            lead.centrality
            + self.FROM_BORDER * lead.from_border
            + self.IN_LINE * max(0, self.LINE_ZONE - min(lead.offset))
            + self.NOT_TOWARDS_END * (MOST_DIRECTIONS - lead.arrivals_towards_end)
            + self.MISSING_WALL * (MOST_WALLS - lead.walls)
            + lead.fog_nearby
        )


class Tree(Kind):
    """No loops, and a path that may set off in any direction. Prefer to finish the nearest branch."""

    DISTANCE, SKEW, DETOUR = 3, 1, 3


class Burrow(Kind):
    """A tree that was dug depth first: one long winding *trunk*, with dead-end *pockets* off it."""

    MISSING_TOUCH, MISSING_WALL, NEAR_BORDER = 3, 8, 2
    SIGHT = 60
    """How many steps from a lead `in_pocket` searches."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._pockets: set[int] = set()
        self._rejected = 0  # How many of the chart's first leads are known not to be the trunk.

    def surroundings_cost(self, lead: Lead) -> int:
        # The trunk winds about itself, so a cell that touches it is likely to be more trunk.
        return (
            self.MISSING_TOUCH * (MOST_TOUCHES - lead.chart_beyond)
            + self.MISSING_WALL * (MOST_WALLS - lead.walls)
            + self.NEAR_BORDER * (BORDER_ZONE - lead.from_border)
            + lead.fog_nearby
        )

    def accepts(self, cell: int) -> bool:
        """Return whether a cell is a lead that may be on the trunk."""
        if cell in self._pockets or not super().accepts(cell):
            return False
        if self.in_pocket(cell):
            self._pockets.add(cell)
        return cell not in self._pockets

    def has_trunk(self) -> bool:
        """Return whether any lead may still be on the trunk."""
        leads = self.chart.leads
        while self._rejected < len(leads) and not self.accepts(leads[self._rejected]):
            self._rejected += 1
        return self._rejected < len(leads)

    def in_pocket(self, lead: int) -> bool:
        """Return whether a lead is in a pocket, because the digging cannot have come from it.

        Theseus takes the trunk to be the way back to where the digging began. So suppose that the
        digging did come from the lead, L, and follow the known passages from there:

            L - A - B
                |   |
                C   D     C and D are side by side, with no known passage between them.

        Depth-first digging backs out of a cell only when all its neighbours are dug. It would have
        gone on from C into D, or from D into C, and not left them on separate branches. So if two
        branches touch like this, the supposition is false, and L is not on the trunk.
        """
        # For each cell, `passages` is a bit mask of the sides known to be open, and `field` of
        # those not on the border. `around[mask]` lists the offsets to the cells through those
        # sides.
        passages, field, around = self.chart.view.open, self.chart.field, self.chart.around
        depths: dict[int, int] = {}  # The steps from the lead to each cell visited so far.
        path: list[int] = []  # The cells from the lead to the current one, indexed by depth.
        stack = [(lead, 0)]
        while stack:
            cell, depth = stack.pop()
            path[depth:], depths[cell] = [cell], depth
            # Look across each side that is not a known passage. A cell there that has been visited,
            # but is not on the current path, belongs to another branch.
            for stride in around[field[cell] ^ passages[cell]]:
                met = depths.get(cell + stride)
                if met is not None and (met > depth or path[met] != cell + stride):
                    return True
            if depth < self.SIGHT:
                for stride in around[passages[cell]]:
                    if cell + stride not in depths:
                        stack.append((cell + stride, depth + 1))
        return False


def classify(chart: Chart, burrow: Burrow) -> Kind:
    """Return the kind of maze that the chart looks like so far.

    The caller keeps one `burrow` for the whole game, because it remembers the pockets it has found.
    """
    view, seen = chart.view, chart.seen
    # `seen` has totals for the whole chart. A wall or a passage has a *face* in each of its two
    # cells, and a *corner* is a cell at which two walls meet.
    faces = seen.wall_faces + seen.passage_faces
    if not seen.corners or 100 * seen.wall_faces < FIELD_WALL_PERCENT * faces:
        return Field(chart)
    if seen.loops:
        return Web(chart)
    # No loop has been seen so far. Many cells with few forks suggest long corridors.
    corridors = EXPLORED_EVIDENCE * seen.explored - FORK_EVIDENCE * seen.forks
    # In a maze with loops, ends that are a long walk apart are also far apart in a straight line.
    # So the farther apart they are, the more evidence it takes to rule loops out.
    doubt = BURROW_DOUBT_PER_SIZE * manhattan(view.start, view.end) // view.size
    if corridors + BURROW_HEAD_START >= doubt and burrow.has_trunk():
        return burrow
    # Many dead ends suggest a tree. Otherwise, expect loops that have not been found yet.
    is_tree = corridors + WEB_HEAD_START < DEAD_END_EVIDENCE * seen.dead_ends
    return Tree(chart) if is_tree else Web(chart)
