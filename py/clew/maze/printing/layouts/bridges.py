"""Joins the letters of a name into one outline with *bridges*, which are corridors one cell wide.

A bridge leaves a letter on the right and enters the next on the left. From the end of a row of
text, it takes a *detour* back between the rows:

       A==B==C==+     Each run of = is a bridge, and its two walls are its *rails*. The place
    +===========+     where it meets a letter is a `Mouth`, which has a top and a bottom point
    +==D==E==F        on the letter's outline.
"""

from itertools import pairwise
from typing import NamedTuple

from clew.maze.printing.layouts import crossings, geometry, typesetting
from clew.maze.printing.layouts.mouths import HALF_WIDTH, Mouth


class Bridge(NamedTuple):
    """A corridor from one letter to the next."""

    leaves: Mouth
    enters: Mouth
    detour: typesetting.Lanes | None = None

    def rail(self, *, upper: bool) -> geometry.Side:
        """Return the wall that joins the tops of the two mouths, or else their bottoms."""
        start = (self.leaves.top if upper else self.leaves.bottom).point
        end = (self.enters.top if upper else self.enters.bottom).point
        if not self.detour:
            return start, end
        # The upper rail goes round the outside of the first two bends, and the inside of the others.
        left, right, y = (lane + (HALF_WIDTH if upper else -HALF_WIDTH) for lane in self.detour)
        return start, (right, start[1]), (right, y), (left, y), (left, end[1]), end


def outline_around(bridges: list[Bridge]) -> geometry.Ring:
    """Return the outline of these bridges and the letters that they join, clockwise."""
    # The upper and lower edges both run from the first letter to the last. They take a rail, then
    # the top or the underside of the next letter, then a rail, and so on.
    upper, lower = [*bridges[0].rail(upper=True)], [*bridges[0].rail(upper=False)]
    for before, after in pairwise(bridges):
        top = crossings.stretch(before.enters.top, after.leaves.top)
        underside = crossings.stretch(after.leaves.bottom, before.enters.bottom)
        upper += [*top, *after.rail(upper=True)]
        lower += [*reversed(underside), *after.rail(upper=False)]
    first_letter = crossings.stretch(bridges[0].leaves.bottom, bridges[0].leaves.top)
    last_letter = crossings.stretch(bridges[-1].enters.top, bridges[-1].enters.bottom)
    return list(dict.fromkeys([*first_letter, *upper, *last_letter, *reversed(lower)]))
