"""Judging a maze by what has been seen of it, and a lead by the kind of maze that it is in.

Costs are in tenths of a step, so that every machine adds them up alike. None is negative, and none
depends on where the solver stands.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from clew.maze.grid import ways
from clew.maze.rules import manhattan
from clew.maze.solvers.theseus.chart import FAR, Chart

STEP_COST = 10
_IS_FORK = bytes(mask.bit_count() > 2 for mask in range(256))


class Kind(ABC):
    """A kind of maze, and what is likely to lie beyond a lead in it."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    @abstractmethod
    def cost(self, lead: int, budget: int) -> int | None:
        """What a lead is likely to cost. None if it is of no use or surely over the budget."""

    def offset(self, lead: int) -> tuple[int, int]:
        """Rows and columns to the end."""
        (row, column), end = divmod(lead, self.chart.view.size), self.chart.view.end
        return abs(row - end[0]), abs(column - end[1])

    def skew(self, lead: int) -> int:
        """Least on a diagonal from the end, where a wall across one good way leaves another."""
        rows, columns = self.offset(lead)
        return abs(rows - columns)

    def nearer(self, lead: int, steps: int) -> list[int]:
        """The fog cells that begin a shortest way from a lead so many steps from the end."""
        chart = self.chart
        return [c for c in chart.fog_beside(lead) if chart.through_fog(c, steps - 1) is not None]


class Field(Kind):
    """Open ground: make for the end, and do not hug your own trail."""

    def cost(self, lead: int, budget: int) -> int | None:
        if (steps := self.chart.through_fog(lead, budget // 5)) is None:
            return None
        return 5 * steps + self.skew(lead) + 3 * self.crowding(lead, steps)

    def crowding(self, lead: int, steps: int) -> int:
        """Unseen sides that face the chart, and ways on that run beside a known passage."""
        view, nearer = self.chart.view, self.nearer(lead, steps)
        count = 0
        for side, stride in ways(view.size)[view.possible[lead] ^ view.open[lead]]:
            if view.open[lead + stride]:
                count += 1
            elif lead + stride in nearer:
                flanks = (cell for cell in self.chart.neighbours(lead) if cell != lead - stride)
                count += any(view.open[cell] & side for cell in flanks)
        return count


class Web(Kind):
    """Corridors that meet again: many ways lead to the end, so take one that heads for it."""

    def cost(self, lead: int, budget: int) -> int | None:
        chart, size = self.chart, self.chart.view.size
        row, column = divmod(lead, size)
        inland = min(row, column, size - 1 - row, size - 1 - column, 5)  # Edges run straight.
        cost = 4 * sum(self.offset(lead)) + self.skew(lead) + 3 * inland
        if (steps := chart.through_fog(lead, (budget - cost) // 6)) is None:
            return None
        ways_on = len(chart.fog_beside(lead))
        astray = ways_on - len(self.nearer(lead, steps))
        return cost + 6 * steps + STEP_COST * astray // ways_on


class Tree(Kind):
    """One way only, which may set off in any direction: finish a branch before leaving it."""

    def cost(self, lead: int, budget: int) -> int | None:
        steps = self.chart.through_fog(lead, budget // 2)
        return None if steps is None else 2 * steps + self.skew(lead) // 2


class Burrow(Kind):
    """A tree dug depth first: one long trunk that winds about itself, with pockets off it."""

    SIGHT = 60
    """How far from a lead to look for proof that it is in a pocket."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._pockets: set[int] = set()

    def cost(self, lead: int, budget: int) -> int | None:
        if not self.may_be_trunk(lead):
            return None
        # Fog that touches the trunk is likely to be more trunk.
        chart = self.chart
        beyond = [cell for fog in chart.fog_beside(lead) for cell in chart.neighbours(fog)]
        return 3 * (9 - sum(cell != lead and chart.view.open[cell] > 0 for cell in beyond))

    def has_trunk(self) -> bool:
        leads = self.chart.leads
        while leads and not self.may_be_trunk(leads[-1]):
            leads.pop()
        return bool(leads)

    def may_be_trunk(self, lead: int) -> bool:
        if lead in self._pockets or not self.chart.is_lead(lead):
            return False
        if self.in_pocket(lead):
            self._pockets.add(lead)
            return False
        return self.chart.through_fog(lead, FAR) is not None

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


class Tally(NamedTuple):
    """What has been seen so far."""

    walls: int
    passages: int
    loops: int
    forks: int
    explored: int


def tally(chart: Chart) -> Tally:
    view, cells = chart.view, chart.view.size**2
    # As big integers, the masks are counted at C's speed. Each side is counted from both faces.
    seen_open, possible = int.from_bytes(view.open), int.from_bytes(view.possible)
    passages = seen_open.bit_count() // 2
    return Tally(
        walls=2 * (cells - view.size) - possible.bit_count() // 2,
        passages=passages,
        loops=passages - (cells - view.open.count(0) - 1),
        forks=view.open.translate(_IS_FORK).count(1),
        explored=(seen_open ^ possible).to_bytes(cells).count(0),
    )


class Classifier:
    """Says which kind of maze the chart so far looks like."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.burrow = Burrow(chart)

    def kind(self) -> Kind:
        view, seen = self.chart.view, tally(self.chart)
        if 100 * seen.walls < 45 * (seen.walls + seen.passages):
            return Field(self.chart)
        if seen.loops:
            return Web(self.chart)
        corridor = 3 * seen.explored - 10 * seen.forks  # Above 0 while forks are rare.
        # Where there are loops, ends that are a long walk apart must also lie far apart.
        doubt = 250 * manhattan(view.start, view.end) // view.size - 130
        if corridor >= doubt and self.burrow.has_trunk():
            return self.burrow
        return Tree(self.chart) if corridor < 0 else Web(self.chart)
