"""The mathematics of two figures on the knot page, which explain why the weave alternates.

The knot is one closed ribbon, and its weave *alternates*: it goes over and under in turn. A *place*
is a position along the ribbon, counted in arcs, and a *passage* is one of the ribbon's two trips
through a crossing.

In one, the visitor flips crossings of the smallest knot. In the other, the regions are shaded like
a chessboard, and the ribbon goes over whenever the shade is on its left.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import dist

from clew.drawing.paths import spans
from clew.drawing.shapes import polygon
from clew.knot.ribbon.borders import point
from clew.knot.ribbon.geometry import arcs, crossings, passages

DEGREE = 2
"""The degree used in the figures, which is small enough to follow by eye."""
RIBBON = arcs(DEGREE)
LAP = list(passages(DEGREE))
"""Every passage through a crossing, once round the ribbon."""
CROSSINGS = [it.over.at for it in crossings(DEGREE)]
CROSSING_OF = [min(range(len(CROSSINGS)), key=lambda at: dist(CROSSINGS[at], it.at)) for it in LAP]
"""For each passage, the index of its crossing."""


def overs(turned: Sequence[bool]) -> list[bool]:
    """Return whether each passage goes over, given which crossings are flipped."""
    return [it.over != turned[at] for it, at in zip(LAP, CROSSING_OF, strict=True)]


def repeats(is_over: Sequence[bool]) -> list[int]:
    """Return the passages that break the alternation, by going the same way as the one before."""
    return [at for at in range(len(is_over)) if is_over[at] == is_over[at - 1]]


@cache
def alternating_weaves() -> int:
    """Count the weaves that alternate, by trying every way to flip the crossings."""
    return sum(not repeats(overs(it)) for it in product((False, True), repeat=len(CROSSINGS)))


def next_passage(place: float) -> int:
    """Return the index of the first passage after this place on the ribbon."""
    return next((at for at, it in enumerate(LAP) if it.place > place), 0)


@cache
def has_shade_on_left(passage: int) -> bool:
    """Whether the region on the ribbon's left is shaded, on the way to this passage.

    A point is shaded if the ribbon goes round it an odd number of times.
    """
    before, after = LAP[passage - 1].place, LAP[passage].place
    place = (before + after + (len(RIBBON) if after < before else 0)) / 2
    # Points are complex numbers here. With y running down, multiplying by -1j turns a direction to
    # the left, so `left` is 2 pixels to that side of the ribbon's middle line.
    here, ahead = (complex(*point(RIBBON, place + by)) for by in (0, 0.001))
    left = here - 2j * (ahead - here) / abs(ahead - here)
    line = polygon([point(RIBBON, step / 40) for step in range(40 * len(RIBBON))])
    return any(start < left.real < stop for start, stop in spans([line], left.imag))
