"""Checks whether a golf entry's picture is the knot and, if not, says what is wrong and where.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. Here the problem is to draw a Sierpiński knot: one ribbon, with a border along each side, that
weaves over and under itself. The knot's *degree* says how intricate it is. Either of its two mirror
images is accepted.

The entry may choose its colours. So we sample them where the borders ("ink"), the ribbon's middle
and the background ("paper") should be, and compare the ink with the true knot as bitmaps.

A `Bitmap` has one integer for each row, whose bit x is set if column x is ink. From `bitmaps.py`:
`without(a, b)` is the ink of a that is not in b, `eroded` keeps only solid 2 × 2 blocks, and
`interior` only the pixels that are surrounded by ink. `difference` gives the largest gap between two
colours in any channel, and that channel.
"""

from collections.abc import Sequence
from itertools import islice, product
from math import dist
from operator import and_, or_
from typing import NamedTuple

from clew.drawing.shapes import Arc, Point
from clew.golf import evidence
from clew.golf.bitmaps import (
    LEAST_DIFFERENCE,
    Bitmap,
    Colour,
    Pixels,
    correct_bitmaps,
    difference,
    eroded,
    ink_of,
    ink_points,
    interior,
    nearer_to_ink,
    shifted,
    stretched,
    without,
)
from clew.golf.pictures import Picture
from clew.knot.ribbon.borders import MID_BORDER, beside
from clew.knot.ribbon.geometry import CORNER_RADIUS, RIBBON_WIDTH, arcs, passages, side

DEGREES = (2, 3, 4, 5)
MOST_SPOTS = 20_000
"""The most wrong pixels that are examined."""
SAMPLED_ARCS = 30
"""The number of the ribbon's arcs on which colours are sampled."""


class Finding(NamedTuple):
    """The result of checking a picture."""

    flaw: str
    """What is wrong, as a sentence. Empty if the picture is right."""
    picture: bytes
    """A PNG: what was expected on the left and what was drawn on the right, with any flaw marked."""


def misfit(picture: Picture, degree: int) -> Finding | None:
    """Return a finding if the picture's size is wrong by more than one pixel."""
    wanted = side(degree)
    if max(abs(picture.width - wanted), abs(picture.height - wanted)) <= 1:
        return None
    found = f"{picture.width:,.6g} × {picture.height:,.6g}"
    flaw = f"The picture is {found} px. It must be {wanted:,} × {wanted:,}, give or take one."
    return Finding(flaw, evidence.size_comparison(wanted, picture.width, picture.height))


def compare(pixels: Pixels, degree: int) -> Finding:
    """Compare a picture with the knot of this degree.

    Edges may be off by one pixel. A wrong block of 2 × 2 pixels fails, and so does a hole inside a
    border.
    """
    size = side(degree)
    # The background is sampled 9 pixels in from the picture's edges, so `far` is the far side.
    ribbon, far = arcs(degree)[:SAMPLED_ARCS], size - 9
    borders = along(ribbon, MID_BORDER, -MID_BORDER)
    ink, middle = pixels.median_colour(borders), pixels.median_colour(along(ribbon, 0))
    paper = pixels.median_colour([(9, 9), (far, 9), (far, far), (9, far), (far / 2, far)])

    def finding(what: str, spot: Point, expected: Bitmap, drawn: Bitmap) -> Finding:
        flaw = f"{what} at x = {spot[0]:.0f}, y = {spot[1]:.0f}."
        return Finding(flaw, evidence.close_up(expected, drawn, spot))

    # If the borders have the colour of the paper or of the middle, there is no ink to compare. Fail,
    # show whatever differs from the paper, and point at the border's sample that is most like it.
    if min(difference(ink, it)[0] for it in (paper, middle)) < LEAST_DIFFERENCE:
        opposite = tuple(255 if it < 128 else 0 for it in paper)
        anything = shifted(list(nearer_to_ink(pixels, opposite, paper)), 0, 0, size)
        is_bare = any(pixels.is_like(it, paper) for it in borders)
        like, colour = ("the paper", paper) if is_bare else ("the ribbon's middle", middle)
        spot = min(borders, key=lambda it: difference(pixels.median_colour([it]), colour))
        what = f"Where a border should be, the colour cannot be told from {like}"
        return finding(what, spot, correct_bitmaps(degree)[0], anything)
    drawn = ink_of(pixels, ink, paper, middle)

    # Align the picture: try both mirror images, each shift of one pixel, and a slight stretch.
    def mismatch(pair: tuple[Bitmap, Bitmap]) -> int:
        return sum((a ^ b).bit_count() for a, b in zip(*pair, strict=True))

    placings = [shifted(drawn, dx, dy, size) for dx, dy in product((0, -1, 1), repeat=2)]
    placings.append(shifted(stretched(drawn, pixels.width, size), 0, 0, size))
    expected, drawn = min(product(correct_bitmaps(degree), placings), key=mismatch)
    missing, extra = missing_from(drawn, expected), extra_in(drawn, expected)
    if not missing and not extra:
        return Finding("", evidence.close_up(expected, drawn, None))
    # The picture is wrong. Look for a specific cause, and otherwise just say where the ink differs.
    if cause := weaving_fault(drawn, expected, degree, (missing or extra)[0]):
        return finding(*cause, expected, drawn)
    if not extra and (corner := missing_corner(pixels, paper, degree)):
        return finding("A corner arc is missing", corner, expected, drawn)
    if not missing:
        return finding("There is ink where there should be none", extra[0], expected, drawn)
    # Bare paper is surely wrong, even if the knot is so far off that we mistook its ink.
    spot = next((it for it in missing if pixels.is_like(it, paper)), missing[0])
    return finding("The ink of a border is missing", spot, expected, drawn)


def along(ribbon: Sequence[Arc], *offsets: float) -> list[Point]:
    """Return points along some arcs, at these distances to the side of the ribbon's centre."""
    lines = (beside(ribbon, offset) for offset in offsets)
    return [arc.point(at / 9) for line in lines for arc in line for at in range(9)]


def missing_from(drawn: Bitmap, expected: Bitmap) -> list[tuple[int, int]]:
    """Return the points where ink is missing, apart from slivers along an edge."""
    holes = map(or_, eroded(without(expected, drawn)), without(interior(expected), drawn))
    return list(islice(ink_points(list(holes)), MOST_SPOTS))


def extra_in(drawn: Bitmap, expected: Bitmap) -> list[tuple[int, int]]:
    """Return the points where there is unwanted ink, apart from slivers along an edge."""
    return list(islice(ink_points(eroded(without(drawn, expected))), MOST_SPOTS))


def weaving_fault(
    drawn: Bitmap, expected: Bitmap, degree: int, spot: Point
) -> tuple[str, Point] | None:
    """Return what is wrong at the crossing near a wrong spot, if only crossings are wrong."""
    [mirrored] = (it for it in correct_bitmaps(degree) if it is not expected)
    # The two mirror images differ only in which ribbon is on top at each crossing. So if only the
    # crossings are wrong, the picture has all the ink that they share, and none that both lack.
    in_both, in_either = (list(map(join, expected, mirrored)) for join in (and_, or_))
    if missing_from(drawn, in_both) or extra_in(drawn, in_either):
        return None
    crossing = min((passage.at for passage in passages(degree)), key=lambda at: dist(at, spot))
    # With only the shared ink, both ribbons break at every crossing. With all of it, neither does.
    if not extra_in(drawn, in_both) or not missing_from(drawn, in_either):
        fault = "It has no weave: neither ribbon passes over the other at its crossings, as"
        return fault, crossing
    # If the picture matches the mirror image around this crossing, the crossing is flipped.
    unlike_mirror = missing_from(drawn, mirrored) + extra_in(drawn, mirrored)
    if all(dist(it, crossing) > RIBBON_WIDTH for it in unlike_mirror):
        return "The wrong ribbon is on top at the crossing", crossing
    return None


def missing_corner(pixels: Pixels, paper: Colour, degree: int) -> Point | None:
    """Return the middle of a corner arc, if most of that arc is bare paper."""
    for arc in (it for it in arcs(degree) if it.radius == CORNER_RADIUS):
        # Sample the ribbon's whole width, 6 pixels to each side, but stay clear of the arc's ends.
        lines = (along([arc], offset)[2:-1] for offset in range(-6, 7))
        if all(pixels.is_like(point, paper) for line in lines for point in line):
            return arc.point(0.5)
    return None
