"""Writes a knot as a PNG, and works out how large that can be.

There are two ways. The plain picture, at the standard size for its degree, is painted by our own code in
`raster/`, which has no limit on pixels. For any other, `write` yields a `Render` request. Its caller
paints the drawing, within the limits of its `Platform`, and sends back the PNG's bytes.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import floor

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.png import with_resolution
from clew.knot.design import Design
from clew.knot.platforms import FileJob, Platform, Render
from clew.knot.problems import ANY_PAGE, DesignError, Problem, try_lower_degree, try_values
from clew.knot.raster import grid
from clew.knot.ribbon.guide import picture_size
from clew.knot.styles import drawing_of

PRINT_DPI = 300
HIGHEST_DEGREE_IN_BROWSER = 8
"""Above this degree, browsers cannot open a PNG of the standard size."""


def write(design: Design, platform: Platform) -> FileJob:
    """Write the PNG with our own rasteriser if possible, and otherwise ask the caller to render it."""
    dpi = resolution(design, platform)
    if uses_own_rasteriser(design, dpi):
        png = yield from grid.png(design.degree, design.look)
    else:
        width, height = pixels(design, dpi)
        png = yield Render(replace(drawing_of(design), width=Length(width, "px")), width, height)
    return with_resolution(png, dpi) if chosen_size(design).width.physical else png


def dimensions(design: Design, platform: Platform) -> str:
    """Describe the PNG's size, as in "2,480 × 3,508 px at 300 dpi"."""
    dpi = resolution(design, platform)
    width, height = pixels(design, dpi)
    printed = f" at {dpi} dpi" if chosen_size(design).width.physical else ""
    return f"{width:,} × {height:,} px{printed}"


def too_large_to_show(design: Design) -> Iterator[Problem]:
    """Warn if browsers cannot open the PNG."""
    if design.degree > HIGHEST_DEGREE_IN_BROWSER and uses_own_rasteriser(design, PRINT_DPI):
        cause = "Browsers cannot show so large a PNG."
        yield Problem("not shown", cause, [try_lower_degree(design.degree), ANY_PAGE])


def resolution(design: Design, platform: Platform) -> int:
    """Return the highest dpi at which the PNG fits, or raise a DesignError if none does."""
    for dpi in range(PRINT_DPI, platform.least_dpi - 1, -1):
        if platform.largest_scale(*pixels(design, dpi)) >= 1 or uses_own_rasteriser(design, dpi):
            return dpi
    raise too_many_pixels(design, platform)


def too_many_pixels(design: Design, platform: Platform) -> DesignError:
    """Return the error for a PNG that is too large, which suggests the largest size that fits."""
    width, height = pixels(design, platform.least_dpi)
    cause = (
        f"A PNG like this goes up to {platform.largest_square:,} px square {platform.name}, "
        f"and this one needs {width:,} × {height:,}."
    )
    scale = platform.largest_scale(width, height)
    largest = Page(Length(floor(scale * width), "px"), Length(floor(scale * height), "px"))
    field = "page" if design.page else "size"
    smaller = try_values(field, [largest if design.page else largest.width])
    return DesignError(field, "too many pixels", cause, smaller, try_values("format", ["svg"]))


def uses_own_rasteriser(design: Design, dpi: int) -> bool:
    """Whether `raster/` can draw this picture."""
    look = design.look
    is_plain = not (design.page or design.text or look.fill) and look.weight == look.ribbon == 1
    return is_plain and pixels(design, dpi)[0] == picture_size(design.degree)


def pixels(design: Design, dpi: int) -> tuple[int, int]:
    """Return the picture's width and height in pixels, at this resolution."""
    width, height = chosen_size(design)
    if width.physical:
        return round(width.to("in") * dpi), round(height.to("in") * dpi)
    return round(width.amount), round(height.amount)


def chosen_size(design: Design) -> Page:
    """Return the picture's width and height, in the user's unit."""
    width = design.size or Length(picture_size(design.degree), "px")
    return design.page or Page(width, width)
