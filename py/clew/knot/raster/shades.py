"""Builds the PNG's palette, and turns each pixel's coverage by ink into a palette index.

The PNG is a picture of the knot: a woven ribbon, whose borders are drawn in one ink, or in a
different colour for each third of its length (each *strand*). A pixel's *coverage* is how many of
its 16 sample points are inked. A `Look` has the chosen colours.

With one ink, the palette is 16 shades from paper to ink. With three strand colours, it has 16
shades of each mixture of them. Whole cells are converted with `bytes.translate` for speed, and the
cached functions at the end build its tables.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import ceil

from clew.drawing.png import Colour
from clew.knot.design import Look
from clew.knot.raster.masks import SAMPLES

FULL = SAMPLES**2
SHADES = 16
"""The number of steps from bare paper to solid ink, which is as many as four bits hold."""

Mixture = tuple[int, ...]
"""How many quarters of each strand's colour are in a mix."""


@cache
def mixtures() -> list[Mixture]:
    """Return every mixture of at most two colours, since three strands never meet in a pixel."""
    return [parts for parts in product(range(5), repeat=3) if sum(parts) == 4 and 0 in parts]


def palette(look: Look) -> list[Colour]:
    """Return the shades of the ink, or the shades of each mixture of strand colours in turn."""
    inks = [mixed(look.strands, parts) for parts in mixtures()] if look.strands else [look.ink]
    return [shade(ink, look.paper, level) for ink in inks for level in range(SHADES)]


def mixed(colours: Sequence[str], parts: Sequence[int]) -> str:
    """Return the average of the colours, weighted by `parts`."""
    channels = zip(*(bytes.fromhex(colour[1:]) for colour in colours), strict=True)
    sums = (sum(map(int.__mul__, values, parts)) for values in channels)
    return "#" + bytes(round(total / sum(parts)) for total in sums).hex()


def shade(ink: str, paper: str | None, level: int) -> Colour:
    """Return the ink at a level from 0 to 15, blended with the paper or else translucent."""
    solid = SHADES - 1
    colour = mixed([ink, paper], [level, solid - level]) if paper else ink
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, 255 if paper else 255 * level // solid


def ink_pixels(coverage: bytes) -> bytes:
    """Return palette indices for one ink, two to a byte."""
    return bytes.fromhex(coverage.translate(shade_digits()).decode())


def strand_pixels(coverages: Sequence[bytes]) -> bytes:
    """Return palette indices, one to a byte, from each strand's coverage."""
    # The index is the first shade of the nearest mixture, plus the shade for all the ink together.
    # To find the mixture by table, each strand's coverage becomes one digit of a number in base 5.
    # For example, coverages (8, 8, 0) total 16, which is shade 15. In quarters they are (2, 2, 0),
    # or 2 + 2·5 = 12, and entry 12 of `first_shades` is where that half-and-half mixture starts.
    total = summed(coverages).translate(shade_numbers())
    digits = [coverage.translate(quarters(5**i)) for i, coverage in enumerate(coverages)]
    return summed([total, summed(digits).translate(first_shades())])


def summed(images: Sequence[bytes]) -> bytes:
    """Add images pixel by pixel, as big integers. No pixel's sum may exceed 255."""
    return sum(map(int.from_bytes, images)).to_bytes(len(images[0]))


@cache
def shade_numbers() -> bytes:
    """Return the table from coverage to shade."""
    return bytes(round(min(count, FULL) * (SHADES - 1) / FULL) for count in range(256))


@cache
def shade_digits() -> bytes:
    """Return the table from coverage to shade, as a hexadecimal digit."""
    return "".join(f"{level:x}" for level in shade_numbers()).encode()


@cache
def quarters(weight: int) -> bytes:
    """Return the table from coverage to quarters (rounded up), times a base 5 digit's weight."""
    return bytes(weight * ceil(4 * min(count, FULL) / FULL) for count in range(256))


@cache
def first_shades() -> bytes:
    """Return the table from three such digits to the first palette index of the nearest mixture."""

    def nearest(number: int) -> int:
        parts = [number // 5**i % 5 for i in range(3)]
        # Compare the proportions part / sum(parts) and share / 4, multiplied out to whole numbers.
        errors = [
            sum(abs(4 * part - share * sum(parts)) for part, share in zip(parts, m, strict=True))
            for m in mixtures()
        ]
        return errors.index(min(errors))

    return bytes(SHADES * nearest(number) for number in range(256))
