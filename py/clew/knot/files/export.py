"""A design as a file: whether it can be one, what it will measure, and the file itself."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from clew.drawing.files import VECTOR, WRITERS
from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.pdf import page_size
from clew.drawing.png import with_resolution
from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.jobs import Job
from clew.knot.choices.design import USUAL_SOLID, Design
from clew.knot.choices.options import DEGREE, PAGE, SIZE, STYLE, STYLES
from clew.knot.choices.placement import outer_bounds
from clew.knot.machines import cut, plot, solid
from clew.knot.pictures import poster, whole
from clew.knot.raster import grid
from clew.knot.ribbon.geometry import side

FORMAT = replace(
    VECTOR, titles={name: name.upper() for it in STYLES.values() for name in it.formats}
)
PRINT_DPI = 300


class Limits(NamedTuple):
    place: str
    png_degree: int
    png_side: int
    """In pixels, for a PNG that is not the exact picture."""
    png_area: int
    stl_degree: int

    def check_solid(self, style: str, degree: int) -> None:
        if "stl" in STYLES[style].formats and degree > self.stl_degree:
            raise InputError(f"STL goes up to degree {self.stl_degree} {self.place}.", DEGREE.name)


IN_PAGE = Limits("on the website", 9, 8192, 4096**2, 5)
ON_HOST = Limits("from the command", 10, 16_384, 16_384**2, 6)


def drawing_of(design: Design) -> Drawing:
    """What every format but STL is written from."""
    if design.style == "cut":
        return cut.drawing(design)
    if design.style == "plot":
        return plot.drawing(design)
    if design.page:
        return poster.drawing(design)
    return replace(whole.drawing(design.degree, design.look), width=design.size)


@dataclass(frozen=True)
class Export:
    """Making one checks its limits, so that a refusal comes before any work."""

    design: Design
    format: str
    limits: Limits = ON_HOST

    def __post_init__(self) -> None:
        style, degree, limits = self.design.style, self.design.degree, self.limits
        if self.format not in STYLES[style].formats:
            its = " or ".join(name.upper() for name in STYLES[style].formats)
            suited = " or ".join(name for name, it in STYLES.items() if self.format in it.formats)
            others = f"{self.format.upper()} is for the {suited} style"
            raise InputError(f"The {style} style comes as {its}. {others}.", STYLE.name)
        limits.check_solid(style, degree)
        if self.format == "png":
            self._check_png()

    def _check_png(self) -> None:
        design, limits = self.design, self.limits
        if design.degree > limits.png_degree and not design.page:
            raise InputError(
                f"PNG goes up to degree {limits.png_degree} {limits.place}. "
                f"SVG and PDF go up to {DEGREE.high}, and so does a PNG of a poster or a wallpaper.",
                DEGREE.name,
            )
        width, height = self.pixels
        if self.is_rendered and (
            max(width, height) > limits.png_side or width * height > limits.png_area
        ):
            square = round(limits.png_area**0.5)
            raise InputError(
                f"A PNG like this goes up to {square:,} px square {limits.place}, "
                f"and this one needs {width:,} × {height:,}. SVG and PDF can be that large.",
                PAGE.name if design.page else SIZE.name,
            )

    @cached_property
    def drawing(self) -> Drawing:
        return drawing_of(self.design)

    @property
    def size(self) -> Page:
        """Of a picture, without drawing it."""
        design = self.design
        width = design.size or Length(side(design.degree), "px")
        return design.page or Page(width, width)

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and height of a PNG."""
        width, height = (
            round(it.to("in") * PRINT_DPI if it.physical else it.amount) for it in self.size
        )
        return width, height

    @property
    def is_rendered(self) -> bool:
        """Whether this is a PNG that our own rasteriser cannot make, not being the exact picture."""
        design = self.design
        is_plain = not design.page and not design.look.fill and design.look.weight == 1
        return self.format == "png" and not (is_plain and self.pixels[0] == side(design.degree))

    @property
    def solid_width(self) -> float:
        """In millimetres."""
        return (self.design.size or USUAL_SOLID).to("mm")

    @property
    def dimensions(self) -> str:
        design = self.design
        if self.format == "stl":
            sides = solid.dimensions(design.degree, design.style, self.solid_width)
            return " × ".join(str(Length(it, "mm")).removesuffix(" mm") for it in sides) + " mm"
        if self.format == "png":
            dpi = f" at {PRINT_DPI} dpi" if self.size.width.physical else ""
            return f"{self.pixels[0]:,} × {self.pixels[1]:,} px{dpi}"
        width, height = self.drawing.size
        if self.format == "pdf":
            width, height = (Length(it, "pt") for it in page_size(self.drawing))
        if self.format != "svg":
            width, height = Length(width.to("mm"), "mm"), Length(height.to("mm"), "mm")
        return str(Page(width, height))

    @property
    def millimetres(self) -> float:
        """How long one of the exact picture's pixels comes out."""
        if self.format == "stl":
            return self.solid_width / outer_bounds(self.design.degree).width
        return self.drawing.size[0].to("mm") / self.drawing.box.width

    def write(self) -> Job[bytes]:
        """The file, unless it `is_rendered`. Then render `svg_to_render`, and `stamp` the result."""
        design = self.design
        if self.format == "png":
            return self.stamp((yield from grid.png(design.degree, design.look)))
        if self.format == "stl":
            return (
                yield from solid.stl(
                    design.degree, design.style, design.look.mirror, self.solid_width
                )
            )
        return WRITERS[self.format].write(self.drawing)

    @property
    def svg_to_render(self) -> str:
        return to_svg(replace(self.drawing, width=Length(self.pixels[0], "px")))

    def stamp(self, png: bytes) -> bytes:
        return with_resolution(png, PRINT_DPI) if self.size.width.physical else png
