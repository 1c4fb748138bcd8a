"""What to say before a file is made, if it may disappoint."""

from collections.abc import Iterator
from math import ceil, floor, log2

from clew.drawing.length import Length
from clew.drawing.pdf import page_size
from clew.knot.choices.design import hard_to_see
from clew.knot.choices.options import DEGREE, STYLES
from clew.knot.choices.placement import outer_bounds
from clew.knot.files.export import Export
from clew.knot.machines import solid
from clew.knot.pictures import poster
from clew.knot.pictures.in_sight import is_woven
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, side

THINNEST = {"cut": (1, "may break"), "plot": (1, "a pen's lines will run together")}
"""Millimetres of ribbon, and what happens below that."""
NOZZLE = 0.4
FAINTEST = {"px": 0.3, "mm": 0.04}
"""The thinnest line that still shows, on a screen and in print."""
WIDEST_ON_SCREEN = 4000
"""Pixels. The top left of a wider picture, which is all that a window opens on, is bare paper."""
HIGHEST_QUICK = 10
HIGHEST_SHOWN_PNG = 8


def warnings(export: Export) -> Iterator[str]:
    design = export.design
    if export.format == "stl":
        yield from for_printer(export)
        return
    if hard_to_see(design.look):
        yield "The ink and the paper are hard to tell apart."
    if export.format == "pdf" and page_size(export.drawing)[0] < export.drawing.size[0].to("pt"):
        yield f"The PDF is scaled down to {export.dimensions}, the largest page that readers open."
    if not STYLES[design.style].is_painted:
        yield from for_machine(export)
    elif not design.page:
        yield from for_exact_picture(export)
    elif not is_woven(design.look, poster.finest_scale(design)):
        yield "On this page the weave is too fine to see, so small triangles stand for it."


def for_printer(export: Export) -> Iterator[str]:
    width = export.solid_width
    thickness = solid.thinnest(export.design.degree, export.design.style, width)
    if thickness < 2 * NOZZLE:
        yield (
            f"It is only {thickness:.2f} mm thick, and a {NOZZLE} mm nozzle needs twice its own width. "
            f"Try {ceil(width * 2 * NOZZLE / thickness):,} mm or more, or a lower degree."
        )


def for_machine(export: Export) -> Iterator[str]:
    least, outcome = THINNEST[export.design.style]
    if RIBBON_WIDTH * export.millimetres < least:
        width = ceil(least * outer_bounds(export.design.degree).width / RIBBON_WIDTH)
        yield f"The ribbon is thinner than {least} mm, and {outcome}. Try {width:,} mm or more."


def for_exact_picture(export: Export) -> Iterator[str]:
    """Every crossing is drawn at its true width, whether or not it can be seen."""
    degree, size = export.design.degree, export.size.width
    unit = "mm" if size.physical else "px"
    line = export.design.look.weight * BORDER_WIDTH * size.to(unit) / side(degree)
    if (shortfall := FAINTEST[unit] / line) > 1:
        needed = Length(ceil(size.to(unit) * shortfall), unit)
        highest = degree - ceil(log2(shortfall))
        lower = f"degree {highest}, " if highest >= DEGREE.low else ""
        yield (
            f"At this size the lines are too thin to see, and the file will look faint or blank. "
            f"Try {lower}a size of {needed}, or a page, which shows any degree."
        )
    elif export.format == "svg" and size.to("px") > WIDEST_ON_SCREEN and not size.physical:
        yield (
            f"The SVG is {size} wide, so a browser opens it on an empty corner: scroll to the knot. "
            f"Degree {floor(log2(WIDEST_ON_SCREEN / side(0)))} or a page would fit."
        )
    if export.format != "png" and degree > HIGHEST_QUICK:
        yield f"It will take many seconds to open. Degree {HIGHEST_QUICK}, or a page, opens quickly."
    if export.format == "png" and export.pixels[0] > side(HIGHEST_SHOWN_PNG):
        yield f"Browsers cannot show so large a PNG. Try degree {HIGHEST_SHOWN_PNG}, or a page."
