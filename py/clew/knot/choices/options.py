"""The knot's options, each as it is read alone."""

import re
from typing import NamedTuple

from clew.drawing.colour import COLOURS, parse_colour
from clew.drawing.length import LENGTHS, Length, parse_length
from clew.drawing.page import PAGES, Page, parse_page
from clew.errors import quoted
from clew.knot.choices.colouring import PLAIN
from clew.parameters import Choice, Typed, Whole


class Style(NamedTuple):
    title: str
    formats: tuple[str, ...]
    highest_degree: int = 12
    is_painted: bool = False
    """Whether it is a picture, with paper, a fill and a weight, as against lines or a solid."""

    @property
    def is_solid(self) -> bool:
        return "stl" in self.formats


STYLES = {
    "ribbon": Style("Ribbon", ("svg", "pdf", "png"), is_painted=True),
    "strands": Style("Three strands", ("svg", "pdf", "png"), is_painted=True),
    "cut": Style("To cut", ("svg", "pdf", "dxf"), 6),
    "plot": Style("To plot", ("svg", "pdf"), 6),
    "rope": Style("Rope", ("stl",), 6),
    "relief": Style("Relief", ("stl",), 6),
}
LIGHTEST, HEAVIEST = 0.25, 2


class Unchosen(str):
    """A default that can be told from the same text chosen on purpose."""


def parse_colour_or_none(text: str) -> str | None:
    return None if text.lower() in ("none", "transparent") else parse_colour(text)


def parse_size(text: str) -> Length | None:
    try:
        return parse_length(text) if text else None
    except ValueError as flaw:
        try:
            parse_page(text)
        except ValueError:
            raise flaw from None
        raise ValueError(
            f"{quoted(text)} is a page. Give it as --page, or choose Poster or Wallpaper"
        ) from None


def parse_strands(text: str) -> tuple[str, str, str] | None:
    words = re.findall(r"rgb\([^)]*\)|[^,;\s][^,;]*", text.lower())
    if len(words) == 1:  # With no commas, spaces part them.
        words = text.split()
    if not words:
        return None
    if len(words) != 3:
        raise ValueError(f"{quoted(text)} has {len(words)}")
    first, second, third = (parse_colour(word.strip()) for word in words)
    return first, second, third


def parse_weight(text: str) -> float:
    if not re.fullmatch(r"[0-9]*[.,]?[0-9]+", text):
        raise ValueError(f"{quoted(text)} is not")
    if not LIGHTEST <= (weight := float(text.replace(",", "."))) <= HEAVIEST:
        raise ValueError(f"{quoted(text)} is outside that")
    return weight


DEGREE = Whole(
    "degree",
    "Degree",
    2,
    12,
    4,
    "How many times the triangle is divided",
    too_low="is too small. Degree 0 is a circle and 1 a trefoil, which do not follow the pattern",
    too_high="is too high even for SVG and PDF",
)
STYLE = Choice(
    "style",
    "Style",
    {name: it.title for name, it in STYLES.items()},
    "ribbon",
    "How the knot is made",
)
WEAVE = Choice(
    "weave", "Weave", {"usual": "Usual", "mirror": "Mirror"}, "usual", "Which ribbon goes over"
)
INK = Typed(
    "ink",
    "Ink",
    Unchosen(PLAIN.ink),
    "The colour of the lines, or red to cut",
    COLOURS,
    parse_colour,
)
PAPER: Typed[str | None] = Typed(
    "paper",
    "Paper",
    str(PLAIN.paper),
    "The colour behind the knot",
    f"none, or {COLOURS}",
    parse_colour_or_none,
)
FILL: Typed[str | None] = Typed(
    "fill",
    "Fill",
    "none",
    "The colour of the ribbon's middle",
    f"none, or {COLOURS}",
    lambda text: parse_colour_or_none(text or "none"),
)
STRANDS: Typed[tuple[str, str, str] | None] = Typed(
    "strands",
    "Strands",
    "",
    "The strands' own colours, or pens",
    "three colours, such as navy, teal, #b8281e",
    parse_strands,
)
WEIGHT = Typed(
    "weight",
    "Line weight",
    "1",
    "How thick the lines are",
    f"a number from {LIGHTEST} to {HEAVIEST}",
    parse_weight,
)
SIZE: Typed[Length | None] = Typed(
    "size", "Size", "", "The width, if not the challenge's own", LENGTHS, parse_size
)
PAGE: Typed[Page | None] = Typed(
    "page",
    "Page",
    "",
    "Centre the knot on this",
    PAGES,
    lambda text: parse_page(text) if text else None,
)
ORIENTATION = Choice(
    "orientation",
    "Way up",
    {"usual": "Usual", "landscape": "Landscape"},
    "usual",
    "Which way up the page is",
)
MARGIN: Typed[Length | None] = Typed(
    "margin",
    "Margin",
    "",
    "The least room around the knot, if not 8% of the page",
    "a number with px, mm, cm, m or in",
    lambda text: parse_length(text, smallest=0) if text else None,
)
