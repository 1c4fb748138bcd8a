"""Sheets of paper and screens, as people name them."""

import re
from typing import NamedTuple

from clew.drawing.length import Length, by, parse_length, unit_in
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


class Page(NamedTuple):
    """Both sides are in one unit."""

    width: Length
    height: Length

    @property
    def landscape(self) -> "Page":
        return self if self.width.amount >= self.height.amount else Page(self.height, self.width)

    @property
    def shorter_side(self) -> Length:
        return self.landscape.height

    def __str__(self) -> str:
        return by(*self)


def parse_page(text: str) -> Page:
    """`A3`, `A3 landscape`, `1920x1080` or `30 × 40 cm`. Raises a ValueError that gives the cause."""
    name, _, way_up = text.rpartition(" ")
    if way_up.lower() in ("landscape", "portrait"):
        wide = parse_page(name.strip(" ,")).landscape
        return wide if way_up.lower() == "landscape" else Page(wide.height, wide.width)
    sides = re.split(r"(?<!p)x|[×*]|by", NAMED.get(text.title(), text).lower())
    if len(sides) != 2:
        raise ValueError(f"{quoted(text)} is not")
    unit = unit_in(sides[1]) or unit_in(sides[0]) or "px"
    width, height = (parse_length(side.strip(), unit) for side in sides)
    return Page(width, Length(height.to(width.unit), width.unit))
