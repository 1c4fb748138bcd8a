"""Works out which part of the knot's coordinates a file shows, and how large that is in reality."""

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.shapes import Box, Drawing
from clew.knot.design import Design
from clew.knot.problems import ANY_PAGE, DesignError, try_size


def empty_drawing(design: Design, title: str = "") -> Drawing:
    """Return a drawing with the file's box and size, and no shapes yet.

    Its box is the knot's bounds, or the design's page with the knot and its text in the middle.
    """
    page, content = design.page, design.bounds
    if page is None:
        return Drawing(title, content, [], design.size)
    if inscription := design.inscription:
        content = Box.around(content.corners + inscription.box.corners)
    # Convert the page's sides to the knot's coordinates. For example, content that is 1,000 units
    # and 100 mm wide makes a page of 210 mm 2,100 units wide.
    real_width = width_on_page(design, page, content)
    width, height = (side.amount * content.width / real_width for side in page)
    x, y = content.centre
    return Drawing(title, Box(x - width / 2, y - height / 2, width, height), [], page.width)


def width_on_page(design: Design, page: Page, content: Box) -> float:
    """Return the content's width in the page's unit: as chosen, or else as wide as fits.

    Raises a DesignError if the chosen width does not fit within the margins.
    """
    unit = page.width.unit
    room_width, room_height = (side.amount - 2 * design.margin for side in page)
    widest = Length(min(room_width, room_height * content.width / content.height), unit)
    width = (design.size or widest).to(unit)
    if width > widest.amount * (1 + 1e-9):  # Allow for rounding.
        cause = f"A knot {design.size} wide does not fit within the margins."
        raise DesignError("size", "wide knot", cause, try_size(widest.rounded_down), ANY_PAGE)
    return width
