"""What may disappoint in a style, whatever the file's format."""

from collections.abc import Iterator
from math import ceil

from clew.drawing.length import Length
from clew.knot.choices.colouring import hard_to_see
from clew.knot.choices.complaints import A_PAGE, Complaint, lower_degree, size_of
from clew.knot.choices.design import Design
from clew.knot.choices.placement import blank, outer_bounds
from clew.knot.machines.solid import Form, Solid
from clew.knot.pictures import poster
from clew.knot.pictures.in_sight import is_woven
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, side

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
