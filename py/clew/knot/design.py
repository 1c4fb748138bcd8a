"""`Design`: the checked options for one knot, and `Look`: the part of them that sets its colours.

The knot is one ribbon, with an inked *border* along each edge and an optional *fill* between the two.
Each third of its length is a *strand*, whose borders may have their own colour. `reading.py` makes a
design from what the user typed, and all the drawing code works from it.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from clew.drawing import length, shapes
from clew.drawing.colour import contrast
from clew.drawing.page import Page
from clew.drawing.palette import INK
from clew.knot.inscription import Inscription, below, in_opening
from clew.knot.ribbon import course, guide, lines, widths

WHITE = "#ffffff"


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
    paper: str | None = WHITE
    """None is transparent."""
    strands: tuple[str, ...] | None = None
    """A colour for each of the three strands, in place of the ink."""
    mirror: bool = False
    """Whether over and under are swapped at every crossing."""
    themed: bool = False
    """Whether a page may replace these colours with those of its theme."""
    fill: str | None = None
    """The colour between the ribbon's two borders. With None, the paper shows there."""
    weight: float = 1
    """The borders' width, as a multiple of the default."""
    ribbon: float = 1
    """The ribbon's width, as a multiple of the default."""

    @property
    def widths(self) -> widths.Widths:
        return widths.Widths.times(self.ribbon)

    @property
    def backdrop(self) -> str:
        """The paper or, if that is transparent, a light or dark colour on which the inks show."""
        return self.paper or max((WHITE, INK), key=lambda paper: least_contrast(self.inks, paper))

    @property
    def inks(self) -> tuple[str, ...]:
        """The colours of the borders: one for each strand, or one for all."""
        return self.strands or (self.ink,)

    @property
    def fill_stands_out(self) -> bool:
        """Whether the fill contrasts with the paper more than any border does."""
        fill, paper = self.fill, self.paper or WHITE
        return bool(fill and all(contrast(fill, paper) > contrast(ink, paper) for ink in self.inks))

    def pen(self, strand: int) -> Pen:
        """Return the pen for the borders of strand 0, 1 or 2."""
        role = f"strand-{strand + 1}" if self.strands else "ink-line"
        return Pen(role if self.themed else "", self.strands[strand] if self.strands else self.ink)


PLAIN = Look()
"""The default look: black on white."""


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    """Return the contrast ratio of the ink that is hardest to see on this paper."""
    return min(contrast(ink, paper) for ink in inks)


@dataclass(frozen=True)
class Design:
    """Everything that the user chose for one knot, parsed and checked."""

    degree: int
    """How many times the knot's triangle is subdivided."""
    look: Look
    style: str
    """A key of `styles.STYLES`."""
    size: length.Length | None
    """The width of the file or, on a page, of the knot."""
    page: Page | None
    margin: float
    """In the page's unit."""
    base: length.Length | None
    """The thickness of the disc under a 3D print, if it has one."""
    text: tuple[str, ...] = ()
    """The lines of the inscription."""

    @property
    def bounds(self) -> shapes.Box:
        """The smallest box that holds the whole ribbon."""
        return outer_bounds(self.degree, self.look.widths.ribbon)

    @property
    def inscription(self) -> Inscription | None:
        """The user's text, placed below a knot on a page, or else in the knot's central hole."""
        if not self.text:
            return None
        # A laser cutter must have the text on the piece that it cuts out, even on a page.
        if self.page and self.style != "cut":
            return below(self.text, self.bounds)
        return in_opening(self.text, self.degree, self.look.widths.ribbon)


@lru_cache(maxsize=32)
def outer_bounds(degree: int, ribbon_width: float) -> shapes.Box:
    """Return the smallest box that holds the knot's ribbon.

    The ribbon follows a plain triangle, the *guide*, and overhangs it by the same amount at every
    degree. A large knot has too many arcs to measure, so the overhang is measured at degree 2.
    """
    small_ribbon = lines.line_bounds(lines.on_both_sides(course.arcs(degree=2), ribbon_width / 2))
    small_guide = guide.guide(degree=2).box
    # A box is four numbers: left, top, width and height. Add the overhang to each in turn.
    measures = zip(guide.guide(degree).box, small_ribbon, small_guide, strict=True)
    return shapes.Box(*(large + with_ribbon - without for large, with_ribbon, without in measures))
