"""Where the knot stands in its file."""

from functools import cache

from clew.drawing.length import Length
from clew.drawing.shapes import Box, Drawing
from clew.knot.choices.complaints import A_PAGE, DesignError, size_of
from clew.knot.choices.design import Design
from clew.knot.choices.options import SIZE
from clew.knot.ribbon.borders import beside, line_bounds
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, arcs, guide
from clew.knot.ribbon.pieces import MODEL_DEGREE


@cache
def outer_bounds(degree: int) -> Box:
    """The smallest box that holds the ribbon. It stands alike about the guide at every degree."""
    edges = [beside(arcs(MODEL_DEGREE), offset) for offset in (RIBBON_WIDTH / 2, -RIBBON_WIDTH / 2)]
    ribbon = line_bounds(edges).grown(-BORDER_WIDTH)
    model, whole = guide(MODEL_DEGREE).box, guide(degree).box
    return Box(
        *(its + ours - models for its, ours, models in zip(whole, ribbon, model, strict=True))
    )


def blank(design: Design, title: str, bounds: Box) -> Drawing:
    """An empty drawing of the file's size: of these bounds, or of a page with them in its middle."""
    page = design.page
    if page is None:
        return Drawing(title, bounds, [], design.size)
    unit = page.width.unit
    across, down = (side.amount - 2 * design.margin for side in page)
    widest = Length(min(across, down * bounds.width / bounds.height), unit)
    width = design.size.to(unit) if design.size else widest.amount
    if width > widest.amount * (1 + 1e-9):
        cause = f"A knot {design.size} wide does not fit within the margins."
        raise DesignError(SIZE.name, "wide knot", cause, size_of(widest.rounded_down), A_PAGE)
    box_width, box_height = (side.amount * bounds.width / width for side in page)
    x, y = bounds.centre
    return Drawing(
        title, Box(x - box_width / 2, y - box_height / 2, box_width, box_height), [], page.width
    )
