"""The shapes from which every picture is built, and the `Drawing` that holds them.

They are plain data, which `svg.py`, `pdf.py` and `dxf.py` write as files. x runs right, y runs
down, and angles are degrees clockwise.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import NamedTuple

from clew.drawing.length import Length

Point = tuple[float, float]


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        """Return the smallest box that holds these points."""
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    @property
    def outline(self) -> "Outline":
        return polygon(self.corners)

    def overlaps(self, other: "Box") -> bool:
        dx, dy = other.left - self.left, other.top - self.top
        return -other.width < dx < self.width and -other.height < dy < self.height

    def grown(self, margin: float) -> "Box":
        """Return the box with a margin added on every side. A negative margin shrinks it."""
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)


@dataclass(frozen=True)
class Arc:
    """Part of a circle, from the angle `start` through the angle `sweep`."""

    centre: Point
    radius: float
    start: float
    sweep: float
    """Negative for an arc that runs anticlockwise."""

    @property
    def direction(self) -> int:
        """1 for clockwise, -1 for anticlockwise."""
        return 1 if self.sweep > 0 else -1

    @property
    def length(self) -> float:
        return self.radius * radians(abs(self.sweep))

    def point(self, share: float) -> Point:
        """Return the point at a fraction of the way along: 0 is the start and 1 the end."""
        x, y = self.centre
        angle = radians(self.start + share * self.sweep)
        return x + self.radius * cos(angle), y + self.radius * sin(angle)


class Outline(NamedTuple):
    """One continuous line through points and arcs. Straight lines fill any gaps between them."""

    parts: Sequence[Point | Arc]
    closed: bool = False


def polygon(points: Sequence[Point]) -> Outline:
    return Outline(points, closed=True)


def circle(centre: Point, radius: float) -> Outline:
    return Outline([Arc(centre, radius, 0, 360)], closed=True)


@dataclass(frozen=True)
class Path:
    """Outlines, filled by the non-zero rule and then stroked. Colours are `#rrggbb`."""

    outlines: Sequence[Outline]
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    rounded: bool = False
    """Whether the stroke has round ends and corners."""
    dashes: Sequence[float] = ()
    opacity: float = 1
    role: str = ""
    """The shape's class in SVG, by which a page recolours it for the dark theme."""
    places: int = 3
    """The decimal places of its coordinates in SVG."""


@dataclass(frozen=True)
class Label:
    """A few digits or capitals, centred on a point."""

    text: str
    at: Point
    size: float
    fill: str
    role: str = ""


@dataclass(frozen=True)
class Text:
    """A line of text in the bundled typeface. `at` is the left end of its baseline."""

    text: str
    at: Point
    size: float
    fill: str


@dataclass(frozen=True)
class Layer:
    """A named group of shapes, which editors and cutters show as a layer."""

    name: str
    shapes: Sequence["Shape"]
    label: str = ""
    """The name shown in an editor, if it differs from `name`, which must be a valid id."""


@dataclass(frozen=True, eq=False)
class Symbol:
    """A reusable group of shapes. It is written once, however many copies there are."""

    name: str
    shapes: Sequence["Shape"]
    bounds: Box
    """A box that holds all of it. Renderers clip to this, and skip a copy that is out of view."""


@dataclass(frozen=True)
class Copy:
    """One use of a symbol: scaled and rotated about its origin, and then moved to `at`."""

    symbol: Symbol
    at: Point = (0, 0)
    turn: float = 0
    scale: float = 1


Shape = Path | Label | Text | Layer | Copy


@dataclass(frozen=True)
class Drawing:
    """A whole picture: its shapes in painting order, and the box of coordinates that it shows."""

    title: str
    box: Box
    shapes: Sequence[Shape]
    width: Length | None = None
    """Its real width. The default is one pixel for each unit of its box."""

    @property
    def size(self) -> tuple[Length, Length]:
        """Its real width and height."""
        width = self.width or Length(self.box.width, "px")
        return width, Length(width.amount * self.box.height / self.box.width, width.unit)

    def on_paper(self, colour: str | None) -> "Drawing":
        """Return the drawing on a background of this colour, or unchanged for None."""
        paper = [Path([self.box.outline], fill=colour, role="paper")] if colour else []
        return replace(self, shapes=[*paper, *self.shapes])

    def units(self, length: Length) -> float:
        """Convert a real length to the units of the drawing's box."""
        width = self.size[0]
        return length.to(width.unit) * self.box.width / width.amount

    def symbols(self) -> list[Symbol]:
        """Return the symbols that it uses, each listed after the symbols that it contains."""
        found: dict[Symbol, None] = {}

        def visit(shapes: Sequence[Shape]) -> None:
            for shape in shapes:
                if isinstance(shape, Layer):
                    visit(shape.shapes)
                elif isinstance(shape, Copy) and shape.symbol not in found:
                    visit(shape.symbol.shapes)
                    found[shape.symbol] = None

        visit(self.shapes)
        return list(found)
