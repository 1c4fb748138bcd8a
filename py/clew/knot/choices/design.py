"""A knot's options read together, as one design."""

from dataclasses import dataclass

from clew.drawing.colour import contrast
from clew.drawing.length import Length, unit_in
from clew.drawing.page import Page
from clew.drawing.palette import BLUE, DARK, THREAD
from clew.errors import InputError
from clew.knot.choices.colouring import PLAIN, Look
from clew.knot.choices.options import (
    DEGREE,
    FILL,
    INK,
    MARGIN,
    ORIENTATION,
    PAGE,
    PAPER,
    SIZE,
    STRANDS,
    STYLE,
    STYLES,
    WEAVE,
    WEIGHT,
    Style,
    Unchosen,
)
from clew.parameters import tidy

STRAND_COLOURS = (THREAD, BLUE, "#3d7d54"), (DARK.thread, DARK.blue, DARK.green)
"""For light paper, and for dark."""
CUTTING_RED = "#ff0000"
LEAST_CONTRAST = 2
USUAL_MARGIN = 0.08
"""As a share of the page's shorter side."""
USUAL_SOLID = Length(100, "mm")


@dataclass(frozen=True)
class Design:
    degree: int
    look: Look = PLAIN
    style: str = STYLE.default
    size: Length | None = None
    """The width of the file or, on a page, of the knot."""
    page: Page | None = None
    margin: float = 0
    """In the page's unit."""


def read_design(
    degree: int | str,
    *,
    size: str = SIZE.default,
    ink: str = INK.default,
    paper: str = PAPER.default,
    style: str = STYLE.default,
    weave: str = WEAVE.default,
    fill: str = FILL.default,
    strands: str = STRANDS.default,
    weight: float | str = WEIGHT.default,
    page: str = PAGE.default,
    orientation: str = ORIENTATION.default,
    margin: str = MARGIN.default,
) -> Design:
    degree, style, colours = DEGREE.read(degree), STYLE.read(style), STRANDS.read(strands)
    kind = STYLES[style]
    if degree > kind.highest_degree:
        highest = kind.highest_degree
        message = f"The {style} style goes up to degree {highest}. A picture goes up to 12."
        raise InputError(message, DEGREE.name)
    if colours and style not in ("ribbon", "strands", "plot"):
        raise InputError(f"The {style} style has no colours for its strands.", STRANDS.name)
    background = PAPER.read(paper)
    if style == "strands" and not colours:
        colours = max(
            STRAND_COLOURS, key=lambda inks: least_contrast(inks, background or "#ffffff")
        )
    look = Look(
        ink=CUTTING_RED if style == "cut" and isinstance(ink, Unchosen) else INK.read(ink),
        paper=background if kind.is_painted else None,
        strands=colours,
        mirror=WEAVE.read(weave) == "mirror",
        fill=FILL.read(fill),
        weight=WEIGHT.read(str(weight)),
    )
    if not kind.is_painted and (look.fill or look.weight != 1):
        field = FILL if look.fill else WEIGHT
        raise InputError(
            f"{field.label} is for the ribbon and strands styles, not {style}.", field.name
        )
    sheet = read_page(page, orientation, kind)
    return Design(degree, look, style, read_size(size, kind), sheet, read_margin(margin, sheet))


def read_size(text: str, style: Style) -> Length | None:
    size = SIZE.read(text)
    if not style.is_solid:
        return size
    if size and not size.physical:
        raise InputError("A 3D print needs a size in mm, cm or in, such as 100mm.", SIZE.name)
    return size or USUAL_SOLID


def read_page(text: str, orientation: str, style: Style) -> Page | None:
    page, is_turned = PAGE.read(text), ORIENTATION.read(orientation) == "landscape"
    if page and style.is_solid:
        raise InputError("A 3D print has no page. Give its size, such as 100mm.", PAGE.name)
    if is_turned and not page:
        raise InputError("Landscape needs a page, such as A4.", PAGE.name)
    return page.landscape if page and is_turned else page


def read_margin(text: str, page: Page | None) -> float:
    margin = MARGIN.read(text)
    if page is None:
        if margin:
            raise InputError("A margin needs a page, such as A4.", MARGIN.name)
        return 0
    side = page.shorter_side
    if margin is None:
        return USUAL_MARGIN * side.amount
    if side.physical and margin.amount and not unit_in(tidy(str(text))):
        raise InputError(
            f"On paper a margin needs its unit, as in {margin.amount:g}mm.", MARGIN.name
        )
    widest = Length(0.45 * side.amount, side.unit)
    if margin.to(side.unit) > widest.amount:
        message = (
            f"A margin of {margin} leaves no room on a page of {page}. Up to {widest} would work."
        )
        raise InputError(message, MARGIN.name)
    return margin.to(side.unit)


def weave_of(mirror: bool) -> str:
    """The weave that the library's `mirror` and the command's `--mirror` name."""
    return "mirror" if mirror else WEAVE.default


def orientation_of(landscape: bool) -> str:
    return "landscape" if landscape else ORIENTATION.default


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    return min(contrast(ink, paper) for ink in inks)


def hard_to_see(look: Look) -> bool:
    """Whether nothing of the ribbon stands out from the paper."""
    if look.paper is None or (look.fill and contrast(look.fill, look.paper) >= LEAST_CONTRAST):
        return False
    return least_contrast(look.strands or (look.ink,), look.paper) < LEAST_CONTRAST
