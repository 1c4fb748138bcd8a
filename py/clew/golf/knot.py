"""Checks whether the picture that a code golf entry drew is the knot. Start at `judge_picture`.

The knot is one ribbon that weaves over and under itself. Its *degree* fixes its size and shape, and
either of its two mirror images is accepted. A cut across the ribbon looks like this:

    paper | ink | middle | ink | paper

The entry may choose those three colours, so we sample each where it should be. We then find the
pixels that are ink, and compare that black-and-white `Bitmap` with the true one.
"""

from collections.abc import Generator
from itertools import product
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.golf import bitmaps, evidence, pictures
from clew.golf.bitmaps import Bitmap, Colour, Pixels, difference
from clew.golf.knot_faults import Fault, diagnose, points_along
from clew.knot.ribbon import course, guide, widths

DEGREES = (2, 3, 4, 5)
SAMPLED_ARCS = 30
"""The number of the ribbon's arcs on which colours are sampled."""
PAPER_INSET = 9
"""How many pixels in from the picture's edges the paper is sampled."""


class Finding(NamedTuple):
    """The result of checking an answer."""

    flaw: str
    """What is wrong, as a sentence. Empty if the answer is right."""
    picture: bytes = b""
    """A PNG: what was expected on the left and what was drawn on the right, with any flaw marked."""


Checking = Generator[pictures.Picture, Pixels | None, tuple[str, Finding]]
"""A check that may yield a picture to be rendered. It returns the answer as text, and a finding."""


def judge_picture(data: bytes, degree: int) -> Checking:
    """Check an SVG or a PNG. The text that stands for the answer is the picture's size."""
    try:
        picture = pictures.measured(data)
    except pictures.BadPicture as error:
        return "", Finding(str(error))
    size = f"{picture.width:.5g} × {picture.height:.5g}"
    if finding := misfit(picture, degree):
        return size, finding
    if (pixels := (yield picture)) is None:
        return size, Finding(f"The {picture.format.upper()} could not be rendered.")
    return size, compare(pixels, degree)


def misfit(picture: pictures.Picture, degree: int) -> Finding | None:
    """Return a finding if the picture's size is wrong by more than one pixel."""
    wanted = guide.picture_size(degree)
    if max(abs(picture.width - wanted), abs(picture.height - wanted)) <= 1:
        return None
    found = f"{picture.width:,.6g} × {picture.height:,.6g}"
    flaw = f"The picture is {found} px. It must be {wanted:,} × {wanted:,}, give or take one."
    return Finding(flaw, evidence.size_comparison(wanted, picture.width, picture.height))


def compare(pixels: Pixels, degree: int) -> Finding:
    """Compare a picture of the right size with the knot."""
    ribbon = course.arcs(degree)[:SAMPLED_ARCS]
    mid_border = widths.Widths().mid_border
    border_points = points_along(ribbon, mid_border, -mid_border)
    ink = pixels.median_colour(border_points)
    middle = pixels.median_colour(points_along(ribbon, 0))
    paper = paper_colour(pixels, degree)
    if min(difference(ink, paper), difference(ink, middle)).amount < bitmaps.LEAST_DIFFERENCE:
        expected, _ = bitmaps.correct_bitmaps(degree)
        drawn = all_but_paper(pixels, paper, degree)
        fault: Fault | None = low_contrast_fault(pixels, border_points, paper, middle)
    else:
        expected, drawn = aligned(bitmaps.ink_of(pixels, ink, paper, middle), pixels.width, degree)
        fault = diagnose(drawn, expected, degree, pixels, paper)
    if fault is None:
        return Finding("", evidence.close_up(expected, drawn, None))
    return Finding(fault.sentence(), evidence.close_up(expected, drawn, fault.spot))


def low_contrast_fault(pixels: Pixels, border: list[Point], paper: Colour, middle: Colour) -> Fault:
    """Describe a border that has the colour of the paper or the middle. `border` has points on it."""
    is_bare = any(pixels.is_like(point, paper) for point in border)
    name, colour = ("the paper", paper) if is_bare else ("the ribbon's middle", middle)
    spot = min(border, key=lambda at: difference(pixels.median_colour([at]), colour))
    return Fault(f"Where a border should be, the colour cannot be told from {name} at {{}}.", spot)


def paper_colour(pixels: Pixels, degree: int) -> Colour:
    """Sample the background in the four corners, and in the middle of the bottom edge."""
    near, far = PAPER_INSET, guide.picture_size(degree) - PAPER_INSET
    return pixels.median_colour([*product((near, far), (near, far)), (far / 2, far)])


def all_but_paper(pixels: Pixels, paper: Colour, degree: int) -> Bitmap:
    """Return whatever stands out from the paper, to show when no ink can be found."""
    opposite_colour = tuple(255 if channel < 128 else 0 for channel in paper)
    stands_out = bitmaps.nearer_to_ink(pixels, opposite_colour, paper)
    return bitmaps.shifted(stands_out, right=0, down=0, size=guide.picture_size(degree))


def aligned(drawn: Bitmap, width: int, degree: int) -> tuple[Bitmap, Bitmap]:
    """Return the mirror image of the knot that fits the drawing best, and the drawing moved onto it.

    A drawing may be off by one pixel in its position or its size.
    """

    def wrong_pixels(pair: tuple[Bitmap, Bitmap]) -> int:
        return sum((a ^ b).bit_count() for a, b in zip(*pair, strict=True))

    size = guide.picture_size(degree)
    placings = [bitmaps.shifted(drawn, x, y, size) for x, y in product((0, -1, 1), repeat=2)]
    resized = bitmaps.stretched(drawn, width, size)
    placings.append(bitmaps.shifted(resized, right=0, down=0, size=size))
    return min(product(bitmaps.correct_bitmaps(degree), placings), key=wrong_pixels)
