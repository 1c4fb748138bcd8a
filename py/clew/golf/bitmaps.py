"""Black-and-white pictures, with which the golf judge compares an entry's knot to the true one.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. Here the problem is to draw a knot: a ribbon with a dark border along each side. Its *degree*
says how intricate it is, and fixes the picture's size.

"Ink" is the colour of the knot's borders. A Bitmap has one integer for each row, whose bit x is set
if the pixel in column x is ink. Bitwise operators then work on a whole row at once.
"""

from collections.abc import Iterator
from functools import cache, reduce
from statistics import median_low
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.knot.raster import grid
from clew.knot.ribbon.guide import picture_size

Bitmap = list[int]
Colour = tuple[int, ...]  # red, green, blue, opacity

LEAST_DIFFERENCE = 40
"""Two colours can be told apart if they differ by this much, of 255, in some channel."""
OPACITY = 3
"""The index of the alpha channel in a Colour."""
RIM = 3
"""The width of the margin that is ignored, since an entry's background may not reach the edge."""


class Difference(NamedTuple):
    """The largest gap between two colours in any one channel."""

    amount: int
    channel: int


class Pixels(NamedTuple):
    """A decoded picture, with four bytes for each pixel, row by row."""

    width: int
    height: int
    rgba: bytes

    def median_colour(self, points: list[Point]) -> Colour:
        """Return the median colour at these points."""
        starts = [4 * (int(y) * self.width + int(x)) for x, y in points]
        return tuple(median_low(self.rgba[at + channel] for at in starts) for channel in range(4))

    def is_like(self, point: Point, colour: Colour) -> bool:
        """Return whether the pixel at a point is too close to this colour to be told from it."""
        return difference(self.median_colour([point]), colour).amount < LEAST_DIFFERENCE


@cache
def correct_bitmaps(degree: int) -> tuple[Bitmap, Bitmap]:
    """Return the two correct pictures of the knot, which are mirror images of each other."""
    # Each hex digit of a row is one pixel's shade, and the upper half of the shades count as ink.
    dark = str.maketrans("0123456789abcdef", "0" * 8 + "1" * 8)
    rows = [row.hex()[: picture_size(degree)].translate(dark) for row in grid.rows(degree)]
    # Bit 0 is the last digit, so a row must be reversed. Not reversing it gives the mirror image.
    return [int(row[::-1], 2) for row in rows], [int(row, 2) for row in rows]


def ink_of(pixels: Pixels, ink: Colour, paper: Colour, middle: Colour) -> Bitmap:
    """Return the pixels that are nearer to the ink than to the paper or the ribbon's middle."""
    masks = [nearer_to_ink(pixels, ink, other) for other in {paper, middle}]  # Often just one.
    return reduce(in_both, masks)


def difference(a: Colour, b: Colour) -> Difference:
    """Compare two colours. If either is mostly transparent, only their opacities are compared."""
    channels = range(4) if min(a[OPACITY], b[OPACITY]) > 127 else [OPACITY]
    return Difference(*max((abs(a[channel] - b[channel]), channel) for channel in channels))


def nearer_to_ink(pixels: Pixels, ink: Colour, other: Colour) -> Bitmap:
    """Return the pixels that are nearer to the ink than to `other`."""
    channel = difference(ink, other).channel
    inked, bare = ink[channel], other[channel]
    # A table that turns each of the channel's 256 values into the binary digit for ink or no ink.
    nearer = b"".join(b"1" if abs(v - inked) < abs(v - bare) else b"0" for v in range(256))
    digits = pixels.rgba[channel::4].translate(nearer)
    row_starts = range(0, len(digits), pixels.width)
    return [int(digits[start : start + pixels.width][::-1], 2) for start in row_starts]


def columns(first: int, stop: int) -> int:
    """Return a row that has ink from column `first` up to, but not including, `stop`."""
    return (1 << stop) - (1 << first)


def moved_right(row: int, by: int) -> int:
    return row << by if by >= 0 else row >> -by


def shifted(ink: Bitmap, right: int, down: int, size: int) -> Bitmap:
    """Return the bitmap moved by at most one pixel, in a square of this size with a blank rim."""
    inside = columns(RIM, size - RIM)
    rows = [moved_right(ink[y - down], right) & inside for y in range(RIM, size - RIM)]
    return [0] * RIM + rows + [0] * RIM


def stretched(ink: Bitmap, width: int, size: int) -> Bitmap:
    """Resize a bitmap that is one pixel too large or too small, by dropping or repeating its middle
    row and column.
    """
    half = size // 2
    spare_rows, spare_columns = len(ink) - size, width - size

    def stretched_row(row: int) -> int:
        left = row & columns(0, half)
        right = row >> (half + spare_columns)
        return left | (right << half)

    return [stretched_row(row) for row in ink[:half] + ink[half + spare_rows :]]


def solid_blocks(ink: Bitmap) -> Bitmap:
    """Return the top left pixel of each 2 × 2 block that is all ink."""
    with_ink_below = (row & below for row, below in zip(ink, [*ink[1:], 0], strict=True))
    return [row & moved_right(row, -1) for row in with_ink_below]


def interior(ink: Bitmap) -> Bitmap:
    """Return the pixels whose eight neighbours are ink too."""
    return [0, *(moved_right(row, 1) for row in solid_blocks(solid_blocks(ink))[:-1])]


def without(ink: Bitmap, other: Bitmap) -> Bitmap:
    """Return the ink that is not also in `other`."""
    return [a & ~b for a, b in zip(ink, other, strict=True)]


def in_both(ink: Bitmap, other: Bitmap) -> Bitmap:
    return [a & b for a, b in zip(ink, other, strict=True)]


def in_either(ink: Bitmap, other: Bitmap) -> Bitmap:
    return [a | b for a, b in zip(ink, other, strict=True)]


def ink_points(ink: Bitmap) -> Iterator[tuple[int, int]]:
    """Yield the x and y of each pixel of ink, from the top down."""
    for y, row in enumerate(ink):
        while row:
            leftmost = row & -row  # The lowest bit that is set.
            yield leftmost.bit_length() - 1, y
            row ^= leftmost
