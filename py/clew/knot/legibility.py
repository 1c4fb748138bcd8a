"""Checks that the text inscribed on a knot can be made, and will be large enough to read."""

from math import ceil

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.knot.design import Design
from clew.knot.machines.base import shrink_factor
from clew.knot.problems import ANY_PAGE, DesignError, Fix, try_size, try_values
from clew.knot.styles import STYLES, sheet_of

PAGE_MULTIPLES = range(2, 9)
"""How many times larger a page in pixels may be suggested."""


def refuse_unsuited_text(design: Design) -> None:
    """Raise an error if the inscription has nothing to stand on, or is too small to make out."""
    if not (inscription := design.inscription):
        return
    style = STYLES[design.style]
    height = real_length(design, inscription.cap_height)
    if style.is_solid and not design.base:
        cause = "Raised letters need a base to stand on."
        raise DesignError("text", "text's base", cause, try_values("base", ["2 mm"]))
    needed = style.smallest_capitals
    growth = needed.to(height.unit) / height.amount
    if growth <= 1:
        return
    unit = "mm" if height.physical else "px"
    cause = (
        f"The letters would be {height.converted(unit).rounded_down} high, and need "
        f"{needed.converted(unit)} to be legible. Shorter lines make them larger."
    )
    raise DesignError("text", "small text", cause, *enlargements(design, growth))


def real_length(design: Design, length: float) -> Length:
    """Convert a length in the knot's coordinates to its size in the finished file."""
    sheet = sheet_of(design)
    file_width, _ = sheet.size
    scale = file_width.amount / sheet.box.width * shrink_factor(design)
    return Length(scale * length, file_width.unit)


def enlargements(design: Design, growth: float) -> list[Fix]:
    """Suggest ways to make the knot `growth` times as large."""
    if design.page and not design.size:  # The knot fills the page already.
        return [try_larger_pages(design.page)]
    file_width, _ = sheet_of(design).size
    width = (design.size or file_width).to(file_width.unit)
    larger_size = try_size(Length(ceil(growth * width), file_width.unit))
    return [larger_size, try_larger_pages(design.page)] if design.page else [larger_size]


def try_larger_pages(page: Page) -> Fix:
    """Suggest the standard sizes of paper, or multiples of a page that is in pixels."""
    if page.width.physical:
        return ANY_PAGE
    width, height = page.width.amount, page.height.amount
    larger = [Page(Length(n * width, "px"), Length(n * height, "px")) for n in PAGE_MULTIPLES]
    return try_values("page", larger)
