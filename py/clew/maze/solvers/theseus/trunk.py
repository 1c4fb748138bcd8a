"""Rule out dead ends, without entering them, in a maze that was dug depth first.

Such a maze has one long winding corridor, the *trunk*, with dead ends off it. A solver takes the
trunk to be the way back to where the digging began. A *lead* is a known cell that it could explore
next. To test a lead, L, suppose that the digging came from there, and follow the known passages:

    L - A - B
        |   |
        C   D     C and D are side by side, with no known passage between them.

Depth-first digging backs out of a cell only when all its neighbours are dug. It would have gone on
from C into D, or from D into C, and not left them on separate branches. So if two branches touch
like this, the digging did not come from L, and L is not on the trunk.
"""

from clew.maze.solvers.theseus.chart import Chart

SEARCH_DEPTH = 60
"""How many steps from a lead to look for branches that touch."""


class Trunk:
    """Tests the leads of one chart. A lead that is ruled out stays ruled out."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self._ruled_out: set[int] = set()
        self._next_to_try = 0  # An index in `chart.leads`. All the earlier leads have failed.

    def may_include(self, cell: int) -> bool:
        """Return whether a cell is a lead that may reach the end, and may be on the trunk."""
        if cell in self._ruled_out or not self.chart.ways_on(cell):
            return False
        if self._branches_touch(cell):
            self._ruled_out.add(cell)
        return cell not in self._ruled_out

    def may_continue(self) -> bool:
        """Return whether any lead may be on the trunk. If not, the maze was dug some other way."""
        leads = self.chart.leads
        while self._next_to_try < len(leads) and not self.may_include(leads[self._next_to_try]):
            self._next_to_try += 1
        return self._next_to_try < len(leads)

    def _branches_touch(self, lead: int) -> bool:
        """Search the known passages depth first from a lead, for two cells like C and D above."""
        # These are bit masks of each cell's sides. `strides[mask]` lists what a step through each
        # side of a mask adds to a cell's number.
        passages, inner_sides = self.chart.view.open, self.chart.inner_sides
        strides = self.chart.strides
        depths: dict[int, int] = {}  # The steps from the lead to each cell visited so far.
        path: list[int] = []  # The cells from the lead to the current one, indexed by depth.
        stack = [(lead, 0)]
        while stack:
            cell, depth = stack.pop()
            depths[cell] = depth
            path[depth:] = [cell]
            # Look across each side that is not a known passage. A cell there that has been visited,
            # but is not on the current path, belongs to another branch.
            for stride in strides[inner_sides[cell] & ~passages[cell]]:
                level = depths.get(cell + stride)
                if level is not None and (level > depth or path[level] != cell + stride):
                    return True
            if depth < SEARCH_DEPTH:
                for stride in strides[passages[cell]]:
                    if cell + stride not in depths:
                        stack.append((cell + stride, depth + 1))
        return False
