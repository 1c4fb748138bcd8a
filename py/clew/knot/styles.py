"""The styles in which a knot can be made: a picture, lines to cut or plot, or a solid to print.

Each style is an entry in `STYLES`, which lists its formats, its options, its drawing function and
its checks. A check yields a `Problem` if the result may disappoint, with changes that might help, and
the user sees that as a warning. The checks come first in this file, and the table after them.

The knot is one ribbon, and each third of it is a *strand*. For a 3D printer, a *rope* is a round tube,
and a *relief* is a raised ribbon with a flat underside.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from clew.drawing.colour import contrast
from clew.drawing.length import Length
from clew.drawing.palette import BLUE, DARK, THREAD
from clew.drawing.shapes import Box, Drawing
from clew.knot import options, sheet
from clew.knot.design import Design, least_contrast
from clew.knot.machines import cut, plot
from clew.knot.machines.solid import Solid
from clew.knot.pictures import poster, viewport, whole
from clew.knot.problems import ANY_PAGE, Fix, Problem, try_lower_degree, try_size, try_values
from clew.knot.ribbon.guide import picture_size
from clew.parameters import Choice, Parameter

NARROWEST_RIBBON = Length(1, "mm")
"""The narrowest ribbon that can be cut or plotted well."""
LEAST_CONTRAST = 2
"""The contrast ratio between ink and paper below which the user is warned."""
NOZZLE = Length(0.4, "mm")
"""The usual nozzle of a 3D printer. A part should be at least two of these thick."""
FAINTEST = {"px": 0.3, "mm": 0.04}
"""The thinnest line that still shows, on a screen and in print."""


def low_contrast(design: Design) -> Iterator[Problem]:
    """Warn if neither the borders nor the fill stand out from the paper."""
    inks, fill, paper = design.look.inks, design.look.fill, design.look.paper
    if paper and max(least_contrast(inks, paper), contrast(fill or paper, paper)) < LEAST_CONTRAST:
        yield Problem("contrast", "The ink and the paper are hard to tell apart.")


def faint_lines(design: Design) -> Iterator[Problem]:
    """Warn if the lines are too thin to see. Only on a page are they thickened to stay visible."""
    standard_size = picture_size(design.degree)
    size = design.size or Length(standard_size, "px")
    unit = "mm" if size.physical else "px"
    needed = FAINTEST[unit] * standard_size / (design.look.weight * design.look.widths.border)
    if not design.page and size.to(unit) < needed:
        cause = "At this size the lines are too thin to see, and the file will look faint or blank."
        larger = try_size(Length(ceil(needed), unit))
        yield Problem("faint", cause, [try_lower_degree(design.degree), larger, ANY_PAGE])


def weave_too_fine(design: Design) -> Iterator[Problem]:
    """Warn if the page is too small for the crossings, so that triangles are drawn instead."""
    if design.page and not viewport.is_woven(design.look, poster.detail_scale(design)):
        cause = "On this page the weave is too fine to see, so small triangles are drawn instead."
        yield Problem("unwoven", cause)


def narrow_ribbon(outcome: str, design: Design) -> Iterator[Problem]:
    """Warn if the ribbon is too narrow for a machine. `outcome` says what would go wrong."""
    bounds, width = design.bounds, design.look.widths.ribbon
    if sheet.empty_drawing(design).units(NARROWEST_RIBBON) > width:
        needed = Length(ceil(NARROWEST_RIBBON.amount * bounds.width / width), "mm")
        cause = f"The ribbon is thinner than {NARROWEST_RIBBON}, and {outcome}."
        fixes = try_size(needed), ANY_PAGE, try_lower_degree(design.degree), try_wider(design)
        yield Problem("narrow", cause, fixes)


def thin_print(design: Design) -> Iterator[Problem]:
    """Warn if the solid is too thin for a 3D printer."""
    solid, least = Solid(design), 2 * NOZZLE.amount
    if solid.thinnest < least:
        needed = Length(ceil(solid.width * least / solid.thinnest), "mm")
        cause = f"It is thinner than {least} mm, the least that a {NOZZLE} nozzle prints well."
        fixes = try_size(needed), try_lower_degree(design.degree), try_wider(design)
        yield Problem("thin", cause, fixes)


def try_wider(design: Design) -> Fix:
    """Suggest each wider ribbon, in tenths."""
    widths = (tenths / 10 for tenths in range(1, 10 * options.WIDEST + 1))
    return try_values(options.RIBBON.name, (f"{it:g}" for it in widths if it > design.look.ribbon))


def needs_raft(design: Design) -> Iterator[Problem]:
    """Warn that a rope always needs a raft, which is a disposable first layer."""
    cause = "The rope touches the bed only in specks, so it needs a raft as well as supports."
    yield Problem("raft", cause)


STRAND_COLOURS = (THREAD, BLUE, "#3d7d54"), (DARK.thread, DARK.blue, DARK.green)
"""For light paper, and for dark."""
CUTTING_RED = "#ff0000"
HIGHEST_FOR_MACHINES = 6
"""The highest degree of a style that has to list every arc in its file."""


Check = Callable[[Design], Iterator[Problem]]


class Style(NamedTuple):
    """One way to make the knot."""

    title: str
    formats: tuple[str, ...]
    fields: tuple[Parameter, ...]
    """The options that it takes."""
    checks: Sequence[Check]
    draw: Callable[[Design], Drawing] | None = None
    """None for a solid, which `machines/solid.py` builds instead."""
    highest_degree: int = HIGHEST_FOR_MACHINES
    default_ink: str = options.INK.default
    default_strands: Sequence[tuple[str, str, str]] = ()
    """Sets of strand colours. The set that shows best on the paper is used."""
    smallest_capitals: Length = Length(2.5, "mm")
    """The least height of an inscription's capitals. This much is needed by a pen or a nozzle."""

    @property
    def is_picture(self) -> bool:
        """Whether it is for looking at, and not for a machine."""
        return options.PAPER in self.fields

    @property
    def is_solid(self) -> bool:
        """Whether it is for a 3D printer."""
        return self.draw is None


def picture(design: Design) -> Drawing:
    """Draw the knot centred on its page, or else as the default square picture."""
    if design.page:
        return poster.drawing(design)
    knot = whole.drawing(design.degree, design.look)
    return replace(viewport.with_inscription(knot, design, knot.box), width=design.size)


RELIEF_FIELDS = options.SIZE, options.BASE, options.RIBBON, options.TEXT, options.WEAVE
PICTURE = Style(
    "Ribbon",
    formats=("svg", "pdf", "png"),
    fields=(*options.FLAT_FIELDS, options.PAPER, options.FILL, options.STRANDS, options.WEIGHT),
    checks=[low_contrast, faint_lines, weave_too_fine],
    draw=picture,
    highest_degree=options.DEGREE.high,
    smallest_capitals=Length(1.5, "mm"),
)
STYLES = {
    "ribbon": PICTURE,
    "strands": PICTURE._replace(title="Three strands", default_strands=STRAND_COLOURS),
    "cut": Style(
        "To cut",
        formats=("svg", "pdf", "dxf"),
        fields=options.FLAT_FIELDS,
        checks=[partial(narrow_ribbon, "may break")],
        draw=cut.drawing,
        default_ink=CUTTING_RED,
        smallest_capitals=Length(2, "mm"),
    ),
    "plot": Style(
        "To plot",
        formats=("svg", "pdf"),
        fields=(*options.FLAT_FIELDS, options.STRANDS),
        checks=[partial(narrow_ribbon, "a pen's lines will run together")],
        draw=plot.drawing,
    ),
    "rope": Style("Rope", ("stl",), (options.SIZE, options.WEAVE), [thin_print, needs_raft]),
    "relief": Style("Relief", ("stl",), RELIEF_FIELDS, [thin_print]),
}
TITLES = {name: style.title for name, style in STYLES.items()}
STYLE = Choice("style", "Style", TITLES, "ribbon", "How the knot is made")


def drawing_of(design: Design) -> Drawing:
    """Draw a design in its style, which must be a two-dimensional one."""
    draw = STYLES[design.style].draw
    assert draw
    return draw(design)


def is_exact_picture(design: Design) -> bool:
    """Whether the design is the default square picture, with every line at its true width."""
    return STYLES[design.style].is_picture and not design.page


def sheet_of(design: Design) -> Drawing:
    """Return an empty drawing with the file's box and size. This is much quicker than drawing it."""
    if is_exact_picture(design):
        side = picture_size(design.degree)
        return Drawing("", Box(0, 0, side, side), [], design.size)
    return sheet.empty_drawing(design)
