r"""Lays out the knot as copies of two small pieces, so that any degree is quick to draw.

The knot is a ribbon woven along a Sierpiński triangle (see `guide.py`). A *twist* is the weave where
two of a triangle's three children touch. A *loop* is the turn at a corner of the whole knot.

              L0
              /\
             /  \             The knot of degree 2: three twists (T) and three loops (L).
         T1 /____\ T2         Each higher degree has three more twists in every child.
           /\    /\
          /  \  /  \
      L2 /____\/____\ L1
              T0

This small knot is the *model*. Every piece is a rotated copy of its T0 or L0, whose lines come from
`strokes.py`. The ribbon is three *strands* long, and each may have its own colour. A `Triangle` has
one strand along each side, and its `strands` lists them for the bottom, left and right.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from clew.drawing.shapes import Box, Point
from clew.knot.ribbon.guide import CORNERS, Strands, Triangle
from clew.knot.ribbon.widths import RIBBON_WIDTH

Kind = Literal["twist", "loop"]
MODEL_DEGREE = 2


class Piece(NamedTuple):
    """One copy of the model's twist or loop."""

    kind: Kind
    at: Point
    turn: int
    """Its rotation, in degrees."""
    strands: Strands
    """What is drawn for the model's strand i belongs to strand `strands[i]` of the real knot."""


def twists(triangle: Triangle) -> list[Piece]:
    """Return the three twists that join a triangle's children."""
    return [Piece("twist", triangle.midpoint(i), 120 * i, strands_of(triangle, i)) for i in CORNERS]


def loops(whole: Triangle) -> list[Piece]:
    """Return the loops at the three corners of the whole knot."""
    return [Piece("loop", whole.corner(i), 120 * i, strands_of(whole, i)) for i in CORNERS]


def strands_of(triangle: Triangle, number: int) -> Strands:
    r"""Return the strands of a triangle's twist or loop with this number in the diagram.

    First turn the triangle so that the piece is T0 or L0, and call the strands on its bottom, left and
    right sides a, b and c. Only b and c pass through the piece. They swap places each time that we
    zoom in on it by one degree, as here for L0:

            /\              /\              /\
           b  c            c  b            b  c
          /_a__\          /_a__\          /_a__\
        the triangle   its top child   the next child

    The model has an even degree. So it matches a triangle of even degree, and an odd one needs a swap.
    """
    a, b, c = rotated_strands(triangle.strands, number)
    return (a, c, b) if triangle.degree % 2 else (a, b, c)


def rotated_strands(strands: Strands, corner: int) -> Strands:
    """Return a triangle's strands after it is rotated to bring this corner to the top."""
    return strands[corner], strands[(corner + 1) % 3], strands[(corner + 2) % 3]


def twists_near(triangle: Triangle, view: Box) -> list[Piece]:
    """Return all the twists inside a triangle that are in view, and a few that are just outside."""
    nearby = descendants_near(triangle, view, MODEL_DEGREE)
    return [twist for inner in nearby for twist in twists(inner)]


def descendants_near(triangle: Triangle, view: Box, lowest_degree: int) -> Iterator[Triangle]:
    """Yield the triangle, its children, theirs and so on, down to `lowest_degree`.

    Those that are further from the view than the ribbon's default width are left out.
    """
    if triangle.box.grown(RIBBON_WIDTH).overlaps(view):
        yield triangle
        if triangle.degree > lowest_degree:
            for child in triangle.children:
                yield from descendants_near(child, view, lowest_degree)
