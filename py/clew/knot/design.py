"""All that can be chosen about a knot's picture."""

from dataclasses import dataclass

from clew.drawing.colour import COLOURS, contrast, parse_colour
from clew.drawing.length import LENGTHS, Length, parse_length
from clew.drawing.palette import BLUE, GREEN, THREAD
from clew.errors import InputError
from clew.knot.look import PLAIN, Look
from clew.parameters import Choice, Typed, Whole

DEGREE = Whole(
    "degree",
    "Degree",
    2,
    12,
    4,
    "How many times the triangle is divided",
    too_low="is too small. Degree 0 is a circle and 1 a trefoil, which do not follow the pattern",
    too_high="is past what SVG and PDF, the formats that go furthest, can show",
)
INK = Typed("ink", "Ink", PLAIN.ink, "The colour of the borders", COLOURS, parse_colour)
PAPER: Typed[str | None] = Typed(
    "paper",
    "Paper",
    str(PLAIN.paper),
    "The colour behind the knot",
    f"none, or {COLOURS}",
    lambda text: None if text.lower() in ("none", "transparent") else parse_colour(text),
)
SIZE: Typed[Length | None] = Typed(
    "size",
    "Size",
    "",
    "The width, if not the challenge's own",
    LENGTHS,
    lambda text: parse_length(text) if text else None,
)
STYLE = Choice(
    "style",
    "Style",
    {"ribbon": "Ribbon", "strands": "Three strands", "cut": "To cut"},
    "ribbon",
    "How the knot is drawn",
)
WEAVE = Choice(
    "weave", "Weave", {"usual": "Usual", "mirror": "Mirror"}, "usual", "Which ribbon goes over"
)

STRAND_COLOURS = (THREAD, BLUE, GREEN), ("#ff7a68", "#6fb1e4", "#74c491")
"""For light paper, and for dark."""
LEAST_CONTRAST = 2
HIGHEST_CUT = 6
PRESETS = {
    "Plain": (PLAIN.ink, PLAIN.paper),
    "Thread": (THREAD, "#f7f1e4"),
    "Blueprint": ("#eaf2ff", "#173a6b"),
    "Gilt": ("#e2b659", "#17130f"),
    "Clear": (PLAIN.ink, "none"),
}
"""Ink and paper."""


@dataclass(frozen=True)
class Design:
    degree: int
    look: Look = PLAIN
    style: str = STYLE.default
    size: Length | None = None


def read_design(
    degree: int | str,
    *,
    size: str = SIZE.default,
    ink: str = INK.default,
    paper: str = PAPER.default,
    style: str = STYLE.default,
    weave: str = WEAVE.default,
) -> Design:
    degree, style, sheet = DEGREE.read(degree), STYLE.read(style), PAPER.read(paper)
    if style == "cut" and degree > HIGHEST_CUT:
        message = f"The cut style goes up to degree {HIGHEST_CUT}. The ribbon style goes up to 12."
        raise InputError(message, DEGREE.name)
    strands = max(STRAND_COLOURS, key=lambda inks: least_contrast(inks, sheet or "#ffffff"))
    mirror = WEAVE.read(weave) == "mirror"
    look = Look(INK.read(ink), sheet, strands if style == "strands" else None, mirror)
    return Design(degree, look, style, SIZE.read(size))


def weave_of(mirror: bool) -> str:
    """The weave that the library's `mirror` and the command's `--mirror` name."""
    return "mirror" if mirror else WEAVE.default


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    return min(contrast(ink, paper) for ink in inks)


def hard_to_see(look: Look) -> bool:
    inks = look.strands or (look.ink,)
    return look.paper is not None and least_contrast(inks, look.paper) < LEAST_CONTRAST
