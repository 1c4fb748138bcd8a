"""Sizes on screen and on paper."""

import re
from dataclasses import dataclass

from clew.errors import quoted

PER_INCH = {"px": 96, "mm": 25.4, "in": 1, "pt": 72}
PLACES = {"px": 1, "mm": 1, "in": 2}
UNITS = {
    "": "px",
    "px": "px",
    "mm": "mm",
    "cm": "mm",
    "in": "in",
    "inch": "in",
    "inches": "in",
    '"': "in",
}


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

    def __str__(self) -> str:
        return f"{self.amount:,.{PLACES[self.unit]}f}".rstrip("0").rstrip(".") + f" {self.unit}"


SMALLEST, LARGEST = 8, 1_000_000
"""Pixels, at 96 to the inch."""
LENGTHS = "a number with px, mm or in, from 8 px (3 mm) to 1,000,000 px (264 m)"


def parse_length(text: str) -> Length:
    """`800px`, `800`, `100 mm`, `10,5cm` or `4in`. Raises a ValueError that gives the cause."""
    found = re.fullmatch(r"\+?([0-9]*[.,]?[0-9]+) ?([a-z]*|\")", text.lower())
    if not found:
        raise ValueError(f"{quoted(text)} is not")
    digits, unit = found[1], UNITS.get(found[2])
    if not unit:
        raise ValueError(f"{quoted(found[2])} is not one of those units")
    if re.search(r",...$", digits):
        raise ValueError(f"the comma in {quoted(digits)} could be read two ways")
    length = Length(float(digits.replace(",", ".")) * (10 if found[2] == "cm" else 1), unit)
    if not SMALLEST <= length.to("px") <= LARGEST:
        raise ValueError(
            f"{quoted(text)} is too {'small' if length.to('px') < SMALLEST else 'large'}"
        )
    return length
