"""A design as a file: what it will measure, what to warn of, and the file itself."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

from clew.drawing.files import VECTOR, vector_file
from clew.drawing.length import Length
from clew.drawing.pdf import page_size
from clew.drawing.png import with_resolution
from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.jobs import Job
from clew.knot import cut, picture
from clew.knot.design import DEGREE, SIZE, STYLE, Design, hard_to_see
from clew.knot.geometry import BORDER_WIDTH, RIBBON_WIDTH, side
from clew.knot.raster import grid

FORMAT = replace(VECTOR, titles={**VECTOR.titles, "png": "PNG"})
PRINT_DPI = 300


class PngLimits(NamedTuple):
    place: str
    degree: int
    pixels: int
    """For a PNG that is not at the exact size."""


IN_PAGE = PngLimits("in the page", 9, 4096)
ON_HOST = PngLimits("from the command", 10, 16_384)


@dataclass(frozen=True)
class Export:
    """Making one checks its limits, so that a refusal comes before any work."""

    design: Design
    format: str
    limits: PngLimits = ON_HOST

    def __post_init__(self) -> None:
        if self.format != "png":
            return
        if self.design.style == "cut":
            raise InputError(
                "A cutter needs lines, so the cut style comes as SVG or PDF.", STYLE.name
            )
        place, degree, pixels = self.limits
        if self.design.degree > degree:
            message = f"PNG goes up to degree {degree} {place}. SVG and PDF go up to {DEGREE.high}."
            raise InputError(message, DEGREE.name)
        if self.resized and self.pixels > pixels:
            raise InputError(
                f"A PNG of a chosen size goes up to {pixels:,} px {place}, and this needs "
                f"{self.pixels:,}. SVG and PDF can be that large.",
                SIZE.name,
            )

    @cached_property
    def drawing(self) -> Drawing:
        if self.design.style == "cut":
            return cut.drawing(self.design)
        return replace(
            picture.drawing(self.design.degree, self.design.look), width=self.design.size
        )

    @property
    def pixels(self) -> int:
        """The side of a PNG."""
        size = self.design.size or Length(side(self.design.degree), "px")
        return round(size.to("in") * PRINT_DPI if size.physical else size.amount)

    @property
    def resized(self) -> bool:
        """Whether this is a PNG that our own rasteriser cannot make, being off the exact size."""
        return self.format == "png" and self.pixels != side(self.design.degree)

    @property
    def dimensions(self) -> str:
        size = self.design.size
        if self.format == "png":
            dpi = f" at {PRINT_DPI} dpi" if size and size.physical else ""
            return f"{self.pixels:,} × {self.pixels:,} px{dpi}"
        width, height = self.drawing.size
        if self.format == "pdf":
            width, height = (
                Length(Length(s, "pt").to("mm"), "mm") for s in page_size(self.drawing)
            )
        return f"{str(width).removesuffix(width.unit)}× {height}"

    @property
    def millimetres(self) -> float:
        """How long one of the exact picture's pixels comes out."""
        return self.drawing.size[0].to("mm") / self.drawing.box.width

    def warnings(self) -> Iterator[str]:
        if self.design.style == "cut" and RIBBON_WIDTH * self.millimetres < 1:
            least = ceil(self.drawing.box.width / RIBBON_WIDTH)
            yield f"The ribbon is thinner than 1 mm, and may break. Try {least:,} mm or more."
        if hard_to_see(self.design.look):
            yield "The ink and the paper are hard to tell apart."
        if self.format == "pdf" and page_size(self.drawing)[0] < self.drawing.size[0].to("pt"):
            yield f"The PDF is scaled down to {self.dimensions}, the largest page that readers open."
        if self.resized and BORDER_WIDTH * self.pixels / side(self.design.degree) < 0.3:
            yield "The PNG will be faint: at this size its lines are far thinner than a pixel."

    def write(self) -> Job[bytes]:
        """The file, unless it is `resized`. Then render `svg_to_render`, and `stamp` the result."""
        if self.format == "png":
            return self.stamp((yield from grid.png(self.design.degree, self.design.look)))
        return vector_file(self.drawing, self.format)

    @property
    def svg_to_render(self) -> str:
        return to_svg(replace(self.drawing, width=Length(self.pixels, "px")))

    def stamp(self, png: bytes) -> bytes:
        size = self.design.size
        return with_resolution(png, PRINT_DPI) if size and size.physical else png
