"""Checks a knot's size, page and margin against each other, and settles their units.

Each `DesignError` names the option at fault, gives the problem a code and a sentence, and lists changes
that might fix it. A `Style` is a way to make the knot: a picture, lines for a cutter or a plotter, or a
solid for a 3D printer.
"""

import re
from collections.abc import Mapping

from clew.drawing.length import Length
from clew.drawing.page import Page, parse_page
from clew.errors import quoted
from clew.knot.options import MARGIN, ORIENTATION, PAGE, SIZE
from clew.knot.problems import ANY_PAGE, NO_UNIT, DesignError, try_size, try_values
from clew.knot.styles import Style
from clew.parameters import tidy

DEFAULT_MARGIN, WIDEST_MARGIN = 0.08, 0.45
"""As fractions of the page's shorter side."""
DEFAULT_SOLID_SIZE = Length(100, "mm")
BARE_NUMBERS = re.compile(r"(?=.*[1-9])([\d\s.,+x×*]|by|landscape|portrait)+", re.IGNORECASE)
"""Matches "200" or "50 by 70 landscape", but not "200mm", "A4", or "0", which needs no unit."""


def refuse_page_as_size(text: str) -> None:
    """Raise a helpful error if a page, such as A3, was typed as the size."""
    try:
        page = parse_page(tidy(str(text)))
    except ValueError:
        return
    cause = f"{quoted(text)} is a page, and the size is only a width."
    move_to_page = [{"page": tidy(text), "size": ""}]
    raise DesignError("size", "page as size", cause, move_to_page, try_size(page.width))


def refuse_bare_numbers(typed: Mapping[str, str], style: Style, format: str) -> None:
    """Refuse a length with no unit if the result is physical, since it would be read as pixels."""
    names = [field.name for field in (PAGE, SIZE, MARGIN) if field in style.fields]
    texts = {name: tidy(str(typed[name])) for name in names}
    bare = [name for name in names if BARE_NUMBERS.fullmatch(texts[name])]
    if not bare or not is_physical(style, format, typed["page"]):
        return
    units = ("cm", "mm") if "page" in bare else ("mm",)
    with_units = [{name: f"{texts[name]} {unit}" for name in bare} for unit in units]
    cause = f"The {bare[0]} needs a unit, such as mm, cm or in."
    # Each unit is a fix of its own, so that the advice offers both.
    raise DesignError(bare[0], NO_UNIT, cause, *([change] for change in with_units))


def is_physical(style: Style, format: str, typed_page: str) -> bool:
    """Whether the file is for a machine or for paper, and not for a screen."""
    if not style.is_picture or format == "pdf":
        return True
    page = PAGE.read(typed_page)
    return page is not None and page.width.physical


def in_units_for(
    style: Style, size: Length | None, page: Page | None, natural_width: float
) -> tuple[Length | None, Page | None]:
    """Return the size and the page in units that suit the style. `natural_width` is in pixels."""
    if style.is_picture:
        return size, page
    if style.is_solid:
        return solid_size(size), None
    # Cutters and plotters disagree about the size of a pixel, so their files never use that unit.
    if page:
        return size, Page(*map(in_physical_unit, page))
    return in_physical_unit(size or Length(natural_width, "px")), None


def in_physical_unit(length: Length) -> Length:
    """Convert pixels to millimetres, and leave any other length as it is."""
    return length if length.physical else length.converted("mm")


def solid_size(size: Length | None) -> Length:
    """Return the width of a 3D print, which cannot be in pixels."""
    if size and not size.physical:
        cause = "A 3D print needs a size in mm, cm or in."
        raise DesignError("size", "size's unit", cause, try_size(Length(size.amount, "mm")))
    return size or DEFAULT_SOLID_SIZE


def oriented(page: Page | None, orientation: str) -> Page | None:
    """Return the page, turned on its side if the orientation is landscape."""
    if orientation == ORIENTATION.default:
        return page
    if page is None:
        raise DesignError("page", "nothing to turn", "Landscape needs a page.", ANY_PAGE)
    return page.landscape


def read_margin(page: Page | None, margin: Length | None) -> float:
    """Return the margin in the page's unit, or 0 if there is no page."""
    if page is None:
        if margin:
            raise DesignError("margin", "margin's page", "A margin needs a page.", ANY_PAGE)
        return 0
    shorter = page.landscape.height
    if margin is None:
        return DEFAULT_MARGIN * shorter.amount
    widest = Length(WIDEST_MARGIN * shorter.amount, shorter.unit)
    if margin.to(shorter.unit) > widest.amount:
        cause = f"That margin leaves no room on a page of {page}."
        narrower = try_values("margin", [widest.rounded_down, ""])
        raise DesignError("margin", "wide margin", cause, narrower)
    return margin.to(shorter.unit)
