"""The knot as copies of two small pieces, so that any degree is quick to draw.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *guide* is the plain triangle that the ribbon follows, and a *unit* is one of its
sub-triangles of degree 1. A *strand* is a third of the ribbon's length, and each may have its own
colour. A triangle's corners are numbered 0 to 2, with side i opposite corner i, and its `strands`
say which strand runs between the ends of each side. Its `parts` are its three sub-triangles.

A *twist* is the stretch of weave around a corner that two units share. A *loop* is the turn at a
corner of the whole knot. Pieces end where the ribbon passes under, which hides the joins. This
module says where the pieces go, and `borders.py` gives their lines.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from clew.drawing.shapes import Box, Point
from clew.knot.ribbon.geometry import CORNERS, RIBBON_WIDTH, Strands, Triangle, exchanged, guide

Kind = Literal["twist", "loop"]

MODEL_DEGREE = 2
"""The degree of the *model*: the small knot whose bottom twist and top loop are copied."""


class Piece(NamedTuple):
    """One copy of the model's twist or loop."""

    kind: Kind
    at: Point
    """The corner that a twist's two units share, or the corner of the guide beside a loop."""
    turn: int
    """Its rotation, in degrees."""
    strands: Strands
    """Which strand of the whole knot each of the model's strands stands for."""


def twists(triangle: Triangle) -> list[Piece]:
    """Return the three twists that join a triangle's parts."""
    return [
        Piece("twist", triangle.midpoint(i), 120 * i, as_in_model(triangle, i)) for i in CORNERS
    ]


def loops(whole: Triangle) -> list[Piece]:
    """Return the loops at the three corners of the whole knot."""
    return [Piece("loop", whole.corner(i), 120 * i, as_in_model(whole, i)) for i in CORNERS]


def as_in_model(triangle: Triangle, corner: int) -> Strands:
    """Return the strands of a triangle's piece, in the order that the model has them."""
    # The model's twist is on side 0 and its loop at corner 0, so first rotate this piece to there.
    # Then the strands of sides 1 and 2 swap (`exchanged`) once for each degree between the triangle
    # and the model. Two swaps cancel, so only an odd difference matters.
    strands = rotated_strands(triangle.strands, corner)
    return exchanged(strands, 0) if (triangle.degree - MODEL_DEGREE) % 2 else strands


def rotated_strands(strands: Strands, corner: int) -> Strands:
    """Return a triangle's strands after it is rotated to bring this corner to the top."""
    return strands[corner], strands[(corner + 1) % 3], strands[(corner + 2) % 3]


def bounds(triangle: Triangle, ribbon_width: float = RIBBON_WIDTH) -> Box:
    """Return a box that holds all of a triangle's pieces."""
    return triangle.box.grown(ribbon_width)


def twists_near(triangle: Triangle, view: Box) -> Iterator[Piece]:
    """Yield all of a triangle's twists that are in view, and a few that are just outside it."""
    if triangle.degree > 1 and overlap(bounds(triangle), view):
        yield from twists(triangle)
        for part in triangle.parts:
            yield from twists_near(part, view)


def pieces_near(degree: int, view: Box) -> list[Piece]:
    """Return the knot's three loops, and its twists that are in or near the view."""
    whole = guide(degree)
    return [*loops(whole), *twists_near(whole, view)]


def overlap(a: Box, b: Box) -> bool:
    """Whether two boxes overlap."""
    return -b.width < b.left - a.left < a.width and -b.height < b.top - a.top < a.height
