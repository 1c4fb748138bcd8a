"""A picture as ink or no ink: an integer for each row, whose bit x is the pixel in column x."""

from collections.abc import Iterator
from functools import cache
from statistics import median_low
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.golf.pictures import Flaw
from clew.knot import raster
from clew.knot.borders import MID_BORDER, beside
from clew.knot.geometry import arcs, side

Ink = list[int]
Colour = tuple[int, ...]  # red, green, blue, opacity

LEAST_DIFFERENCE = 40
"""Two colours can be told apart if they differ by this much, of 255, in some channel."""
OPACITY = 3


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes

    def typical(self, points: list[Point]) -> Colour:
        starts = [4 * (int(y) * self.width + int(x)) for x, y in points]
        return tuple(median_low(self.rgba[at + channel] for at in starts) for channel in range(4))


@cache
def weaves(degree: int) -> tuple[Ink, Ink]:
    """The knot, both ways. Each is the other's mirror image."""
    dark = str.maketrans("0123456789abcdef", "0" * 8 + "1" * 8)
    rows = [row.hex()[: side(degree)].translate(dark) for row in raster.rows(degree)]
    return [int(row[::-1], 2) for row in rows], [int(row, 2) for row in rows]


def ink_of(pixels: Pixels, degree: int) -> Ink:
    """The entry's colours are read where the rules put a border, the ribbon's middle and bare paper."""
    ribbon, far = arcs(degree)[:30], side(degree) - 9

    def along(*offsets: float) -> Colour:
        lines = (beside(ribbon, offset) for offset in offsets)
        return pixels.typical(
            [arc.point(at / 9) for line in lines for arc in line for at in range(9)]
        )

    ink, middle = along(MID_BORDER, -MID_BORDER), along(0)
    paper = pixels.typical([(9, 9), (far, 9), (far, far), (9, far), (far / 2, far)])
    if difference(ink, paper)[0] < LEAST_DIFFERENCE:
        raise Flaw("Where the ribbon's borders should be, nothing can be told from the paper.")
    if difference(ink, middle)[0] < LEAST_DIFFERENCE:
        raise Flaw("The ribbon is solid. It needs two borders and an open middle.")
    masks = [list(unlike(pixels, ink, other)) for other in {paper, middle}]
    return [a & b for a, b in zip(masks[0], masks[-1], strict=True)]


def difference(a: Colour, b: Colour) -> tuple[int, int]:
    """The widest gap between two colours, and its channel. What is transparent has no hue."""
    channels = range(4) if min(a[OPACITY], b[OPACITY]) > 127 else [OPACITY]
    return max((abs(a[channel] - b[channel]), channel) for channel in channels)


def unlike(pixels: Pixels, ink: Colour, other: Colour) -> Iterator[int]:
    """The pixels that are nearer to the ink than to another colour."""
    channel = difference(ink, other)[1]
    nearer = bytes(b"01"[abs(v - ink[channel]) < abs(v - other[channel])] for v in range(256))
    digits = pixels.rgba[channel::4].translate(nearer)
    return (
        int(digits[at : at + pixels.width][::-1], 2) for at in range(0, len(digits), pixels.width)
    )


def shifted(ink: Ink, right: int, down: int, size: int) -> Ink:
    """Moved by a pixel at most, in a square whose rim is wiped, since a backdrop may fall short."""
    inside = (1 << size - 3) - 8
    rows = [0, *ink, 0, 0, 0][1 - down :]
    return [0] * 3 + [row << 1 + right >> 1 & inside for row in rows[3 : size - 3]] + [0] * 3


def stretched(ink: Ink, width: int, size: int) -> Ink:
    """As if scaled to this size from a pixel more or less: the middle row and column go, or double."""
    half = size // 2
    rows = ink[:half] + ink[half + len(ink) - size :]
    return [row & (1 << half) - 1 | row >> half + width - size << half for row in rows]


def eroded(ink: Ink) -> Ink:
    """The top left pixel of each block of 2 × 2 that is all ink."""
    return [(both := a & b) & both >> 1 for a, b in zip(ink, [*ink[1:], 0], strict=True)]


def core(ink: Ink) -> Ink:
    """The pixels whose eight neighbours are ink too."""
    return [0, *(row << 1 for row in eroded(eroded(ink))[:-1])]


def without(ink: Ink, other: Ink) -> Ink:
    return [a & ~b for a, b in zip(ink, other, strict=True)]


def spots(ink: Ink) -> Iterator[tuple[int, int]]:
    """Each inked pixel's x and y, from the top."""
    for y, row in enumerate(ink):
        while row:
            yield (row & -row).bit_length() - 1, y
            row &= row - 1
