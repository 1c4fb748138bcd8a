"""A design as pixels: how many fit, and who draws them."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from math import floor, sqrt
from typing import Any, NamedTuple

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.png import with_resolution
from clew.drawing.svg import to_svg
from clew.knot.choices.complaints import (
    A_PAGE,
    Complaint,
    DesignError,
    any_of,
    lower_degree,
    size_of,
)
from clew.knot.choices.design import Design
from clew.knot.choices.options import PAGE, SIZE
from clew.knot.files.places import IN_PAGE, ON_HOST, Place
from clew.knot.raster import grid
from clew.knot.ribbon.geometry import side
from clew.knot.styles.table import drawing_of

PRINT_DPI = 300
HIGHEST_SHOWN = 8
"""The degree of the largest exact picture that browsers open."""


class Canvas(NamedTuple):
    """The most pixels that a renderer holds: along a side, and along each side of a square."""

    side: int
    square: int

    def holds(self, width: int, height: int) -> bool:
        return max(width, height) <= self.side and width * height <= self.square**2

    def scale_to_fit(self, width: int, height: int) -> float:
        return min(self.side / max(width, height), self.square / sqrt(width * height))


CANVASES = {IN_PAGE: Canvas(8192, 4096), ON_HOST: Canvas(16_384, 16_384)}


class Render(NamedTuple):
    """A request to draw an SVG, which browser and host each do their own way. The reply is a PNG."""

    svg: str
    width: int
    height: int


Writing = Generator[float | Render, Any, bytes]
"""Yields the share done, or a request, and returns the file."""


def size_of_picture(design: Design) -> Page:
    width = design.size or Length(side(design.degree), "px")
    return design.page or Page(width, width)


def pixels(design: Design, dpi: int) -> tuple[int, int]:
    size = size_of_picture(design)
    width, height = (round(it.to("in") * dpi if it.physical else it.amount) for it in size)
    return width, height


def is_ours(design: Design, dpi: int) -> bool:
    """Whether it is the exact picture, which our own rasteriser makes, and needs no canvas."""
    is_plain = not design.page and not design.look.fill and design.look.weight == 1
    return is_plain and pixels(design, dpi)[0] == side(design.degree)


def resolution(design: Design, place: Place) -> int:
    """The highest that fits. It makes no difference to a size in pixels."""
    canvas = CANVASES[place]
    for dpi in range(PRINT_DPI, place.least_dpi - 1, -1):
        if is_ours(design, dpi) or canvas.holds(*pixels(design, dpi)):
            return dpi
    raise too_large(design, place)


def too_large(design: Design, place: Place) -> DesignError:
    canvas, (width, height) = CANVASES[place], pixels(design, place.least_dpi)
    scale = canvas.scale_to_fit(width, height)
    fitting = Page(Length(floor(scale * width), "px"), Length(floor(scale * height), "px"))
    return DesignError(
        PAGE.name if design.page else SIZE.name,
        "too many pixels",
        f"A PNG like this goes up to {canvas.square:,} px square {place.name}, "
        f"and this one needs {width:,} × {height:,}.",
        any_of(PAGE.name, [fitting]) if design.page else size_of(fitting.width),
        any_of("format", ["svg"]),
    )


def dimensions(design: Design, place: Place) -> str:
    dpi = resolution(design, place)
    width, height = pixels(design, dpi)
    printed = f" at {dpi} dpi" if size_of_picture(design).width.physical else ""
    return f"{width:,} × {height:,} px{printed}"


def too_large_to_show(design: Design) -> Iterator[Complaint]:
    if design.degree > HIGHEST_SHOWN and is_ours(design, PRINT_DPI):
        cause = "Browsers cannot show so large a PNG."
        yield Complaint("not shown", cause, [lower_degree(design.degree), A_PAGE])


def write(design: Design, place: Place) -> Writing:
    dpi = resolution(design, place)
    if is_ours(design, dpi):
        png = yield from grid.png(design.degree, design.look)
    else:
        width, height = pixels(design, dpi)
        svg = to_svg(replace(drawing_of(design), width=Length(width, "px")))
        png = yield Render(svg, width, height)
    return with_resolution(png, dpi) if size_of_picture(design).width.physical else png
