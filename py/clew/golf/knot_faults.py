"""Says what is wrong with a code golf entry's drawing of the knot, and where. Start at `diagnose`.

The knot is a ribbon with a border of *ink* along each side, on a background of *paper*. A `Bitmap`
is the set of pixels that are ink. An edge may be off by one pixel, so thin slivers are forgiven. A
wrong block of 2 × 2 pixels is not, and nor is a hole inside a border.
"""

from collections.abc import Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

from clew.drawing.shapes import Arc, Point
from clew.golf import bitmaps
from clew.golf.bitmaps import Bitmap, Colour, Pixels, solid_blocks, without
from clew.knot.ribbon import course, crossings, widths
from clew.knot.ribbon.lines import beside

MOST_SPOTS = 20_000
"""The most wrong pixels that are examined."""
POINTS_PER_ARC = 9
AWAY_FROM_ENDS = slice(2, -1)
"""Those of an arc's points that are well clear of the next arcs, which may have been drawn."""


class Fault(NamedTuple):
    """Something that is wrong in a drawing."""

    template: str
    """A sentence, with {} where the spot's coordinates go."""
    spot: Point

    def sentence(self) -> str:
        return self.template.format("x = {:.0f}, y = {:.0f}".format(*self.spot))


def diagnose(
    drawn: Bitmap, expected: Bitmap, degree: int, pixels: Pixels, paper: Colour
) -> Fault | None:
    """Return the most specific fault that explains a drawing, or None if it is right.

    `pixels` is the drawing in colour, and `degree` says which size of knot it should be.
    """
    missing, extra = missing_from(drawn, expected), extra_in(drawn, expected)
    if not missing and not extra:
        return None
    if fault := weaving_fault(drawn, expected, degree, near=(missing or extra)[0]):
        return fault
    if not extra and (corner := missing_corner(pixels, paper, degree)):
        return Fault("A corner arc is missing at {}.", corner)
    if not missing:
        return Fault("There is ink where there should be none at {}.", extra[0])
    # Bare paper is surely wrong, even if the knot is so far off that we mistook its ink.
    spot = next((point for point in missing if pixels.is_like(point, paper)), missing[0])
    return Fault("The ink of a border is missing at {}.", spot)


def missing_from(drawn: Bitmap, expected: Bitmap) -> list[tuple[int, int]]:
    """Return the points where ink is missing, apart from slivers along an edge."""
    blocks = solid_blocks(without(expected, drawn))
    holes = without(bitmaps.interior(expected), drawn)
    return list(islice(bitmaps.ink_points(bitmaps.in_either(blocks, holes)), MOST_SPOTS))


def extra_in(drawn: Bitmap, expected: Bitmap) -> list[tuple[int, int]]:
    """Return the points where there is unwanted ink, apart from slivers along an edge."""
    return list(islice(bitmaps.ink_points(solid_blocks(without(drawn, expected))), MOST_SPOTS))


def matches(drawn: Bitmap, picture: Bitmap) -> bool:
    return not (missing_from(drawn, picture) or extra_in(drawn, picture))


def weaving_fault(drawn: Bitmap, expected: Bitmap, degree: int, near: Point) -> Fault | None:
    """Return what is wrong at the crossing near a wrong point, if only crossings are wrong.

    The knot's two mirror images differ only in which ribbon is on top at each crossing. So the ink
    that is in both of them breaks both ribbons there, and the ink that is in either breaks neither:

          | |          | |          | |          | |
        -------      --| |--      --+ +--      --+-+--
        -------      --| |--      --+ +--      --+-+--
          | |          | |          | |          | |
        expected     mirrored    both_broken  none_broken
    """
    one, other = bitmaps.correct_bitmaps(degree)
    mirrored = other if expected == one else one
    both_broken, none_broken = bitmaps.in_both(one, other), bitmaps.in_either(one, other)
    # Away from the crossings, all four pictures are the same.
    if missing_from(drawn, both_broken) or extra_in(drawn, none_broken):
        return None
    crossing = min((it.at for it in crossings.passages(degree)), key=lambda at: dist(at, near))
    if matches(drawn, both_broken) or matches(drawn, none_broken):
        no_weave = "It has no weave: neither ribbon passes over the other at its crossings"
        return Fault(no_weave + ", as at {}.", crossing)
    # If the drawing matches the mirror image around this crossing, the crossing is flipped.
    unlike_mirror = missing_from(drawn, mirrored) + extra_in(drawn, mirrored)
    if all(dist(point, crossing) > widths.RIBBON_WIDTH for point in unlike_mirror):
        return Fault("The wrong ribbon is on top at the crossing at {}.", crossing)
    return None


def missing_corner(pixels: Pixels, paper: Colour, degree: int) -> Point | None:
    """Return the middle of one of the arcs at the knot's corners, if most of it is bare paper."""
    for corner in (arc for arc in course.arcs(degree) if arc.radius == course.CORNER_RADIUS):
        # Sample the ribbon's whole width, which is 6 pixels to each side of its centre.
        lines = (points_along([corner], offset)[AWAY_FROM_ENDS] for offset in range(-6, 7))
        if all(pixels.is_like(point, paper) for line in lines for point in line):
            return corner.point(0.5)
    return None


def points_along(ribbon: Sequence[Arc], *offsets: float) -> list[Point]:
    """Return points along some arcs, at these distances to the side of the ribbon's centre."""
    shifted = [arc for offset in offsets for arc in beside(ribbon, offset)]
    return [arc.point(step / POINTS_PER_ARC) for arc in shifted for step in range(POINTS_PER_ARC)]
