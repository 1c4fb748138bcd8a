"""What the knot page shows about a design: its colours, how to frame it, and some facts.

The knot is one woven ribbon. A *design* is the options that the user chose, and an *export* is a
design in one file format. Coordinates are in the knot's own units, and a *scale* is the number of
screen pixels in one unit.
"""

from typing import TypedDict

from clew.drawing import palette, shapes
from clew.drawing.length import Length
from clew.knot import codes, styles
from clew.knot.design import Design
from clew.knot.export import Export
from clew.knot.machines.base import shrink_factor
from clew.knot.pictures import preview, viewport

Rectangle = tuple[float, float, float, float]
"""Left, top, width and height."""
FIRST_WIDTH = 512
"""The width in pixels of the picture prepared at build time. It suits both phone and desktop."""
MARGIN = 0.03
"""The space on each side of the opening view, as a fraction of the picture's size."""


class KnotColours(TypedDict):
    colours: dict[str, list[str]]
    """The parsed colours of each colour field, for its pickers."""
    paper: str | None
    """What the preview shows behind the knot. None is a chequerboard, for transparent paper."""
    is_dark: bool
    """Whether that chequerboard must be dark, for a light ink."""


class KnotFraming(TypedDict):
    sheet: Rectangle
    """The box that the file covers."""
    fitted: Rectangle
    """A square around that box, which the viewer shows at first."""
    first_scale: float
    """The scale of the first picture, shown until one is drawn for this screen."""
    actual_scale: float
    """The scale that shows the file at its real size."""
    focus: shapes.Point
    """A point on the ribbon to zoom in on."""


class KnotFacts(TypedDict):
    """The knot's counts, from knot theory, and the ribbon's length, formatted for display."""

    crossings: str
    arcs: str
    writhe: str
    length: str


def colours_of(design: Design) -> KnotColours:
    look = design.look
    single = {"ink": look.ink, "paper": look.paper, "fill": look.fill}
    colours = {field: [colour] if colour else [] for field, colour in single.items()}
    colours["strands"] = list(look.strands or [look.ink] * 3)
    # A file to cut or plot has no paper colour, so the preview supplies a background.
    paper = {"cut": preview.BED, "plot": look.backdrop}.get(design.style, look.paper)
    # The backdrop is a colour against which the ink can be seen, and INK is the site's dark colour.
    return {"colours": colours, "paper": paper, "is_dark": look.backdrop == palette.INK}


def framing_of(export: Export) -> KnotFraming:
    box = export.sheet.box
    real_width, _ = export.sheet.size
    margin = 0 if styles.is_exact_picture(export.design) else MARGIN  # That picture has its own.
    half_side = max(box.width, box.height) * (0.5 + margin)
    return {
        "sheet": rounded(box),
        "fitted": rounded(shapes.Box(*box.centre, 0, 0).grown(half_side)),
        "first_scale": round(FIRST_WIDTH / (2 * half_side), 9),
        "actual_scale": round(real_width.to("px") / box.width, 9),
        "focus": viewport.ribbon_near(export.design.degree, box.centre),
    }


def rounded(box: shapes.Box) -> Rectangle:
    """Round a box, so that the browser's Python and the host's give the same answer."""
    return shapes.Box(*(round(number, 3) for number in box))


def facts_of(export: Export) -> KnotFacts:
    design = export.design
    facts = codes.facts(design.degree, mirror=design.look.mirror)
    real_width, _ = export.sheet.size
    shrink = shrink_factor(design)  # A 3D knot is shrunk to fit on its base.
    real_length = shrink * facts.length * real_width.amount / export.sheet.box.width
    return {
        "crossings": f"{facts.crossings:,}",
        "arcs": f"{facts.arcs:,}",
        "writhe": f"{facts.writhe:+}".replace("-", "−") if facts.writhe else "0",
        "length": str(Length(real_length, real_width.unit)),
    }
