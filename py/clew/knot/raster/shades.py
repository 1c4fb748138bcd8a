"""From how much of a pixel is inked to its entry in a palette."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import ceil

from clew.drawing.png import Colour
from clew.knot.design import Look
from clew.knot.raster.masks import SAMPLES

FULL = SAMPLES**2
SHADES = 16
"""From bare paper to solid ink: as many as four bits can tell apart."""

Mixture = tuple[int, ...]
"""Quarters of each strand's colour."""


@cache
def mixtures() -> list[Mixture]:
    """Strands meet only two at a time."""
    return [parts for parts in product(range(5), repeat=3) if sum(parts) == 4 and 0 in parts]


def palette(look: Look) -> list[Colour]:
    """The shades of the ink, or those of each mixture of the strands' colours in turn."""
    inks = (
        [mixed(look.strands, m) for m in mixtures()] if look.strands else [mixed([look.ink], [1])]
    )
    return [shade(ink, look.paper, level) for ink in inks for level in range(SHADES)]


def mixed(colours: Sequence[str], parts: Sequence[int]) -> str:
    channels = zip(*(bytes.fromhex(colour[1:]) for colour in colours), strict=True)
    sums = (sum(map(int.__mul__, values, parts)) for values in channels)
    return "#" + bytes(round(total / sum(parts)) for total in sums).hex()


def shade(ink: str, paper: str | None, level: int) -> Colour:
    solid = SHADES - 1
    colour = mixed([ink, paper], [level, solid - level]) if paper else ink
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue, 255 if paper else 255 * level // solid


def ink_pixels(coverage: bytes) -> bytes:
    """Palette entries, two to a byte."""
    return bytes.fromhex(coverage.translate(shade_digits()).decode())


def strand_pixels(coverages: Sequence[bytes]) -> bytes:
    """Palette entries, one to a byte, from each strand's coverage."""
    total = summed(coverages).translate(shade_numbers())
    digits = [coverage.translate(quarters(5**i)) for i, coverage in enumerate(coverages)]
    return summed([total, summed(digits).translate(first_shades())])


def summed(images: Sequence[bytes]) -> bytes:
    """Adds pixel to pixel, all at once. No sum may pass 255."""
    return sum(map(int.from_bytes, images)).to_bytes(len(images[0]))


@cache
def shade_numbers() -> bytes:
    return bytes(round(min(count, FULL) * (SHADES - 1) / FULL) for count in range(256))


@cache
def shade_digits() -> bytes:
    return "".join(f"{level:x}" for level in shade_numbers()).encode()


@cache
def quarters(weight: int) -> bytes:
    """Coverage in quarters, rounded up, as one digit of a number in base 5."""
    return bytes(weight * ceil(4 * min(count, FULL) / FULL) for count in range(256))


@cache
def first_shades() -> bytes:
    """For each such number, where the shades of the nearest mixture begin."""

    def nearest(number: int) -> int:
        parts = [number // 5**i % 5 for i in range(3)]
        errors = [
            sum(abs(4 * part - share * sum(parts)) for part, share in zip(parts, m, strict=True))
            for m in mixtures()
        ]
        return errors.index(min(errors))

    return bytes(SHADES * nearest(number) for number in range(256))
