"""The mathematics of two figures that explain why the knot's ribbon goes over and under in turn.

In the first figure, the visitor flips crossings of the smallest knot. In the second, the regions are
shaded like a chessboard, and the ribbon goes over whenever the shade is on its left.

A *passage* is one of the ribbon's two trips through a crossing. A *place* is a position along the
ribbon, counted in arcs.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

from clew.drawing.paths import encloses
from clew.knot.ribbon import course, lines
from clew.knot.ribbon.crossings import crossings, passages

DEGREE = 2
"""The degree used in the figures, which is small enough to follow by eye."""
RIBBON = course.arcs(DEGREE)
PASSAGES = list(passages(DEGREE))
"""In the order of travel, once round the ribbon."""
CROSSINGS = [crossing.over.at for crossing in crossings(DEGREE)]
CROSSING_OF = {passage: index for index, pair in enumerate(crossings(DEGREE)) for passage in pair}
"""The index of each passage's crossing."""
POINTS_PER_ARC = 40


def over_flags(is_flipped: Sequence[bool]) -> list[bool]:
    """Return whether each passage goes over, given which crossings are flipped."""
    return [passage.over != is_flipped[CROSSING_OF[passage]] for passage in PASSAGES]


def repeated_passages(is_over: Sequence[bool]) -> list[int]:
    """Return the passages that break the alternation, by going the same way as the one before."""
    return [index for index in range(len(is_over)) if is_over[index] == is_over[index - 1]]


@cache
def alternating_weaves() -> int:
    """Count the weaves that alternate, by trying every way to flip the crossings."""
    every_way = product((False, True), repeat=len(CROSSINGS))
    return sum(not repeated_passages(over_flags(is_flipped)) for is_flipped in every_way)


def next_passage(place: float) -> int:
    """Return the index of the first passage after this place on the ribbon."""
    return next((index for index, passage in enumerate(PASSAGES) if passage.place > place), 0)


def stretch_before(index: int) -> tuple[float, float]:
    """Return the places of the previous passage and this one. The second is always the larger."""
    start, end = PASSAGES[index - 1].place, PASSAGES[index].place
    return start, end if end > start else end + len(RIBBON)


@cache
def has_shade_on_left(index: int) -> bool:
    """Whether the region on the ribbon's left is shaded, on the way to the passage with this index.

    A point is shaded if the ribbon goes round it an odd number of times.
    """
    start, end = stretch_before(index)
    # A positive offset is to the left.
    on_the_left = lines.point_at(lines.beside(RIBBON, offset=2), (start + end) / 2)
    polygon = [arc.point(step / POINTS_PER_ARC) for arc in RIBBON for step in range(POINTS_PER_ARC)]
    return encloses(polygon, on_the_left)
