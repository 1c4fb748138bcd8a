"""Whether some pixels are the knot and, if not, what is wrong and where."""

from itertools import islice, product
from math import dist
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.golf import evidence
from clew.golf.bitmaps import (
    Bitmap,
    Pixels,
    core,
    eroded,
    ink_of,
    shifted,
    spots,
    stretched,
    unlike,
    weaves,
    without,
)
from clew.golf.pictures import Flaw, Picture
from clew.knot.ribbon.borders import MID_BORDER
from clew.knot.ribbon.geometry import CORNER_RADIUS, RIBBON_WIDTH, arcs, passages, side

DEGREES = (2, 3, 4, 5)
MOST_SPOTS = 20_000
LEAST_MERGED = 12
"""Wrong spots in a crossing."""
NEAR = 1.5 * RIBBON_WIDTH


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
    try:
        drawn = ink_of(pixels, degree)
    except Flaw as flaw:
        paper = pixels.typical([(9, 9)])
        anything = list(unlike(pixels, tuple(255 if it < 128 else 0 for it in paper), paper))
        spot = arcs(degree)[0].point(0.5)
        return Finding(
            str(flaw), evidence.beside(weaves(degree)[0], shifted(anything, 0, 0, size), spot)
        )

    def mismatch(pair: tuple[Bitmap, Bitmap]) -> int:
        return sum((a ^ b).bit_count() for a, b in zip(*pair, strict=True))

    placings = [shifted(drawn, right, down, size) for right, down in product((0, -1, 1), repeat=2)]
    placings.append(shifted(stretched(drawn, pixels.width, size), 0, 0, size))
    right, drawn = min(product(weaves(degree), placings), key=mismatch)
    holes = zip(eroded(without(right, drawn)), without(core(right), drawn), strict=True)
    missing = list(islice(spots([a | b for a, b in holes]), MOST_SPOTS))
    extra = list(islice(spots(eroded(without(drawn, right))), MOST_SPOTS))
    if not missing and not extra:
        return Finding("", evidence.beside(right, drawn, None))
    what, (x, y) = diagnosis(missing, extra, degree)
    return Finding(f"{what} at x = {x:.0f}, y = {y:.0f}.", evidence.beside(right, drawn, (x, y)))


def diagnosis(
    missing: list[tuple[int, int]], extra: list[tuple[int, int]], degree: int
) -> tuple[str, Point]:
    for arc in arcs(degree):
        if arc.radius == CORNER_RADIUS:
            crown = arc.point(0.5)
            if all(count(missing, arc.point(at), RIBBON_WIDTH) > 20 for at in (0.3, 0.5, 0.7)):
                return "A corner arc is missing", crown
    first = (missing or extra)[0]
    crossing = min((passage.at for passage in passages(degree)), key=lambda at: dist(at, first))
    if dist(crossing, first) < NEAR and count(missing, crossing) and count(extra, crossing):
        elsewhere = count(missing + extra, crossing, 2 * NEAR) - count(
            missing + extra, crossing, RIBBON_WIDTH
        )
        if elsewhere < count(missing + extra, crossing, RIBBON_WIDTH):
            return "The wrong ribbon is on top at the crossing", crossing
    highest = sorted({passage.at for passage in passages(degree)}, key=lambda at: at[1])[:12]
    if all(is_merged(at, missing, extra) for at in highest):
        return (
            "It has no weave: neither ribbon passes over the other at its crossings, as",
            crossing,
        )
    if not missing:
        return "There is ink where there should be none", first
    if count(extra, first):
        return "The ribbon strays from its place", first
    return "The ribbon has a gap", first


def count(wrong: list[tuple[int, int]], place: Point, reach: float = NEAR) -> int:
    return sum(dist(spot, place) < reach for spot in wrong)


def is_merged(
    crossing: Point, missing: list[tuple[int, int]], extra: list[tuple[int, int]]
) -> bool:
    """Whether both ribbons' borders stop at a crossing, or both run through it."""
    fewer, more = sorted(count(it, crossing, MID_BORDER * 1.5) for it in (missing, extra))
    return more >= LEAST_MERGED and not fewer
