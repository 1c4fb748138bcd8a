"""What may disappoint in a style, whatever the file's format."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.palette import BLUE, DARK, THREAD
from clew.drawing.shapes import Box, Drawing
from clew.knot.design import (
    A_PAGE,
    Complaint,
    Design,
    blank,
    hard_to_see,
    lower_degree,
    outer_bounds,
    size_of,
)
from clew.knot.machines import cut, plot, solid
from clew.knot.machines.solid import Form, Solid
from clew.knot.options import (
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
from clew.knot.pictures import poster, whole
from clew.knot.pictures.viewport import is_woven
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, side
from clew.parameters import Choice, Parameter

NARROWEST_RIBBON = Length(1, "mm")
NOZZLE = Length(0.4, "mm")
FAINTEST = {"px": 0.3, "mm": 0.04}
"""The thinnest line that still shows, on a screen and in print."""


def low_contrast(design: Design) -> Iterator[Complaint]:
    if hard_to_see(design.look):
        yield Complaint("contrast", "The ink and the paper are hard to tell apart.")


def faint_lines(design: Design) -> Iterator[Complaint]:
    """With no page, every crossing is drawn at its true width, whether or not it can be seen."""
    size = design.size or Length(side(design.degree), "px")
    unit = "mm" if size.physical else "px"
    needed = FAINTEST[unit] * side(design.degree) / (design.look.weight * BORDER_WIDTH)
    if not design.page and size.to(unit) < needed:
        yield Complaint(
            "faint",
            "At this size the lines are too thin to see, and the file will look faint or blank.",
            [lower_degree(design.degree), size_of(Length(ceil(needed), unit)), A_PAGE],
        )


def unwoven(design: Design) -> Iterator[Complaint]:
    if design.page and not is_woven(design.look, poster.finest_scale(design)):
        cause = "On this page the weave is too fine to see, so small triangles stand for it."
        yield Complaint("unwoven", cause)


def narrow_ribbon(outcome: str, design: Design) -> Iterator[Complaint]:
    bounds = outer_bounds(design.degree)
    if blank(design, "", bounds).units(NARROWEST_RIBBON) > RIBBON_WIDTH:
        needed = Length(ceil(NARROWEST_RIBBON.amount * bounds.width / RIBBON_WIDTH), "mm")
        yield Complaint(
            "narrow",
            f"The ribbon is thinner than {NARROWEST_RIBBON}, and {outcome}.",
            [size_of(needed), A_PAGE, lower_degree(design.degree)],
        )


def thin_print(form: Form, design: Design) -> Iterator[Complaint]:
    solid, least = Solid(form, design), 2 * NOZZLE.amount
    if solid.thinnest < least:
        needed = Length(ceil(solid.width * least / solid.thinnest), "mm")
        yield Complaint(
            "thin",
            f"It is thinner than {least} mm, the least that a {NOZZLE} nozzle prints well.",
            [size_of(needed), lower_degree(design.degree)],
        )


def needs_raft(design: Design) -> Iterator[Complaint]:
    cause = "The rope touches the bed only in specks, so it needs a raft as well as supports."
    yield Complaint("raft", cause)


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
    cautions=[low_contrast, faint_lines, unwoven],
)
STYLES = {
    "ribbon": PICTURE,
    "strands": PICTURE._replace(title="Three strands", usual_strands=STRAND_COLOURS),
    "cut": Style(
        "To cut",
        formats=("svg", "pdf", "dxf"),
        fields=FLAT,
        make=cut.drawing,
        cautions=[partial(narrow_ribbon, "may break")],
        highest_degree=6,
        usual_ink=CUTTING_RED,
    ),
    "plot": Style(
        "To plot",
        formats=("svg", "pdf"),
        fields=(*FLAT, STRANDS),
        make=plot.drawing,
        cautions=[partial(narrow_ribbon, "a pen's lines will run together")],
        highest_degree=6,
    ),
    "rope": Style(
        "Rope",
        formats=("stl",),
        fields=(SIZE, WEAVE),
        make=solid.ROPE,
        cautions=[partial(thin_print, solid.ROPE), needs_raft],
        highest_degree=6,
    ),
    "relief": Style(
        "Relief",
        formats=("stl",),
        fields=(SIZE, BASE, WEAVE),
        make=solid.RELIEF,
        cautions=[partial(thin_print, solid.RELIEF)],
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
