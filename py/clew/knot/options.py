"""The knot's options. Each is declared once, with its name, label, default, help and parser.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *challenge* is the Code Golf challenge that the knot comes from, which fixes the
sizes in its default picture. A *strand* is a third of the ribbon's length, and each may have its
own colour. For a 3D printer, a *rope* is a round tube, and a *relief* is a raised ribbon, which may
stand on a disc called its *base*.

The page's form, the command and the error messages are built from these declarations. Each option
is parsed alone here, and `reading.py` checks them together.

To add an option:
- Declare it here, and list it in `FIELDS`.
- Add it to the `fields` of each style that takes it, in `styles.py`.
- Give `design.Look` a field of the same name, from which the drawing code reads it.
- Give `knot.render` a keyword for it, and `templates/knot.html` an input.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import partial
from typing import Any

from clew.drawing.colour import COLOURS, parse_colour
from clew.drawing.length import LENGTHS, Length, parse_length, unit_in
from clew.drawing.lettering import font
from clew.drawing.page import PAGES, Page, parse_page
from clew.errors import quoted
from clew.parameters import Choice, Typed, Whole

LIGHTEST, HEAVIEST = 0.25, 2
"""The range of the line weight, as multiples of the challenge's."""
NARROWEST, WIDEST = 0.5, 2
"""The range of the ribbon's width, as multiples of the challenge's."""
MOST_CHARACTERS, MOST_LINES = 80, 3
"""The limits of an inscription. Line breaks do not count as characters."""
THINNEST_BASE, THICKEST_BASE = Length(0.2, "mm"), Length(50, "mm")
AS_LETTERED = str.maketrans("❤♡\u2010\u2011", "♥♥--", "\ufe0f\u200b\u00ad\ufeff")
"""Replaces other hearts and hyphens with the typeface's own, and drops invisible characters."""


class DefaultText(str):
    """A default value that can be told apart from the same text typed by the user.

    The cut style draws in red by default, but must use black if the user asks for black.
    """


def parse_colour_or_none(text: str) -> str | None:
    """Return the colour as `#rrggbb`, or None for "none" or "transparent"."""
    return None if text.lower() in ("none", "transparent") else parse_colour(text)


def parse_base(text: str) -> Length | None:
    """Return the thickness of a relief's base, or None for no base."""
    if text.lower() in ("", "none", "0"):
        return None
    base = parse_length(text, smallest=0)
    if not base.physical:
        raise ValueError(f"{quoted(text)} {'is in pixels' if unit_in(text) else 'has no unit'}")
    if base.amount and not THINNEST_BASE.amount <= base.to("mm") <= THICKEST_BASE.amount:
        raise ValueError(f"{quoted(text)} is outside that")
    return base if base.amount else None


def parse_strands(text: str) -> tuple[str, str, str] | None:
    """Return three colours from a list such as "navy, teal, #b8281e", or None for empty text."""
    words = re.findall(r"rgb\([^)]*\)|[^,;\s][^,;]*", text.lower())
    if len(words) == 1:  # With no commas, spaces separate the colours.
        words = text.split()
    if not words:
        return None
    if len(words) != 3:
        raise ValueError(f"{quoted(text)} has {len(words)}")
    first, second, third = (parse_colour(word.strip()) for word in words)
    return first, second, third


def parse_multiple(low: float, high: float, text: str) -> float:
    """Return a number from `low` to `high`. A comma is accepted as the decimal point."""
    if not re.fullmatch(r"[0-9]*[.,]?[0-9]+", text):
        raise ValueError(f"{quoted(text)} is not")
    if not low <= (number := float(text.replace(",", "."))) <= high:
        raise ValueError(f"{quoted(text)} is outside that")
    return number


def parse_inscription(text: str) -> tuple[str, ...]:
    r"""Return the lines of an inscription, without blank ones. A typed `\n` also ends a line."""
    text = unicodedata.normalize("NFC", text).translate(AS_LETTERED).replace(r"\n", "\n")
    lines = tuple(" ".join(words) for line in text.splitlines() if (words := line.split()))
    characters = "".join(lines)
    if len(lines) > MOST_LINES:
        raise ValueError(f"this has {len(lines)} lines")
    if len(characters) > MOST_CHARACTERS:
        raise ValueError(f"this has {len(characters)} characters")
    if missing := next((it for it in characters if it not in font().glyphs), None):
        raise ValueError(f"the typeface has no {quoted(missing)} (U+{ord(missing):04X})")
    return lines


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
    DefaultText("#000000"),
    "The colour of the lines (in the cut style, red by default)",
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
    "A colour for each strand, or for each pen",
    "three colours, such as navy, teal, #b8281e",
    parse_strands,
)
WEIGHT = Typed(
    "weight",
    "Line weight",
    "1",
    "How thick the lines are",
    f"a number from {LIGHTEST} to {HEAVIEST}",
    partial(parse_multiple, LIGHTEST, HEAVIEST),
)
RIBBON = Typed(
    "ribbon",
    "Ribbon width",
    "1",
    "How wide the ribbon is, as a multiple of the challenge's",
    f"a number from {NARROWEST} to {WIDEST}",
    partial(parse_multiple, NARROWEST, WIDEST),
)
TEXT = Typed(
    "text",
    "Inscription",
    "",
    "A name or a date, set in the central opening or below the knot on a page",
    f"up to {MOST_CHARACTERS} Latin, Greek or Cyrillic characters on up to {MOST_LINES} lines",
    parse_inscription,
)
SIZE: Typed[Length | None] = Typed(
    "size",
    "Size",
    "",
    "The width of the picture, or of the knot on a page",
    LENGTHS,
    lambda text: parse_length(text) if text else None,
)
PAGE: Typed[Page | None] = Typed(
    "page",
    "Page",
    "",
    "A page on which to centre the knot",
    PAGES,
    lambda text: parse_page(text) if text else None,
)
ORIENTATION = Choice(
    "orientation",
    "Orientation",
    {"usual": "Portrait", "landscape": "Landscape"},
    "usual",
    "Which way up the page is",
)
MARGIN: Typed[Length | None] = Typed(
    "margin",
    "Margin",
    "",
    "The least space around the knot (by default, 8% of the page)",
    "a number with px, mm, cm, m or in",
    lambda text: parse_length(text, smallest=0) if text else None,
)
BASE: Typed[Length | None] = Typed(
    "base",
    "Base",
    "",
    "The thickness of a disc under a relief",
    f"a thickness from {THINNEST_BASE} to {THICKEST_BASE}",
    parse_base,
)
FIELDS = (
    SIZE,
    PAGE,
    ORIENTATION,
    MARGIN,
    BASE,
    RIBBON,
    TEXT,
    INK,
    PAPER,
    FILL,
    STRANDS,
    WEIGHT,
    WEAVE,
)
"""Every option that a style may take, in the order of the command's help."""
FLAGS = {"landscape": ORIENTATION, "mirror": WEAVE}
"""Options that the command and the library offer as a flag, by the flag's name."""


def flags_to_options(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Replace each flag with its option, so that `mirror=True` becomes `weave="mirror"`."""
    choices = {name: value for name, value in arguments.items() if name not in FLAGS}
    return choices | {field.name: flag for flag, field in FLAGS.items() if arguments.get(flag)}
