"""The file formats in which a knot can be saved, and the size limits of each.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *exact picture* is the one that the original Code Golf challenge specifies: a square
whose size is fixed by the degree, with every line at its true width. A `Design` holds the options
that the user chose, and its `look` has the colours and widths.

Each format is an entry in `FORMATS`, at the end of this file. Most of the code is for PNG, whose
limits depend on whether the website or the command makes the file.

A PNG is made in one of two ways. The plain exact picture is painted by our own code, in `raster/`.
For any other, `write_png` yields a `Render` request, and its caller paints the drawing and sends
back the PNG's bytes.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import floor, sqrt
from typing import Any, NamedTuple

from clew.drawing.files import VECTOR, WRITERS
from clew.drawing.length import Length, format_size
from clew.drawing.page import Page
from clew.drawing.pdf import page_size
from clew.drawing.png import with_resolution
from clew.drawing.shapes import Drawing
from clew.knot.design import (
    ANY_PAGE,
    Design,
    DesignError,
    Problem,
    try_lower_degree,
    try_size,
    try_values,
)
from clew.knot.machines.solid import Solid
from clew.knot.options import PAGE, SIZE
from clew.knot.raster import grid
from clew.knot.ribbon.geometry import side
from clew.knot.styles import Check, drawing_of, is_exact_picture, sheet_of


class Platform(NamedTuple):
    """Where a file is made, and the limits that apply there."""

    name: str
    """As it appears in an error message."""
    least_dpi: int
    """How far a printed PNG's resolution may drop to fit. Only the website shows that first."""
    longest_side: int
    """Of a PNG drawn from an SVG, in pixels."""
    largest_square: int
    """The side of a square with the most pixels that such a PNG may have."""
    highest_degree: Mapping[str, int]
    """By format. It does not apply on a page, which omits detail that is too fine to see."""


WEBSITE = Platform("on the website", 72, 8192, 4096, {"png": 9, "stl": 5})
"""A canvas of more than 4,096² pixels silently stays blank on iOS."""
HOST = Platform("from the command", 300, 16_384, 16_384, {"png": 10, "stl": 6})
"""The command and the library."""


PRINT_DPI = 300
HIGHEST_PNG_IN_BROWSER = 8
"""The highest degree at which browsers can open the exact picture as a PNG."""


class Render(NamedTuple):
    """A request to the caller to turn a drawing into a PNG, with a browser's canvas or with resvg."""

    drawing: Drawing
    width: int
    height: int


FileJob = Generator[float | Render, Any, bytes]
"""A generator that writes a file.

It yields its progress (0 to 1) or a request, and returns the bytes.
"""


def size_of_picture(design: Design) -> Page:
    """Return the picture's width and height, in the user's unit."""
    width = design.size or Length(side(design.degree), "px")
    return design.page or Page(width, width)


def pixels(design: Design, dpi: int) -> tuple[int, int]:
    """Return the picture's width and height in pixels, at this resolution."""
    size = size_of_picture(design)
    width, height = (round(it.to("in") * dpi if it.physical else it.amount) for it in size)
    return width, height


def uses_own_rasteriser(design: Design, dpi: int) -> bool:
    """Whether `raster/` can draw this picture. It needs no canvas, so has no limit on pixels."""
    look = design.look
    is_plain = not (design.page or design.text or look.fill) and look.weight == look.ribbon == 1
    return is_plain and pixels(design, dpi)[0] == side(design.degree)


def resolution(design: Design, platform: Platform) -> int:
    """Return the highest dpi at which the PNG fits, or raise a DesignError if none does."""
    for dpi in range(PRINT_DPI, platform.least_dpi - 1, -1):
        width, height = pixels(design, dpi)
        by_side = platform.longest_side / max(width, height)
        scale = min(by_side, platform.largest_square / sqrt(width * height))
        if scale >= 1 or uses_own_rasteriser(design, dpi):
            return dpi
    fitting = Page(Length(floor(scale * width), "px"), Length(floor(scale * height), "px"))
    raise DesignError(
        PAGE.name if design.page else SIZE.name,
        "too many pixels",
        f"A PNG like this goes up to {platform.largest_square:,} px square {platform.name}, "
        f"and this one needs {width:,} × {height:,}.",
        try_values(PAGE.name, [fitting]) if design.page else try_size(fitting.width),
        try_values("format", ["svg"]),
    )


def png_dimensions(design: Design, platform: Platform) -> str:
    """Describe the PNG's size, as in "2,480 × 3,508 px at 300 dpi"."""
    dpi = resolution(design, platform)
    width, height = pixels(design, dpi)
    printed = f" at {dpi} dpi" if size_of_picture(design).width.physical else ""
    return f"{width:,} × {height:,} px{printed}"


def too_large_to_show(design: Design) -> Iterator[Problem]:
    """Warn if browsers cannot open the PNG."""
    if design.degree > HIGHEST_PNG_IN_BROWSER and uses_own_rasteriser(design, PRINT_DPI):
        cause = "Browsers cannot show so large a PNG."
        yield Problem("not shown", cause, [try_lower_degree(design.degree), ANY_PAGE])


def write_png(design: Design, platform: Platform) -> FileJob:
    """Write the PNG with our own rasteriser if possible, and otherwise ask the caller to render it."""
    dpi = resolution(design, platform)
    if uses_own_rasteriser(design, dpi):
        png = yield from grid.png(design.degree, design.look)
    else:
        width, height = pixels(design, dpi)
        png = yield Render(replace(drawing_of(design), width=Length(width, "px")), width, height)
    return with_resolution(png, dpi) if size_of_picture(design).width.physical else png


WIDEST_ON_SCREEN = 4000
"""In pixels. A browser opens a wider picture at its top left corner, which is empty."""
HIGHEST_QUICK_TO_OPEN = 10


class Format(NamedTuple):
    """How to write one kind of file, and what to tell the user about it."""

    write: Callable[[Design, Platform], FileJob]
    dimensions: Callable[[Design, Platform], str]
    """Describes the file's size for the user. Raises a DesignError if that is too large."""
    checks: Sequence[Check] = ()


def write_vector(format: str, design: Design, _: Platform) -> FileJob:
    """Write an SVG, PDF or DXF. It is a generator like the other writers, but yields nothing."""
    yield from ()
    return WRITERS[format].write(drawing_of(design))


def pdf_page(design: Design) -> str:
    """Describe the size of the PDF's page."""
    return in_millimetres(*(Length(it, "pt") for it in page_size(sheet_of(design))))


def in_millimetres(*sides: Length) -> str:
    return format_size(*(Length(it.to("mm"), "mm") for it in sides))


def opens_on_a_corner(design: Design) -> Iterator[Problem]:
    """Warn if a browser will open the SVG with none of the knot in view."""
    width = sheet_of(design).size[0]
    if is_exact_picture(design) and not width.physical and width.amount > WIDEST_ON_SCREEN:
        yield Problem(
            "corner",
            f"The SVG is {width} wide, so a browser opens it on an empty corner: scroll to the knot.",
            [try_lower_degree(design.degree), ANY_PAGE],
        )


def slow_to_open(design: Design) -> Iterator[Problem]:
    """Warn if a viewer will take many seconds to paint the file."""
    if is_exact_picture(design) and design.degree > HIGHEST_QUICK_TO_OPEN:
        cause = "It will take many seconds to open."
        yield Problem("slow", cause, [try_lower_degree(design.degree), ANY_PAGE])


def scaled_down(design: Design) -> Iterator[Problem]:
    """Warn if the page had to be made smaller than was asked."""
    sheet = sheet_of(design)
    if page_size(sheet)[0] < sheet.size[0].to("pt"):
        cause = f"The PDF is scaled down to {pdf_page(design)}, the largest page that readers open."
        yield Problem("scaled", cause)


FORMATS = {
    "svg": Format(
        write=partial(write_vector, "svg"),
        dimensions=lambda design, _: format_size(*sheet_of(design).size),
        checks=[opens_on_a_corner, slow_to_open],
    ),
    "pdf": Format(
        write=partial(write_vector, "pdf"),
        dimensions=lambda design, _: pdf_page(design),
        checks=[scaled_down, slow_to_open],
    ),
    "png": Format(write=write_png, dimensions=png_dimensions, checks=[too_large_to_show]),
    "dxf": Format(
        write=partial(write_vector, "dxf"),
        dimensions=lambda design, _: in_millimetres(*sheet_of(design).size),
    ),
    "stl": Format(
        write=lambda design, _: Solid(design).stl(),
        dimensions=lambda design, _: format_size(
            *(Length(side, "mm") for side in Solid(design).extent)
        ),
    ),
}
FORMAT = replace(VECTOR, titles={name: name.upper() for name in FORMATS})
