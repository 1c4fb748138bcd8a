"""Page sizes: parses a paper's name such as A4, or a width and height such as 1920x1080."""

import re
from typing import NamedTuple

from clew.drawing.length import Length, format_size, parse_length, unit_in
from clew.errors import quoted

NAMED = {
    "A0": "841x1189mm",
    "A1": "594x841mm",
    "A2": "420x594mm",
    "A3": "297x420mm",
    "A4": "210x297mm",
    "A5": "148x210mm",
    "A6": "105x148mm",
    "Letter": "8.5x11in",
    "Legal": "8.5x14in",
    "Tabloid": "11x17in",
}
PAGES = "A0 to A6, Letter, Legal, Tabloid, or a width by a height such as 1920x1080 or 300x400mm"
"""What is accepted, for help and error messages."""


class Page(NamedTuple):
    """The size of a sheet of paper or a screen. Both sides have the same unit."""

    width: Length
    height: Length

    @property
    def landscape(self) -> "Page":
        return self if self.width.amount >= self.height.amount else Page(self.height, self.width)

    def __str__(self) -> str:
        return format_size(*self)


def parse_page(text: str) -> Page:
    """Parse `A3`, `A3 landscape`, `1920x1080` or `30 × 40 cm`.

    Raises a ValueError whose message completes the sentence "Page must be …:".
    """
    name, _, way_up = text.rpartition(" ")
    if way_up.lower() in ("landscape", "portrait"):
        wide = parse_page(name.strip(" ,")).landscape
        return wide if way_up.lower() == "landscape" else Page(wide.height, wide.width)
    # Split at "x", "×", "*" or "by", but not at the x of "px".
    sides = re.split(r"(?<!p)x|[×*]|by", NAMED.get(text.title(), text).lower())
    if len(sides) != 2:
        raise ValueError(f"{quoted(text)} is not")
    unit = unit_in(sides[1]) or unit_in(sides[0]) or "px"
    width, height = (parse_length(side.strip(), unit) for side in sides)
    return Page(width, Length(height.to(width.unit), width.unit))
