"""Count what a solver has seen of a maze, so that it can judge what kind of maze that is.

A cell is *charted* once one of its sides is seen to be open, and *explored* once all four are known.
"""

from operator import add, sub
from typing import NamedTuple

from clew.maze.grid import LEFT_RIGHT, UP_DOWN


class Counts(NamedTuple):
    """Counts of what has been seen, in one cell or in all of them.

    A wall or a passage is counted twice, as a side of each of the cells beside it.
    """

    wall_sides: int = 0
    open_sides: int = 0
    charted: int = 0
    explored: int = 0
    forks: int = 0
    dead_ends: int = 0
    corners: int = 0
    """Explored cells at which two inner walls meet."""

    @property
    def loops(self) -> int:
        """The number of passages beyond those that a tree of the charted cells would have."""
        return self.open_sides // 2 - (self.charted - 1)

    def changed(self, old: "Counts", new: "Counts") -> "Counts":
        """Return these totals after one cell's counts have changed: self + new − old in each field."""
        return Counts(*map(add, self, map(sub, new, old)))


def count_cell(passages: int, walls: int, *, explored: bool) -> Counts:
    """Return one cell's counts, given bit masks of its known open sides and inner walls."""
    exits = passages.bit_count()
    return Counts(
        wall_sides=walls.bit_count(),
        open_sides=exits,
        charted=exits > 0,
        explored=explored,
        forks=exits > 2,
        dead_ends=explored and exits == 1,
        corners=explored and bool(walls & UP_DOWN and walls & LEFT_RIGHT),
    )
