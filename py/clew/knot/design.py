"""A knot's checked options (`Design`), and the problems that they can have (`Problem`).

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *challenge* is the Code Golf challenge that the knot comes from, which fixes the
sizes in its default picture. A *strand* is a third of the ribbon's length, and each may have its
own colour. A *style* is a way to make the knot, such as a picture, a file for a cutter, or a
*relief* (a raised ribbon for a 3D printer).

`reading.py` makes a design from what the user typed, and all the drawing code works from it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from clew.drawing.colour import contrast
from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.palette import INK
from clew.drawing.shapes import Box, Drawing
from clew.errors import InputError
from clew.knot.inscription import Inscription, below, in_opening
from clew.knot.options import DEGREE, PAGE, SIZE
from clew.knot.ribbon.borders import beside, line_bounds
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, Widths, arcs, guide
from clew.knot.ribbon.pieces import MODEL_DEGREE


class Pen(NamedTuple):
    """A colour, and the SVG class (if any) by which a page may replace it for its theme."""

    role: str
    colour: str


@dataclass(frozen=True)
class Look:
    """How the ribbon is drawn. Colours are `#rrggbb`.

    A field that has the name of an option in `options.py` is filled from that option.
    """

    ink: str = "#000000"
    paper: str | None = "#ffffff"
    """None is transparent."""
    strands: tuple[str, str, str] | None = None
    """A colour for each of the three strands, in place of the ink."""
    mirror: bool = False
    """Whether over and under are swapped at every crossing."""
    themed: bool = False
    """Whether a page may replace these colours with those of its theme."""
    fill: str | None = None
    """The colour between the ribbon's two borders. With None, the paper shows there."""
    weight: float = 1
    """The borders' width, as a multiple of the challenge's."""
    ribbon: float = 1
    """The ribbon's width, as a multiple of the challenge's."""

    @property
    def widths(self) -> Widths:
        return Widths.times(self.ribbon)

    @property
    def backdrop(self) -> str:
        """The paper or, if that is transparent, a light or dark colour on which the inks show."""
        return self.paper or max(
            ("#ffffff", INK), key=lambda paper: least_contrast(self.inks, paper)
        )

    @property
    def inks(self) -> tuple[str, ...]:
        """The colours of the borders: one for each strand, or one for all."""
        return self.strands or (self.ink,)

    @property
    def fill_stands_out(self) -> bool:
        """Whether the fill contrasts with the paper more than any border does."""
        fill, paper = self.fill, self.paper or "#ffffff"
        return bool(fill and all(contrast(fill, paper) > contrast(ink, paper) for ink in self.inks))

    @property
    def text_colour(self) -> str:
        """The colour of an inscription: whichever of the fill and the first ink shows better."""
        return self.fill if self.fill and self.fill_stands_out else self.inks[0]

    def pen(self, strand: int) -> Pen:
        """Return the pen for the borders of strand 0, 1 or 2."""
        role = f"strand-{strand + 1}" if self.strands else "ink-line"
        return Pen(role if self.themed else "", self.strands[strand] if self.strands else self.ink)


PLAIN = Look()
"""The look of the challenge's own picture: black on white."""


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    """Return the contrast ratio of the ink that is hardest to see on this paper."""
    return min(contrast(ink, paper) for ink in inks)


@dataclass(frozen=True)
class Design:
    """Everything that the user chose for one knot, parsed and checked."""

    degree: int
    look: Look
    style: str
    """A key of `styles.STYLES`."""
    size: Length | None
    """The width of the file or, on a page, of the knot."""
    page: Page | None
    margin: float
    """In the page's unit."""
    base: Length | None
    """The thickness of the disc under a relief, if it has one."""
    text: tuple[str, ...] = ()
    """The lines of the inscription."""

    @property
    def bounds(self) -> Box:
        """The smallest box that holds the whole ribbon."""
        return outer_bounds(self.degree, self.look.widths.ribbon)

    @property
    def inscription(self) -> Inscription | None:
        """The text in its place. A cut has it in the opening even on a page, to be part of the piece."""
        if not self.text:
            return None
        if self.page and self.style != "cut":
            return below(self.text, self.bounds)
        return in_opening(self.text, self.degree, self.look.widths.ribbon)


Change = Mapping[str, str]
"""New text for one or more options, by name, such as `{"degree": "5"}`."""
Candidates = Sequence[Change]
"""Alternative changes of one kind, with the smallest first."""


class Problem(NamedTuple):
    """Something wrong with a design: the subject of a warning or of an error."""

    code: str
    """Names the kind of problem, so that we can tell whether a change has removed it."""
    cause: str
    """A sentence for the user."""
    fixes: Sequence[Candidates] = ()
    """Changes that might help. `export.py` tries them, and recommends only those that work."""


class DesignError(InputError):
    """An error for a problem that makes the file impossible. `field` is the option at fault."""

    def __init__(self, field: str, code: str, cause: str, *fixes: Candidates) -> None:
        super().__init__(cause, field)
        self.problem = Problem(code, cause, fixes)


def try_values(field: str, values: Iterable[object]) -> Candidates:
    """Suggest setting an option to each of these values in turn."""
    return [{field: str(value)} for value in values]


def try_lower_degree(degree: int) -> Candidates:
    """Suggest each lower degree, from the highest down."""
    return try_values(DEGREE.name, range(degree - 1, DEGREE.low - 1, -1))


def try_size(width: Length) -> Candidates:
    """Suggest this width as the size."""
    return try_values(SIZE.name, [width])


ANY_PAGE = try_values(PAGE.name, ["A4", "A3", "A2", "A1", "A0"])
"""Suggests putting the knot on a page, from the smallest up."""


@lru_cache(maxsize=32)
def outer_bounds(degree: int, width: float = RIBBON_WIDTH) -> Box:
    """Return the smallest box that holds a ribbon of this width.

    The ribbon follows a plain triangle, the *guide*, and sticks out past it by the same amount at
    every degree. A large knot has too many arcs to measure. So we measure that overhang on a small
    knot, and add it to the box around the real knot's guide.
    """
    edges = [beside(arcs(MODEL_DEGREE), offset) for offset in (width / 2, -width / 2)]
    # `line_bounds` adds room for a stroke. These lines are the ribbon's outer edges, so take it
    # off.
    ribbon = line_bounds(edges).grown(-BORDER_WIDTH)
    model, whole = guide(MODEL_DEGREE).box, guide(degree).box
    return Box(
        *(big + outer - small for big, outer, small in zip(whole, ribbon, model, strict=True))
    )


def empty_drawing(design: Design, title: str = "") -> Drawing:
    """Return a drawing with the file's box and size, and no shapes yet.

    Its box is the knot's bounds, or the design's page with the knot and its inscription in the
    middle. Raises a DesignError if the knot does not fit within the page's margins.
    """
    page, bounds = design.page, design.bounds
    if page is None:
        return Drawing(title, bounds, [], design.size)
    if inscription := design.inscription:
        bounds = Box.around(bounds.corners + inscription.box.corners)
    unit = page.width.unit
    room_width, room_height = (side.amount - 2 * design.margin for side in page)
    widest = Length(min(room_width, room_height * bounds.width / bounds.height), unit)
    width = design.size.to(unit) if design.size else widest.amount
    if width > widest.amount * (1 + 1e-9):
        cause = f"A knot {design.size} wide does not fit within the margins."
        raise DesignError(SIZE.name, "wide knot", cause, try_size(widest.rounded_down), ANY_PAGE)
    box_width, box_height = (side.amount * bounds.width / width for side in page)
    x, y = bounds.centre
    box = Box(x - box_width / 2, y - box_height / 2, box_width, box_height)
    return Drawing(title, box, [], page.width)
