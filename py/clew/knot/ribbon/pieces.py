"""The knot as twists and corner loops, and where each one stands.

Pieces end where the ribbon passes under, so two of them never have to meet edge to edge.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from clew.drawing.shapes import Box, Point
from clew.knot.ribbon.geometry import CORNERS, RIBBON_WIDTH, Strands, Triangle, exchanged, guide

Kind = Literal["twist", "loop"]

MODEL_DEGREE = 2
"""Every piece is a copy of this knot's bottom twist or of its top loop."""


class Piece(NamedTuple):
    kind: Kind
    at: Point
    """The corner that a twist's two units share, or the corner of the guide beside a loop."""
    turn: int
    strands: Strands
    """Which strand of the whole knot each of the model's strands stands for."""


def twists(triangle: Triangle) -> list[Piece]:
    """The three twists that join a triangle's parts."""
    return [
        Piece("twist", triangle.midpoint(i), 120 * i, as_in_model(triangle, i)) for i in CORNERS
    ]


def loops(whole: Triangle) -> list[Piece]:
    return [Piece("loop", whole.corner(i), 120 * i, as_in_model(whole, i)) for i in CORNERS]


def as_in_model(triangle: Triangle, corner: int) -> Strands:
    # The strands change sides once for each degree that lies between the triangle and the model.
    strands = seen_from(triangle.strands, corner)
    return exchanged(strands, 0) if (triangle.degree - MODEL_DEGREE) % 2 else strands


def seen_from(strands: Strands, corner: int) -> Strands:
    """A triangle's strands, once it is turned to bring this corner to the top."""
    return strands[corner], strands[(corner + 1) % 3], strands[(corner + 2) % 3]


def bounds(triangle: Triangle) -> Box:
    """A box that holds all of a triangle's pieces."""
    return triangle.box.grown(RIBBON_WIDTH)


def twists_near(triangle: Triangle, view: Box) -> Iterator[Piece]:
    """All of a triangle's twists that are in view, and a few that are not."""
    if triangle.degree > 1 and overlap(bounds(triangle), view):
        yield from twists(triangle)
        for part in triangle.parts:
            yield from twists_near(part, view)


def pieces_near(degree: int, view: Box) -> list[Piece]:
    whole = guide(degree)
    return [*loops(whole), *twists_near(whole, view)]


def overlap(a: Box, b: Box) -> bool:
    return -b.width < b.left - a.left < a.width and -b.height < b.top - a.top < a.height
