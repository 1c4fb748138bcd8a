"""Judging a maze by what has been seen of it, and a lead by the kind of maze that it is in.

Costs are in tenths of a step, so that every machine adds them up alike. None is negative, and none
depends on where the solver stands. The weights were fitted by playing mazes of size 30.
"""

from abc import ABC, abstractmethod

from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import Chart
from clew.maze.solvers.theseus.lead import Lead

STEP_COST = 10


class Kind(ABC):
    """A kind of maze, and what is likely to lie beyond a lead in it."""

    DISTANCE = SKEW = 0
    """Together no more than STEP_COST, so that no walk can pay for itself by lowering `floor`."""
    DETOUR = 0

    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    def floor(self, cell: int) -> int:
        """The least that a lead here could cost.

        The skew is least on a diagonal from the end, where a wall across one good way leaves another.
        """
        view = self.chart.view
        rows, columns = abs(cell // view.size - view.end[0]), abs(cell % view.size - view.end[1])
        return self.DISTANCE * (rows + columns) + self.SKEW * abs(rows - columns)

    def cost(self, cell: int, budget: int) -> int:
        """What a lead is likely to cost, or some number no less than the budget."""
        lead = Lead(self.chart, cell)
        cost = self.floor(cell) + self.drawbacks(lead)
        if self.DETOUR and cost < budget:
            cost += self.DETOUR * lead.detour(limit=(budget - cost) // self.DETOUR)
        return cost

    def accepts(self, cell: int) -> bool:
        """Whether a charted cell is a lead that is worth following."""
        return bool(self.chart.ways_on(cell))

    @abstractmethod
    def drawbacks(self, lead: Lead) -> int:
        """The cost of a lead's surroundings."""


class Field(Kind):
    """Open ground with long walls: go round them on the side away from the start."""

    DISTANCE, SKEW, DETOUR = 6, 4, 13

    def drawbacks(self, lead: Lead) -> int:
        return (
            19 * (2 - lead.ways_back_to_start)
            + 4 * max(0, 45 - lead.from_start)
            + 9 * (2 - lead.ways_towards_end)
            + 8 * lead.ways_straight_on
            + 12 * lead.walls
            + 8 * lead.sides_facing_chart
            + 5 * lead.inland
            + 10 * (not lead.follows_wall_lengthways)
            + lead.wall_meets_border
        )


class Web(Kind):
    """Corridors that meet again: head for the end, by the border, where they run straight."""

    DISTANCE, DETOUR = 10, 9

    def drawbacks(self, lead: Lead) -> int:
        return (
            lead.centrality
            + 3 * lead.inland
            + 3 * max(0, 10 - min(lead.offset))
            + 10 * (2 - lead.arrivals_towards_end)
            + 5 * (3 - lead.walls)
            + lead.fog_nearby
        )


class Tree(Kind):
    """One way only, which may set off in any direction: finish a branch before leaving it."""

    DISTANCE, SKEW, DETOUR = 3, 1, 3

    def drawbacks(self, lead: Lead) -> int:
        return 0


class Burrow(Kind):
    """A tree dug depth first: one long trunk that winds about itself, with pockets off it."""

    SIGHT = 60
    """How far from a lead to look for proof that it is in a pocket."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._pockets: set[int] = set()
        self._rejected = 0  # How many of the chart's first leads are known not to be the trunk.

    def drawbacks(self, lead: Lead) -> int:
        """What touches the trunk is likely to be more trunk."""
        return (
            3 * (9 - lead.chart_beyond)
            + 8 * (3 - lead.walls)
            + 2 * (5 - lead.inland)
            + lead.fog_nearby
        )

    def accepts(self, cell: int) -> bool:
        """Whether a cell is a lead that may be the trunk."""
        if cell in self._pockets or not super().accepts(cell):
            return False
        if self.in_pocket(cell):
            self._pockets.add(cell)
        return cell not in self._pockets

    def has_trunk(self) -> bool:
        leads = self.chart.leads
        while self._rejected < len(leads) and not self.accepts(leads[self._rejected]):
            self._rejected += 1
        return self._rejected < len(leads)

    def in_pocket(self, lead: int) -> bool:
        """Whether two branches touch, as seen from this lead.

        A digger backs out of a branch only when nothing fresh lies beside it. So no two branches
        touch as seen from where the digging began, nor from anywhere on the way there.
        """
        passages, field, around = self.chart.view.open, self.chart.field, self.chart.around
        depths: dict[int, int] = {}
        path: list[int] = []
        stack = [(lead, 0)]
        while stack:
            cell, depth = stack.pop()
            path[depth:], depths[cell] = [cell], depth
            for stride in around[field[cell] ^ passages[cell]]:
                met = depths.get(cell + stride)
                if met is not None and (met > depth or path[met] != cell + stride):
                    return True
            if depth < self.SIGHT:
                for stride in around[passages[cell]]:
                    if cell + stride not in depths:
                        stack.append((cell + stride, depth + 1))
        return False


class Classifier:
    """Says which kind of maze the chart so far looks like."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.burrow = Burrow(chart)

    def kind(self) -> Kind:
        view, seen = self.chart.view, self.chart.seen
        if not seen.corners or 100 * seen.wall_faces < 45 * (seen.wall_faces + seen.passage_faces):
            return Field(self.chart)
        if seen.loops:
            return Web(self.chart)
        corridor = 3 * seen.explored - 10 * seen.forks  # Above 0 while forks are rare.
        # Where there are loops, ends that are a long walk apart must also lie far apart.
        doubt = 250 * manhattan(view.start, view.end) // view.size - 130
        if corridor >= doubt and self.burrow.has_trunk():
            return self.burrow
        return Tree(self.chart) if corridor + 12 < 9 * seen.dead_ends else Web(self.chart)
