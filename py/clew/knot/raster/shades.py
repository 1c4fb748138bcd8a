"""Turns the amount of ink in each pixel into an index in the PNG's palette (see `palette.py`).

A pixel's *coverage* by an ink is how many of its 16 sample points have that ink. Its *shade* is its
total coverage, scaled to run from 0 to 15.

    with one ink:      index = shade
    with three inks:   index = 16 × (the number of the nearest mixture of inks) + shade

A *mixture* is four quarters shared between one or two of the three inks. `MIXTURES` lists all twelve
in counting order: number 0 is (0, 0, 4), number 1 is (0, 1, 3), and number 8 is (2, 2, 0).

An image here has one byte for each pixel. For speed, no Python code runs for each pixel: every step is
either a look-up in a table (`bytes.translate`) or the sum of some images.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil

from clew.knot.raster.palette import ALL_QUARTERS, MIXTURES, SHADES
from clew.knot.raster.scanlines import SAMPLES

FULL_COVERAGE = SAMPLES**2
FRACTIONS = [min(coverage / FULL_COVERAGE, 1) for coverage in range(256)]
"""The inked fraction of a pixel, for each value of a byte."""
TO_SHADE = bytes(round(fraction * (SHADES - 1)) for fraction in FRACTIONS)
TO_HEX_SHADE = "".join(f"{shade:x}" for shade in TO_SHADE).encode()
PLACE_VALUES = 25, 5, 1
"""A pixel has 0 to 4 quarters of each ink, so the three amounts fit in one byte as digits in base 5.

That byte is their *position* in `ALL_QUARTERS`, which lists (0, 0, 0), (0, 0, 1) and so on to (4, 4, 4).
"""


def one_colour_pixels(coverage: bytes) -> bytes:
    """Return palette indices for one ink. Each is a hexadecimal digit, so two fit in a byte."""
    return bytes.fromhex(coverage.translate(TO_HEX_SHADE).decode())


def three_colour_pixels(coverages: Sequence[bytes]) -> bytes:
    """Return palette indices, one to a byte, from the coverage by each of three inks.

    For example, coverages (8, 8, 0) are (2, 2, 0) quarters, which is position 50 + 10 + 0 = 60. The
    mixture nearest to that is number 8, and the total coverage is shade 15. So the index is 143.
    """
    pairs = zip(coverages, PLACE_VALUES, strict=True)
    positions = summed([coverage.translate(quarters_table(value)) for coverage, value in pairs])
    shades = summed(coverages).translate(TO_SHADE)
    return summed([positions.translate(mixture_table()), shades])


def summed(images: Sequence[bytes]) -> bytes:
    """Add images pixel by pixel, as big integers. No pixel's sum may exceed 255."""
    return sum(map(int.from_bytes, images)).to_bytes(len(images[0]))


@cache
def quarters_table(place_value: int) -> bytes:
    """Return the table from coverage to quarters of a pixel (rounded up), times a place value."""
    return bytes(place_value * ceil(4 * fraction) for fraction in FRACTIONS)


@cache
def mixture_table() -> bytes:
    """Return the table from a position in `ALL_QUARTERS` to 16 × the nearest mixture's number."""
    return bytes(SHADES * nearest_mixture(quarters) for quarters in ALL_QUARTERS).ljust(256, b"\0")


def nearest_mixture(amounts: Sequence[int]) -> int:
    """Return the number of the mixture whose proportions are nearest to those of these amounts."""

    def error(mixture: Sequence[int]) -> int:
        # Compare amount / sum(amounts) with quarters / 4, multiplied out to whole numbers.
        pairs = zip(amounts, mixture, strict=True)
        return sum(abs(4 * amount - quarters * sum(amounts)) for amount, quarters in pairs)

    return MIXTURES.index(min(MIXTURES, key=error))
