"""Page sizes: parses a paper's name such as A4, or a width and height such as 1920x1080."""

import re
from itertools import pairwise
from typing import NamedTuple

from clew.drawing.length import Length, format_size, parse_length, unit_in
from clew.errors import quoted

A_SIDES = 1189, 841, 594, 420, 297, 210, 148, 105
"""In millimetres. A0 is 841 × 1189, and each paper's width is the height of the next."""
A_PAPERS = {f"A{n}": f"{width}x{height}mm" for n, (height, width) in enumerate(pairwise(A_SIDES))}
NAMED = A_PAPERS | {"Letter": "8.5x11in", "Legal": "8.5x14in", "Tabloid": "11x17in"}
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
    return Page(width, height.converted(width.unit))
