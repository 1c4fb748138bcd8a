"""Whether some pixels are the knot and, if not, what is wrong and where."""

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
    core,
    difference,
    eroded,
    ink_of,
    shifted,
    spots,
    stretched,
    unlike,
    weaves,
    without,
)
from clew.golf.pictures import Picture
from clew.knot.ribbon.borders import MID_BORDER, beside
from clew.knot.ribbon.geometry import CORNER_RADIUS, RIBBON_WIDTH, arcs, passages, side

DEGREES = (2, 3, 4, 5)
MOST_SPOTS = 20_000
SAMPLED_ARCS = 30


class Finding(NamedTuple):
    flaw: str
    """Nothing, if the picture is right."""
    picture: bytes
    """A PNG: what was expected on the left and what was drawn on the right, with any flaw marked."""


def misfit(picture: Picture, degree: int) -> Finding | None:
    wanted = side(degree)
    if max(abs(picture.width - wanted), abs(picture.height - wanted)) <= 1:
        return None
    found = f"{picture.width:,.6g} × {picture.height:,.6g}"
    flaw = f"The picture is {found} px. It must be {wanted:,} × {wanted:,}, give or take one."
    return Finding(flaw, evidence.sizes(wanted, picture.width, picture.height))


def compare(pixels: Pixels, degree: int) -> Finding:
    """Edges may stray by a pixel. A wrong block of 2 × 2 fails, as does a hole inside a border."""
    size = side(degree)
    ribbon, far = arcs(degree)[:SAMPLED_ARCS], size - 9
    borders = along(ribbon, MID_BORDER, -MID_BORDER)
    ink, middle = pixels.typical(borders), pixels.typical(along(ribbon, 0))
    paper = pixels.typical([(9, 9), (far, 9), (far, far), (9, far), (far / 2, far)])

    def finding(what: str, spot: Point, right: Bitmap, drawn: Bitmap) -> Finding:
        flaw = f"{what} at x = {spot[0]:.0f}, y = {spot[1]:.0f}."
        return Finding(flaw, evidence.beside(right, drawn, spot))

    if min(difference(ink, it)[0] for it in (paper, middle)) < LEAST_DIFFERENCE:
        opposite = tuple(255 if it < 128 else 0 for it in paper)
        anything = shifted(list(unlike(pixels, opposite, paper)), 0, 0, size)
        is_bare = any(pixels.is_like(it, paper) for it in borders)
        like, colour = ("the paper", paper) if is_bare else ("the ribbon's middle", middle)
        spot = min(borders, key=lambda it: difference(pixels.typical([it]), colour))
        what = f"Where a border should be, the colour cannot be told from {like}"
        return finding(what, spot, weaves(degree)[0], anything)
    drawn = ink_of(pixels, ink, paper, middle)

    def mismatch(pair: tuple[Bitmap, Bitmap]) -> int:
        return sum((a ^ b).bit_count() for a, b in zip(*pair, strict=True))

    placings = [shifted(drawn, right, down, size) for right, down in product((0, -1, 1), repeat=2)]
    placings.append(shifted(stretched(drawn, pixels.width, size), 0, 0, size))
    right, drawn = min(product(weaves(degree), placings), key=mismatch)
    missing, extra = missing_from(drawn, right), extra_in(drawn, right)
    if not missing and not extra:
        return Finding("", evidence.beside(right, drawn, None))
    # A cause is named only if it is checked. Otherwise the judge gives the place and the difference.
    if cause := weaving_fault(drawn, right, degree, (missing or extra)[0]):
        return finding(*cause, right, drawn)
    if not extra and (corner := missing_corner(pixels, paper, degree)):
        return finding("A corner arc is missing", corner, right, drawn)
    if not missing:
        return finding("There is ink where there should be none", extra[0], right, drawn)
    # Bare paper is surely wrong, even if the knot is so far off that we mistook its ink.
    spot = next((it for it in missing if pixels.is_like(it, paper)), missing[0])
    return finding("The ink of a border is missing", spot, right, drawn)


def along(ribbon: Sequence[Arc], *offsets: float) -> list[Point]:
    """Return points along some arcs, at these distances to the side of the ribbon's centre."""
    lines = (beside(ribbon, offset) for offset in offsets)
    return [arc.point(at / 9) for line in lines for arc in line for at in range(9)]


def missing_from(drawn: Bitmap, right: Bitmap) -> list[tuple[int, int]]:
    holes = map(or_, eroded(without(right, drawn)), without(core(right), drawn))
    return list(islice(spots(list(holes)), MOST_SPOTS))


def extra_in(drawn: Bitmap, right: Bitmap) -> list[tuple[int, int]]:
    return list(islice(spots(eroded(without(drawn, right))), MOST_SPOTS))


def weaving_fault(
    drawn: Bitmap, right: Bitmap, degree: int, spot: Point
) -> tuple[str, Point] | None:
    """Return what is wrong at the crossing near a wrong spot, if only crossings are wrong."""
    [mirrored] = (it for it in weaves(degree) if it is not right)
    in_both, in_either = (list(map(join, right, mirrored)) for join in (and_, or_))
    if missing_from(drawn, in_both) or extra_in(drawn, in_either):
        return None
    crossing = min((passage.at for passage in passages(degree)), key=lambda at: dist(at, spot))
    if not extra_in(drawn, in_both) or not missing_from(drawn, in_either):
        return (
            "It has no weave: neither ribbon passes over the other at its crossings, as",
            crossing,
        )
    unlike_mirror = missing_from(drawn, mirrored) + extra_in(drawn, mirrored)
    if all(dist(it, crossing) > RIBBON_WIDTH for it in unlike_mirror):
        return "The wrong ribbon is on top at the crossing", crossing
    return None


def missing_corner(pixels: Pixels, paper: Colour, degree: int) -> Point | None:
    """Return the middle of a corner arc, if most of that arc is bare paper."""
    for arc in (it for it in arcs(degree) if it.radius == CORNER_RADIUS):
        lines = (along([arc], offset)[2:-1] for offset in range(-6, 7))
        if all(pixels.is_like(point, paper) for line in lines for point in line):
            return arc.point(0.5)
    return None
