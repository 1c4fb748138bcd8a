"""Sizes on screen and on paper."""

import re
from dataclasses import dataclass
from math import floor

from clew.errors import quoted

PER_INCH = {"px": 96, "mm": 25.4, "in": 1, "pt": 72}
PLACES = {"px": 1, "mm": 1, "in": 2}
UNITS = {
    **dict.fromkeys(("", "px", "pixels"), (1, "px")),
    "mm": (1, "mm"),
    "cm": (10, "mm"),
    "m": (1000, "mm"),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), (1, "in")),
}
"""What may be written, as so many of a unit that we keep."""
MEASURE = re.compile(
    r"\+?([0-9]*[.,]?[0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+(?:\.[0-9]+)?) ?([a-z]*|[\"”″])"
)


@dataclass(frozen=True)
class Length:
    amount: float
    unit: str

    @property
    def physical(self) -> bool:
        return self.unit != "px"

    def to(self, unit: str) -> float:
        return (
            self.amount if unit == self.unit else self.amount * PER_INCH[unit] / PER_INCH[self.unit]
        )

    @property
    def rounded_down(self) -> "Length":
        """To what can be written, for a limit that must not be passed."""
        steps = 10 ** PLACES[self.unit]
        return Length(floor(self.amount * steps) / steps, self.unit)

    @property
    def digits(self) -> str:
        """Only pixels have commas. In 3,496 mm, one could be read as a decimal point."""
        commas = "" if self.physical else ","
        return f"{self.amount:{commas}.{PLACES[self.unit]}f}".rstrip("0").rstrip(".")

    def __str__(self) -> str:
        return f"{self.digits} {self.unit}"


def by(*sides: Length) -> str:
    """Sides that have one unit, as in 210 × 297 mm."""
    return f"{' × '.join(side.digits for side in sides)} {sides[0].unit}"


SMALLEST, LARGEST = 8, 1_000_000
"""Pixels, at 96 to the inch."""
LENGTHS = "a number with px, mm, cm, m or in, from 8 px (3 mm) to 1,000,000 px (264 m)"


def parse_length(text: str, bare_unit: str = "px", smallest: float = SMALLEST) -> Length:
    """`800px`, `800`, `100 mm`, `10,5cm` or `4in`. Raises a ValueError that gives the cause."""
    found = MEASURE.fullmatch(" ".join(text.lower().split()))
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
    """The unit of a length, as it is written."""
    found = MEASURE.fullmatch(" ".join(text.lower().split()))
    return found[2] if found else ""


def amount_in(digits: str, unit: str) -> float:
    """A comma stands between thousands, or before decimals. Pixels have no thousandths."""
    if not re.search(r"[, ][0-9]{3}(\.|$)", digits):
        return float(digits.replace(",", "."))
    if re.fullmatch(r"[0-9]*,[0-9]{3}", digits) and unit != "px":
        raise ValueError(f"the comma in {quoted(digits)} could be read two ways")
    return float(re.sub("[, ]", "", digits))
