"""The knot's options, each as it is read alone."""

import re
from collections.abc import Mapping
from typing import Any

from clew.drawing.colour import COLOURS, parse_colour
from clew.drawing.length import LENGTHS, Length, parse_length, unit_in
from clew.drawing.page import PAGES, Page, parse_page
from clew.errors import quoted
from clew.parameters import Choice, Typed, Whole

LIGHTEST, HEAVIEST = 0.25, 2
THINNEST_BASE, THICKEST_BASE = Length(0.2, "mm"), Length(50, "mm")


class Unchosen(str):
    """A default that can be told from the same text chosen on purpose."""


def parse_colour_or_none(text: str) -> str | None:
    return None if text.lower() in ("none", "transparent") else parse_colour(text)


def parse_base(text: str) -> Length | None:
    if text.lower() in ("", "none", "0"):
        return None
    base = parse_length(text, smallest=0)
    if not base.physical:
        raise ValueError(f"{quoted(text)} {'is in pixels' if unit_in(text) else 'has no unit'}")
    if base.amount and not THINNEST_BASE.amount <= base.to("mm") <= THICKEST_BASE.amount:
        raise ValueError(f"{quoted(text)} is outside that")
    return base if base.amount else None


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
WEAVE = Choice(
    "weave", "Weave", {"usual": "Usual", "mirror": "Mirror"}, "usual", "Which ribbon goes over"
)
INK = Typed(
    "ink",
    "Ink",
    Unchosen("#000000"),
    "The colour of the lines, or red to cut",
    COLOURS,
    parse_colour,
)
PAPER: Typed[str | None] = Typed(
    "paper",
    "Paper",
    "#ffffff",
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
    "size",
    "Size",
    "",
    "The width, if not the challenge's own",
    LENGTHS,
    lambda text: parse_length(text) if text else None,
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
BASE: Typed[Length | None] = Typed(
    "base",
    "Base",
    "",
    "Stand a relief on a disc this thick",
    f"a thickness from {THINNEST_BASE} to {THICKEST_BASE}",
    parse_base,
)
FIELDS = SIZE, PAGE, ORIENTATION, MARGIN, BASE, INK, PAPER, FILL, STRANDS, WEIGHT, WEAVE
"""All that a style may take. The command, the bridge and the reading of a design follow this."""
FLAGS = {"landscape": ORIENTATION, "mirror": WEAVE}
"""Choices that the command and the library make with a flag of that name."""


def with_flags_read(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A function's arguments, with each flag as the choice that it stands for."""
    choices = {name: value for name, value in arguments.items() if name not in FLAGS}
    return choices | {field.name: flag for flag, field in FLAGS.items() if arguments.get(flag)}
