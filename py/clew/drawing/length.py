"""Lengths in pixels, millimetres or inches: parsing, converting and printing.

People type a length to say how large a picture or a page should be, as in `800px` or `10,5 cm`.
"""

import re
from dataclasses import dataclass
from math import floor

from clew.errors import quoted

PER_INCH = {"px": 96, "mm": 25.4, "in": 1, "pt": 72}
"""Points are only for converting to and from PDF's unit. They are never typed or printed."""
DECIMALS = {"px": 1, "mm": 1, "in": 2}
"""The decimal places that are shown for each unit."""
UNITS = {
    **dict.fromkeys(("", "px", "pixels"), (1, "px")),
    "mm": (1, "mm"),
    "cm": (10, "mm"),
    "m": (1000, "mm"),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), (1, "in")),
}
"""Each unit that may be typed, as a multiple of a unit that `Length` uses."""
LENGTH_PATTERN = re.compile(
    r"\+?([0-9]*[.,]?[0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+(?:\.[0-9]+)?) ?([a-z]*|[\"”″])"
)


@dataclass(frozen=True)
class Length:
    """An amount in one of the units of `PER_INCH`."""

    amount: float
    unit: str

    @property
    def physical(self) -> bool:
        """Whether it is a length on paper, and not in pixels."""
        return self.unit != "px"

    def to(self, unit: str) -> float:
        """Return the amount in another unit."""
        if unit == self.unit:
            return self.amount
        return self.amount * PER_INCH[unit] / PER_INCH[self.unit]

    def converted(self, unit: str) -> "Length":
        """Return the same length in another unit."""
        return Length(self.to(unit), unit)

    @property
    def rounded_down(self) -> "Length":
        """The length rounded down to the decimals shown, so that a printed limit is itself allowed."""
        steps = 10 ** DECIMALS[self.unit]
        return Length(floor(self.amount * steps) / steps, self.unit)

    @property
    def digits(self) -> str:
        """The amount as text. Only pixels get commas, since 3,496 mm could be read as a decimal."""
        commas = "" if self.physical else ","
        return f"{self.amount:{commas}.{DECIMALS[self.unit]}f}".rstrip("0").rstrip(".")

    def __str__(self) -> str:
        return f"{self.digits} {self.unit}"


def format_size(*sides: Length) -> str:
    """Format sides that share a unit, as in "210 × 297 mm"."""
    return f"{' × '.join(side.digits for side in sides)} {sides[0].unit}"


SMALLEST, LARGEST = 8, 1_000_000
"""The limits of a length, in pixels at 96 to the inch."""
LENGTHS = "a number with px, mm, cm, m or in, from 8 px (3 mm) to 1,000,000 px (264 m)"
"""What is accepted, for help and error messages."""


def parse_length(text: str, bare_unit: str = "px", smallest: float = SMALLEST) -> Length:
    """Parse `800px`, `800`, `100 mm`, `10,5cm` or `4in`. A plain number is in `bare_unit`.

    Raises a ValueError whose message completes the sentence "Size must be …:".
    """
    found = LENGTH_PATTERN.fullmatch(" ".join(text.lower().split()))
    if not found:
        raise ValueError(f"{quoted(text)} is not")
    written_unit = found[2] or bare_unit
    if written_unit not in UNITS:
        raise ValueError(f"{quoted(written_unit)} is not one of those units")
    times, unit = UNITS[written_unit]
    length = Length(times * amount_in(found[1], unit), unit)
    if length.to("px") < smallest:
        raise ValueError(f"{quoted(text)} is too small")
    if length.to("px") > LARGEST:
        raise ValueError(f"{quoted(text)} is too large")
    return length


def unit_in(text: str) -> str:
    """Return the unit as it was typed, or "" if there is none."""
    found = LENGTH_PATTERN.fullmatch(" ".join(text.lower().split()))
    return found[2] if found else ""


def amount_in(digits: str, unit: str) -> float:
    """Parse a number in which a comma may separate thousands or decimals.

    "1,500" could be either, and is refused, except in pixels, which never have three decimals.
    "0,500" can only be a half.
    """
    if re.fullmatch("0*,[0-9]+", digits) or not re.search(r"[, ][0-9]{3}(\.|$)", digits):
        return float(digits.replace(",", "."))
    if re.fullmatch(r"[0-9]*,[0-9]{3}", digits) and unit != "px":
        raise ValueError(f"the comma in {quoted(digits)} could be read two ways")
    return float(re.sub("[, ]", "", digits))
