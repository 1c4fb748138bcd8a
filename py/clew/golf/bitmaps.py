"""A picture as ink or no ink: an integer for each row, whose bit x is the pixel in column x."""

from collections.abc import Iterator
from functools import cache
from statistics import median_low
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.knot.raster import grid
from clew.knot.ribbon.geometry import side

Bitmap = list[int]
Colour = tuple[int, ...]  # red, green, blue, opacity

LEAST_DIFFERENCE = 40
"""Two colours can be told apart if they differ by this much, of 255, in some channel."""
OPACITY = 3
RIM = 3
"""Pixels at the edge that are ignored, since an entry's backdrop may fall short."""


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes

    def typical(self, points: list[Point]) -> Colour:
        starts = [4 * (int(y) * self.width + int(x)) for x, y in points]
        return tuple(median_low(self.rgba[at + channel] for at in starts) for channel in range(4))

    def is_like(self, point: Point, colour: Colour) -> bool:
        return difference(self.typical([point]), colour)[0] < LEAST_DIFFERENCE


@cache
def weaves(degree: int) -> tuple[Bitmap, Bitmap]:
    """The knot, both ways. Each is the other's mirror image."""
    dark = str.maketrans("0123456789abcdef", "0" * 8 + "1" * 8)
    rows = [row.hex()[: side(degree)].translate(dark) for row in grid.rows(degree)]
    return [int(row[::-1], 2) for row in rows], [int(row, 2) for row in rows]


def ink_of(pixels: Pixels, ink: Colour, *others: Colour) -> Bitmap:
    """Return the pixels that are nearer to the ink than to either of two other colours."""
    masks = [list(unlike(pixels, ink, other)) for other in set(others)]
    return [a & b for a, b in zip(masks[0], masks[-1], strict=True)]


def difference(a: Colour, b: Colour) -> tuple[int, int]:
    """The widest gap between two colours, and its channel. What is transparent has no hue."""
    channels = range(4) if min(a[OPACITY], b[OPACITY]) > 127 else [OPACITY]
    return max((abs(a[channel] - b[channel]), channel) for channel in channels)


def unlike(pixels: Pixels, ink: Colour, other: Colour) -> Iterator[int]:
    """The pixels that are nearer to the ink than to another colour."""
    channel = difference(ink, other)[1]
    inked, bare = ink[channel], other[channel]
    nearer = b"".join(b"1" if abs(v - inked) < abs(v - bare) else b"0" for v in range(256))
    digits = pixels.rgba[channel::4].translate(nearer)
    return (
        int(digits[at : at + pixels.width][::-1], 2) for at in range(0, len(digits), pixels.width)
    )


def columns(first: int, stop: int) -> int:
    """A row that is inked from one column up to, but not including, another."""
    return (1 << stop) - (1 << first)


def moved_right(row: int, by: int) -> int:
    return row << by if by >= 0 else row >> -by


def shifted(ink: Bitmap, right: int, down: int, size: int) -> Bitmap:
    """The bitmap moved by a pixel at most, in a square of this size whose rim is blank."""
    inside = columns(RIM, size - RIM)
    rows = [moved_right(ink[y - down], right) & inside for y in range(RIM, size - RIM)]
    return [0] * RIM + rows + [0] * RIM


def stretched(ink: Bitmap, width: int, size: int) -> Bitmap:
    """As if scaled to this size from a pixel more or less: the middle row and column go, or double."""
    half = size // 2
    spare_rows, spare_columns = len(ink) - size, width - size

    def stretched_row(row: int) -> int:
        left = row & columns(0, half)
        right = row >> (half + spare_columns)
        return left | (right << half)

    return [stretched_row(row) for row in ink[:half] + ink[half + spare_rows :]]


def eroded(ink: Bitmap) -> Bitmap:
    """The top left pixel of each block of 2 × 2 that is all ink."""
    with_ink_below = (row & below for row, below in zip(ink, [*ink[1:], 0], strict=True))
    return [row & moved_right(row, -1) for row in with_ink_below]


def core(ink: Bitmap) -> Bitmap:
    """The pixels whose eight neighbours are ink too."""
    return [0, *(moved_right(row, 1) for row in eroded(eroded(ink))[:-1])]


def without(ink: Bitmap, other: Bitmap) -> Bitmap:
    return [a & ~b for a, b in zip(ink, other, strict=True)]


def spots(ink: Bitmap) -> Iterator[tuple[int, int]]:
    """Each inked pixel's x and y, from the top."""
    for y, row in enumerate(ink):
        while row:
            leftmost = row & -row  # The lowest bit that is set.
            yield leftmost.bit_length() - 1, y
            row ^= leftmost
