"""The file formats in which a knot can be saved. Each is an entry in `FORMATS`, at the end.

A `Design` holds the options that the user chose, and `sheet_of` gives the size of its file. The *exact
picture* is the default one: a square with every crossing drawn, whose side doubles with each degree.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clew.drawing import files, length, pdf
from clew.knot import png, styles
from clew.knot.design import Design
from clew.knot.machines.solid import Solid
from clew.knot.platforms import FileJob, Platform
from clew.knot.problems import ANY_PAGE, Problem, try_lower_degree

WIDEST_ON_SCREEN = 4000
"""In pixels. A browser opens a wider picture at its top left corner, which is empty."""
HIGHEST_QUICK_DEGREE = 10


class Format(NamedTuple):
    """How to write one kind of file, and what to tell the user about it."""

    write: Callable[[Design, Platform], FileJob]
    dimensions: Callable[[Design, Platform], str]
    """Describes the file's size for the user. Raises a DesignError if that is too large."""
    checks: Sequence[styles.Check] = ()
    """Functions that yield warnings."""


def vector_writer(format: str) -> Callable[[Design, Platform], FileJob]:
    """Return the writer for SVG, PDF or DXF."""

    def write(design: Design, _: Platform) -> FileJob:
        yield from ()  # It is a generator like the other writers, but has no progress to report.
        return files.WRITERS[format].write(styles.drawing_of(design))

    return write


def svg_size(design: Design, _: Platform) -> str:
    return length.format_size(*styles.sheet_of(design).size)


def pdf_size(design: Design, _: Platform) -> str:
    return in_millimetres(pdf.page_size(styles.sheet_of(design)), "pt")


def dxf_size(design: Design, _: Platform) -> str:
    return length.format_size(*(side.converted("mm") for side in styles.sheet_of(design).size))


def stl_size(design: Design, _: Platform) -> str:
    return in_millimetres(Solid(design).extent, "mm")


def in_millimetres(sides: Sequence[float], unit: str) -> str:
    """Describe sides that are given in this unit, as in "210 × 297 mm"."""
    return length.format_size(*(length.Length(side, unit).converted("mm") for side in sides))


def opens_on_a_corner(design: Design) -> Iterator[Problem]:
    """Warn if a browser will open the SVG with none of the knot in view."""
    width = styles.sheet_of(design).size[0]
    if styles.is_exact_picture(design) and not width.physical and width.amount > WIDEST_ON_SCREEN:
        cause = f"The SVG is {width} wide, so a browser opens it on an empty corner"
        fixes = try_lower_degree(design.degree), ANY_PAGE
        yield Problem("corner", f"{cause}: scroll to the knot.", fixes)


def slow_to_open(design: Design) -> Iterator[Problem]:
    """Warn if a viewer will take many seconds to paint the file."""
    if styles.is_exact_picture(design) and design.degree > HIGHEST_QUICK_DEGREE:
        cause = "It will take many seconds to open."
        yield Problem("slow", cause, [try_lower_degree(design.degree), ANY_PAGE])


def scaled_down(design: Design) -> Iterator[Problem]:
    """Warn if the page had to be made smaller than was asked."""
    sheet = styles.sheet_of(design)
    if pdf.page_size(sheet)[0] < sheet.size[0].to("pt"):
        size = in_millimetres(pdf.page_size(sheet), "pt")
        cause = f"The PDF is scaled down to {size}, the largest page that readers open."
        yield Problem("scaled", cause)


FORMATS = {
    "svg": Format(vector_writer("svg"), svg_size, [opens_on_a_corner, slow_to_open]),
    "pdf": Format(vector_writer("pdf"), pdf_size, [scaled_down, slow_to_open]),
    "png": Format(png.write, png.dimensions, [png.too_large_to_show]),
    "dxf": Format(vector_writer("dxf"), dxf_size),
    "stl": Format(lambda design, _: Solid(design).stl(), stl_size),
}
FORMAT = replace(files.VECTOR, titles={name: name.upper() for name in FORMATS})
"""The option that chooses among them."""
