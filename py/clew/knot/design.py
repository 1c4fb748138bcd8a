"""What may differ between two pictures of the same knot."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from clew.drawing.colour import contrast
from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.shapes import Box, Drawing
from clew.errors import InputError
from clew.knot.options import DEGREE, PAGE, SIZE
from clew.knot.ribbon.borders import beside, line_bounds
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, arcs, guide
from clew.knot.ribbon.pieces import MODEL_DEGREE

LEAST_CONTRAST = 2


class Pen(NamedTuple):
    role: str
    colour: str


@dataclass(frozen=True)
class Look:
    """Colours are `#rrggbb`."""

    ink: str = "#000000"
    paper: str | None = "#ffffff"
    """None is transparent."""
    strands: tuple[str, str, str] | None = None
    """A colour for each of the three strands, in place of the ink."""
    mirror: bool = False
    """The other weave: over for under, at every crossing."""
    themed: bool = False
    """Whether a page may put its own colours in place of these."""
    fill: str | None = None
    """The ribbon's middle. With None, the paper shows there."""
    weight: float = 1
    """The borders' width, in widths of the challenge's own."""

    @property
    def fill_leads(self) -> bool:
        """Whether it is the fill, more than the borders, that stands out from the paper."""
        if self.fill is None:
            return False
        paper = self.paper or "#ffffff"
        return all(
            contrast(self.fill, paper) > contrast(it, paper) for it in self.strands or [self.ink]
        )

    def pen(self, strand: int) -> Pen:
        role = f"strand-{strand + 1}" if self.strands else "ink-line"
        return Pen(role if self.themed else "", self.strands[strand] if self.strands else self.ink)


PLAIN = Look()
"""The challenge's own picture."""


def least_contrast(inks: tuple[str, ...], paper: str) -> float:
    return min(contrast(ink, paper) for ink in inks)


def hard_to_see(look: Look) -> bool:
    """Whether nothing of the ribbon stands out from the paper."""
    if look.paper is None or (look.fill and contrast(look.fill, look.paper) >= LEAST_CONTRAST):
        return False
    return least_contrast(look.strands or (look.ink,), look.paper) < LEAST_CONTRAST


@dataclass(frozen=True)
class Design:
    degree: int
    look: Look
    style: str
    size: Length | None
    """The width of the file or, on a page, of the knot."""
    page: Page | None
    margin: float
    """In the page's unit."""
    base: Length | None
    """The thickness of a disc beneath."""


Change = Mapping[str, str]
"""For each of a few fields, what to type there."""
Remedy = Sequence[Change]
"""Changes of one kind, with the mildest first."""


class Complaint(NamedTuple):
    code: str
    """It is cured when no complaint has this code."""
    cause: str
    remedies: Sequence[Remedy] = ()


class DesignError(InputError):
    """A complaint that leaves no file to be made."""

    def __init__(self, field: str, code: str, cause: str, *remedies: Remedy) -> None:
        super().__init__(cause, field)
        self.complaint = Complaint(code, cause, remedies)


def any_of(field: str, values: Iterable[object]) -> Remedy:
    return [{field: str(value)} for value in values]


def lower_degree(degree: int) -> Remedy:
    return any_of(DEGREE.name, range(degree - 1, DEGREE.low - 1, -1))


def size_of(width: Length) -> Remedy:
    return any_of(SIZE.name, [width])


A_PAGE = any_of(PAGE.name, ["A4", "A3", "A2", "A1", "A0"])


@cache
def outer_bounds(degree: int) -> Box:
    """The smallest box that holds the ribbon. It stands alike about the guide at every degree."""
    edges = [beside(arcs(MODEL_DEGREE), offset) for offset in (RIBBON_WIDTH / 2, -RIBBON_WIDTH / 2)]
    ribbon = line_bounds(edges).grown(-BORDER_WIDTH)
    model, whole = guide(MODEL_DEGREE).box, guide(degree).box
    return Box(
        *(its + ours - models for its, ours, models in zip(whole, ribbon, model, strict=True))
    )


def blank(design: Design, title: str, bounds: Box) -> Drawing:
    """An empty drawing of the file's size: of these bounds, or of a page with them in its middle."""
    page = design.page
    if page is None:
        return Drawing(title, bounds, [], design.size)
    unit = page.width.unit
    across, down = (side.amount - 2 * design.margin for side in page)
    widest = Length(min(across, down * bounds.width / bounds.height), unit)
    width = design.size.to(unit) if design.size else widest.amount
    if width > widest.amount * (1 + 1e-9):
        cause = f"A knot {design.size} wide does not fit within the margins."
        raise DesignError(SIZE.name, "wide knot", cause, size_of(widest.rounded_down), A_PAGE)
    box_width, box_height = (side.amount * bounds.width / width for side in page)
    x, y = bounds.centre
    return Drawing(
        title, Box(x - box_width / 2, y - box_height / 2, box_width, box_height), [], page.width
    )
