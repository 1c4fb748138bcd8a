"""A style is one entry in `STYLES`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from clew.drawing.palette import BLUE, DARK, THREAD
from clew.drawing.shapes import Box, Drawing
from clew.knot.choices.complaints import Complaint
from clew.knot.choices.design import Design
from clew.knot.choices.options import (
    BASE,
    DEGREE,
    FILL,
    INK,
    MARGIN,
    ORIENTATION,
    PAGE,
    PAPER,
    SIZE,
    STRANDS,
    WEAVE,
    WEIGHT,
)
from clew.knot.choices.placement import blank, outer_bounds
from clew.knot.machines import cut, plot, solid
from clew.knot.pictures import poster, whole
from clew.knot.ribbon.geometry import side
from clew.knot.styles import cautions
from clew.parameters import Choice, Parameter

STRAND_COLOURS = (THREAD, BLUE, "#3d7d54"), (DARK.thread, DARK.blue, DARK.green)
"""For light paper, and for dark."""
CUTTING_RED = "#ff0000"


class Style(NamedTuple):
    title: str
    formats: tuple[str, ...]
    fields: tuple[Parameter, ...]
    make: Callable[[Design], Drawing] | solid.Form
    """Its drawing or, for a solid, the form of its ribbon."""
    cautions: Sequence[Callable[[Design], Iterator[Complaint]]]
    highest_degree: int = DEGREE.high
    usual_ink: str = INK.default
    usual_strands: Sequence[tuple[str, str, str]] = ()
    """Of these, the set that shows best on the paper is used."""

    @property
    def is_painted(self) -> bool:
        """Whether it is a picture, as against lines or a solid for a machine."""
        return PAPER in self.fields

    @property
    def is_solid(self) -> bool:
        return isinstance(self.make, solid.Form)


def painting(design: Design) -> Drawing:
    if design.page:
        return poster.drawing(design)
    return replace(whole.drawing(design.degree, design.look), width=design.size)


FLAT = SIZE, PAGE, ORIENTATION, MARGIN, INK, WEAVE
PICTURE = Style(
    "Ribbon",
    formats=("svg", "pdf", "png"),
    fields=(*FLAT, PAPER, FILL, STRANDS, WEIGHT),
    make=painting,
    cautions=[cautions.low_contrast, cautions.faint_lines, cautions.unwoven],
)
STYLES = {
    "ribbon": PICTURE,
    "strands": PICTURE._replace(title="Three strands", usual_strands=STRAND_COLOURS),
    "cut": Style(
        "To cut",
        formats=("svg", "pdf", "dxf"),
        fields=FLAT,
        make=cut.drawing,
        cautions=[partial(cautions.narrow_ribbon, "may break")],
        highest_degree=6,
        usual_ink=CUTTING_RED,
    ),
    "plot": Style(
        "To plot",
        formats=("svg", "pdf"),
        fields=(*FLAT, STRANDS),
        make=plot.drawing,
        cautions=[partial(cautions.narrow_ribbon, "a pen's lines will run together")],
        highest_degree=6,
    ),
    "rope": Style(
        "Rope",
        formats=("stl",),
        fields=(SIZE, WEAVE),
        make=solid.ROPE,
        cautions=[partial(cautions.thin_print, solid.ROPE), cautions.needs_raft],
        highest_degree=6,
    ),
    "relief": Style(
        "Relief",
        formats=("stl",),
        fields=(SIZE, BASE, WEAVE),
        make=solid.RELIEF,
        cautions=[partial(cautions.thin_print, solid.RELIEF)],
        highest_degree=6,
    ),
}
STYLE = Choice(
    "style",
    "Style",
    {name: it.title for name, it in STYLES.items()},
    "ribbon",
    "How the knot is made",
)


def drawing_of(design: Design) -> Drawing:
    draw = STYLES[design.style].make
    assert not isinstance(draw, solid.Form)
    return draw(design)


def solid_of(design: Design) -> solid.Solid:
    form = STYLES[design.style].make
    assert isinstance(form, solid.Form)
    return solid.Solid(form, design)


def is_exact_picture(design: Design) -> bool:
    """Whether it is the challenge's square, with every crossing at its true width."""
    return STYLES[design.style].is_painted and not design.page


def sheet_of(design: Design) -> Drawing:
    """The file's box and size, without the work of drawing it."""
    if is_exact_picture(design):
        return Drawing("", Box(0, 0, side(design.degree), side(design.degree)), [], design.size)
    return blank(design, "", outer_bounds(design.degree))
