"""Joins letters into one silhouette with *bridges*, which are corridors one cell wide.

A printed maze can fill the letters of a name, and its solution must then be able to pass from each
letter to the next. The *silhouette* is the outline of the whole maze, and the *lattice* is the
square grid of its cells. A `Ring` is a letter's outline as a polygon, and a `Crossing` is a point
on one.

A bridge leaves a letter on the right and enters the next on the left, along a row of the lattice.
From the end of a row of text, it runs back between the rows to the start of the next:

       A==B==C==+     Each = or | is a bridge. The long one follows a *lane*: down on
    +===========+     the right, back between the rows, and down again on the left.
    +==D==E==F

`between(ring, a, b)` is the part of an outline that runs clockwise from a to b.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from clew.drawing.paths import along, edges
from clew.drawing.shapes import Box, Point
from clew.maze.printing.layouts.geometry import Crossing, Ring, Side, between, span
from clew.maze.printing.layouts.lattices import SQUARES

PITCH = SQUARES.pitch
RAIL = 8.53
"""Half the width of a bridge. Its two walls are called rails."""


class Mouth(NamedTuple):
    """The place where a bridge meets a letter."""

    cost: float
    """How badly it suits a bridge, which should be short and meet a straight part of the letter."""
    y: int
    top: Crossing
    bottom: Crossing


class Bridge(NamedTuple):
    """A bridge's two mouths, and the lane that it follows if it joins two rows of text."""

    leaves: Mouth
    enters: Mouth
    lane: tuple[float, float, float] | None = None
    """The x of its way down on the right, the y of its way back, and the x of its way down again."""

    def rail(self, side: int) -> Side:
        """Return the rail that starts on top (`side` is 1) or below (-1), from letter to letter."""
        first, last = (it.top if side > 0 else it.bottom for it in (self.leaves, self.enters))
        if not self.lane:
            return first.point, last.point
        right, y, left = (it + side * RAIL for it in self.lane)
        bends = (right, first.point[1]), (right, y), (left, y), (left, last.point[1])
        return first.point, *bends, last.point


def mouths(ring: Ring, best_y: float, marks: Sequence[Box], *, at_right: bool) -> list[Mouth]:
    """Return a mouth for each row of the lattice that meets one side of a letter.

    `best_y` is the preferred height, and `marks` are the boxes of accents and dots to keep clear of.
    """
    box, found, reach = Box.around(ring), [], RAIL + 0.1
    edge, outermost = (box.left + box.width, max) if at_right else (box.left, min)
    beside = [it for it in marks if abs(it.centre[0] - edge) < it.width + 2 * PITCH]
    for y in range(snapped(box.top + reach), ceil(box.top + box.height - reach), PITCH):
        # Each rail meets the letter at its outermost crossing. The outline between the two is removed.
        rails = crossings(ring, y - RAIL), crossings(ring, y + RAIL)
        top, bottom = (outermost(rail, key=lambda it: it.point) for rail in rails)
        removed = between(ring, top, bottom) if at_right else between(ring, bottom, top)
        # The cost adds up: how far the rails reach in past the letter's edge, how much outline is
        # removed, the distance from the preferred height, and a large penalty for a mark in the way.
        cost = abs(top.point[0] + bottom.point[0] - 2 * edge)
        cost += 2 * sum(map(span, pairwise(removed)))
        is_blocked = any(abs(it.centre[1] - y) < it.height / 2 + RAIL for it in beside)
        cost += abs(y - best_y) / 2 + 10 * PITCH * is_blocked
        found.append(Mouth(round(cost, 3), y, top, bottom))
    return found


def crossings(ring: Ring, y: float) -> Iterator[Crossing]:
    """Yield the points where a ring crosses the horizontal line at y."""
    for position, (a, b) in enumerate(edges(ring)):
        if (a[1] <= y) != (b[1] <= y):
            fraction = (y - a[1]) / (b[1] - a[1])
            yield Crossing(position + fraction, (along(a, b, fraction)[0], y))


def snapped(length: float) -> int:
    """Round a length up to a whole number of cells."""
    return PITCH * ceil(length / PITCH)


def united(rings: Sequence[Ring], bridges: Sequence[Bridge]) -> Ring:
    """Return the outline that runs along the tops of the letters and bridges, and back below them."""
    if not bridges:
        return rings[0]
    # Both lists run from the first letter to the last. `there` goes round the first letter, and
    # then takes each upper rail and the top of each letter. `back` takes the lower rails and the
    # undersides, and is reversed at the end to close the outline.
    there: list[Point] = [*between(rings[0], bridges[0].leaves.bottom, bridges[0].leaves.top)]
    back: list[Point] = []
    for ring, (before, after) in zip(rings[1:], pairwise([*bridges, bridges[-1]]), strict=True):
        there += before.rail(1)
        back += before.rail(-1)
        if after is before:  # The last letter.
            there += between(ring, before.enters.top, before.enters.bottom)
        else:
            there += between(ring, before.enters.top, after.leaves.top)
            back += between(ring, after.leaves.bottom, before.enters.bottom)[::-1]
    return list(dict.fromkeys([*there, *reversed(back)]))
