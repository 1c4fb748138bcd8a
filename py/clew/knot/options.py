"""The knot's options. Each is declared once, with its name, label, default, help, range and parser.

The page's form, the command and the error messages are built from these declarations. Each option
is parsed alone here, and `reading.py` checks them together. A parser raises a ValueError with the end
of a sentence, as in "Line weight must be a number from 0.25 to 2: “3” is outside that."

To add an option:
- Declare it here, and list it in `FIELDS`.
- Add it to the `fields` of each style that takes it, in `styles.py`.
- Give `design.Look` a field of the same name, from which the drawing code reads it.
- Give `knot.render` a keyword for it, and `templates/knot.html` an input.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from clew.drawing import colour, lettering, page
from clew.drawing.length import LENGTHS, Length, parse_length, unit_in
from clew.errors import quoted
from clew.parameters import Choice, T, Typed, Whole

LIGHTEST, HEAVIEST = 0.25, 2
"""The range of the line weight, as multiples of the default."""
NARROWEST, WIDEST = 0.5, 2
"""The range of the ribbon's width, as multiples of the default."""
MOST_CHARACTERS, MOST_LINES = 80, 3
"""The limits of an inscription. Line breaks do not count as characters."""
THINNEST_BASE, THICKEST_BASE = Length(0.2, "mm"), Length(50, "mm")
RGB = r"rgb\([^)]*\)"
"""Matches a colour such as rgb(1, 2, 3), whose commas and spaces do not separate colours."""
TO_TYPEFACE = str.maketrans("❤♡\u2010\u2011", "♥♥--", "\ufe0f\u200b\u00ad\ufeff")
"""Replaces other hearts and hyphens with the typeface's own, and drops invisible characters."""

# What some options accept, for help and error messages.
TRIPLES = "three colours, such as navy, teal, #b8281e"
MARGINS = "a number with px, mm, cm, m or in"
THICKNESSES = f"a thickness from {THINNEST_BASE} to {THICKEST_BASE}"
TEXTS = f"up to {MOST_CHARACTERS} Latin, Greek or Cyrillic characters on up to {MOST_LINES} lines"


class DefaultText(str):
    """A default value that can be told apart from the same text typed by the user.

    The cut style draws in red by default, but must use black if the user asks for black.
    """


def parse_base(text: str) -> Length | None:
    """Return the thickness of a relief's base, or None for no base."""
    if text.lower() in ("none", "0"):
        return None
    base = parse_length(text, smallest=0)
    if not base.physical:
        raise ValueError(f"{quoted(text)} {'is in pixels' if unit_in(text) else 'has no unit'}")
    if base.amount and not THINNEST_BASE.amount <= base.to("mm") <= THICKEST_BASE.amount:
        raise ValueError(f"{quoted(text)} is outside that")
    return base if base.amount else None


def parse_strands(text: str) -> tuple[str, ...] | None:
    """Return three colours from a list such as "navy, teal, #b8281e", or None if it has none."""
    parts = re.split(f"({RGB})|[,;]", text.lower())
    words = [part for part in parts if part and part.strip()]
    has_separators = re.search("[,;]", re.sub(RGB, "", text.lower()))
    if len(words) < 3 and not has_separators:  # Spaces separate the colours.
        words = re.findall(rf"{RGB}|\S+", text.lower())
    if words and len(words) != 3:
        raise ValueError(f"{quoted(text)} has {len(words)}")
    return tuple(colour.parse_colour(word.strip()) for word in words) or None


def parse_inscription(text: str) -> tuple[str, ...]:
    r"""Return the lines of an inscription, without blank ones. A typed `\n` also ends a line."""
    text = unicodedata.normalize("NFC", text).translate(TO_TYPEFACE).replace(r"\n", "\n")
    lines = tuple(" ".join(words) for line in text.splitlines() if (words := line.split()))
    characters = "".join(lines)
    if len(lines) > MOST_LINES:
        raise ValueError(f"this has {len(lines)} lines")
    if len(characters) > MOST_CHARACTERS:
        raise ValueError(f"this has {len(characters)} characters")
    if missing := next((char for char in characters if char not in lettering.font().glyphs), None):
        raise ValueError(f"the typeface has no {quoted(missing)} (U+{ord(missing):04X})")
    return lines


def optional(name: str, help: str, range: str, parse: Callable[[str], T]) -> Typed[T | None]:
    """Declare an option that is blank by default, and whose value is then None."""
    return Typed(name, name.title(), "", help, range, lambda text: parse(text) if text else None)


def multiple(name: str, label: str, help: str, low: float, high: float) -> Typed[float]:
    """Declare an option that is a number from `low` to `high`, and 1 by default."""

    def parse(text: str) -> float:
        if not re.fullmatch(r"[0-9]*[.,]?[0-9]+", text):
            raise ValueError(f"{quoted(text)} is not")
        if not low <= (number := float(text.replace(",", "."))) <= high:
            raise ValueError(f"{quoted(text)} is outside that")
        return number

    return Typed(name, label, "1", help, f"a number from {low} to {high}", parse)


def colour_or_none(name: str, default: str, help: str) -> Typed[str | None]:
    """Declare an option whose value is `#rrggbb`, or None for "none" or "transparent".

    It may be left blank only if its default is "none".
    """

    def parse(text: str) -> str | None:
        is_none = text.lower() in ("none", "transparent") or (not text and default == "none")
        return None if is_none else colour.parse_colour(text)

    return Typed(name, name.title(), default, help, f"none, or {colour.COLOURS}", parse)


DEGREE = Whole(
    "degree",
    "Degree",
    low=2,
    high=12,
    default=4,
    help="How many times the triangle is divided",
    too_low="is too small. Degree 0 is a circle and 1 a trefoil, which do not follow the pattern",
    too_high="is too high even for SVG and PDF",
)
WEAVES = {"usual": "Usual", "mirror": "Mirror"}
WEAVE = Choice("weave", "Weave", WEAVES, "usual", "Which ribbon goes over")
INK_HELP = "The colour of the lines (in the cut style, red by default)"
INK = Typed("ink", "Ink", DefaultText("#000000"), INK_HELP, colour.COLOURS, colour.parse_colour)
PAPER = colour_or_none("paper", "#ffffff", "The colour behind the knot")
FILL = colour_or_none("fill", "none", "The colour of the ribbon's middle")
STRANDS = optional("strands", "A colour for each strand, or for each pen", TRIPLES, parse_strands)
WEIGHT = multiple("weight", "Line weight", "How thick the lines are", LIGHTEST, HEAVIEST)
RIBBON_HELP = "How wide the ribbon is, as a multiple of the challenge's"
RIBBON = multiple("ribbon", "Ribbon width", RIBBON_HELP, NARROWEST, WIDEST)
TEXT_HELP = "A name or a date, set in the central opening or below the knot on a page"
TEXT = Typed("text", "Inscription", "", TEXT_HELP, TEXTS, parse_inscription)
SIZE = optional("size", "The width of the picture, or of the knot on a page", LENGTHS, parse_length)
PAGE = optional("page", "A page on which to centre the knot", page.PAGES, page.parse_page)
WAYS_UP = {"usual": "Portrait", "landscape": "Landscape"}
ORIENTATION = Choice("orientation", "Orientation", WAYS_UP, "usual", "Which way up the page is")
MARGIN_HELP = "The least space around the knot (by default, 8% of the page)"
MARGIN = optional("margin", MARGIN_HELP, MARGINS, lambda text: parse_length(text, smallest=0))
BASE = optional("base", "The thickness of a disc under a relief", THICKNESSES, parse_base)
PAGE_FIELDS = PAGE, ORIENTATION, MARGIN
FLAT_FIELDS = SIZE, *PAGE_FIELDS, RIBBON, TEXT, INK, WEAVE
"""The options of every two-dimensional style."""
FIELDS = SIZE, *PAGE_FIELDS, BASE, RIBBON, TEXT, INK, PAPER, FILL, STRANDS, WEIGHT, WEAVE
"""Every option that a style may take, in the order of the command's help."""
FLAGS = {"landscape": ORIENTATION, "mirror": WEAVE}
"""Options that the command and the library offer as a flag, by the flag's name."""


def flags_to_options(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Replace each flag with its option, so that `mirror=True` becomes `weave="mirror"`."""
    choices = {name: value for name, value in arguments.items() if name not in FLAGS}
    return choices | {field.name: flag for flag, field in FLAGS.items() if arguments.get(flag)}
