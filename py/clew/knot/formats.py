"""Where a file is made."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import floor, sqrt
from typing import Any, NamedTuple

from clew.drawing.files import VECTOR, WRITERS
from clew.drawing.length import Length, by
from clew.drawing.page import Page
from clew.drawing.pdf import page_size
from clew.drawing.png import with_resolution
from clew.drawing.svg import to_svg
from clew.knot.design import (
    A_PAGE,
    Complaint,
    Design,
    DesignError,
    any_of,
    lower_degree,
    size_of,
)
from clew.knot.options import PAGE, SIZE
from clew.knot.raster import grid
from clew.knot.ribbon.geometry import side
from clew.knot.styles import drawing_of, is_exact_picture, sheet_of, solid_of


class Place(NamedTuple):
    name: str
    """As it stands in a sentence."""
    least_dpi: int
    """How coarse a printed PNG may become, so as to fit. Only the page shows that beforehand."""


IN_PAGE = Place("on the website", least_dpi=72)
ON_HOST = Place("from the command", least_dpi=300)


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


WIDEST_ON_SCREEN = 4000
"""Pixels. The top left of a wider picture, which is all that a window opens on, is bare paper."""
HIGHEST_QUICK = 10


class Format(NamedTuple):
    write: Callable[[Design, Place], Writing]
    dimensions: Callable[[Design, Place], str]
    """What the file will measure. It refuses one that would be too large."""
    cautions: Sequence[Callable[[Design], Iterator[Complaint]]] = ()
    highest_degree: Mapping[Place, int] = {}
    """With no page. A page shows only as much as can be seen, and so takes any degree."""


def write_vector(format: str, design: Design, _: Place) -> Writing:
    yield from ()
    return WRITERS[format].write(drawing_of(design))


def pdf_page(design: Design) -> str:
    return in_millimetres(*(Length(it, "pt") for it in page_size(sheet_of(design))))


def in_millimetres(*sides: Length) -> str:
    return by(*(Length(it.to("mm"), "mm") for it in sides))


def opens_on_a_corner(design: Design) -> Iterator[Complaint]:
    width = sheet_of(design).size[0]
    if is_exact_picture(design) and not width.physical and width.amount > WIDEST_ON_SCREEN:
        yield Complaint(
            "corner",
            f"The SVG is {width} wide, so a browser opens it on an empty corner: scroll to the knot.",
            [lower_degree(design.degree), A_PAGE],
        )


def slow_to_open(design: Design) -> Iterator[Complaint]:
    if is_exact_picture(design) and design.degree > HIGHEST_QUICK:
        cause = "It will take many seconds to open."
        yield Complaint("slow", cause, [lower_degree(design.degree), A_PAGE])


def scaled_down(design: Design) -> Iterator[Complaint]:
    sheet = sheet_of(design)
    if page_size(sheet)[0] < sheet.size[0].to("pt"):
        cause = f"The PDF is scaled down to {pdf_page(design)}, the largest page that readers open."
        yield Complaint("scaled", cause)


FORMATS = {
    "svg": Format(
        write=partial(write_vector, "svg"),
        dimensions=lambda design, _: by(*sheet_of(design).size),
        cautions=[opens_on_a_corner, slow_to_open],
    ),
    "pdf": Format(
        write=partial(write_vector, "pdf"),
        dimensions=lambda design, _: pdf_page(design),
        cautions=[scaled_down, slow_to_open],
    ),
    "png": Format(
        write=write,
        dimensions=dimensions,
        cautions=[too_large_to_show],
        highest_degree={IN_PAGE: 9, ON_HOST: 10},
    ),
    "dxf": Format(
        write=partial(write_vector, "dxf"),
        dimensions=lambda design, _: in_millimetres(*sheet_of(design).size),
    ),
    "stl": Format(
        write=lambda design, _: solid_of(design).stl(),
        dimensions=lambda design, _: by(*(Length(it, "mm") for it in solid_of(design).extent)),
        highest_degree={IN_PAGE: 5, ON_HOST: 6},
    ),
}
FORMAT = replace(VECTOR, titles={name: name.upper() for name in FORMATS})
