r"""The *guide*: the Sierpiński triangle that the knot's ribbon follows.

A triangle of degree n has three *children* of degree n - 1, one at each corner.

               0
               /\
              / 0\              Corners are numbered clockwise from the top.
     side 1  /____\  side 2     Side i is opposite corner i.
            /\    /\            Child i is at corner i.
           / 2\  / 1\
        2 /____\/____\ 1
             side 0

The ribbon is one loop that visits the guide's three corners. The part from one corner to the next is
a *strand*. Think of each side of a triangle as one strand, here a, b or c. Drawn in more detail, a
strand is an arch through all three children. Follow a, from corner 2 to corner 1:

            /\                       /\
           /  \                     c  b
          /    \                   /_a__\
         b      c       -->       /\    /\
        /        \               a  c  b  a
       /____a_____\             /_b__\/__c_\
"""

from math import isqrt, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Box, Point
from clew.knot.ribbon.lines import towards

STEP = 64
"""The width of a triangle of degree 0, in pixels."""
CORNERS = SIDES = range(3)
Strands = tuple[int, int, int]
"""The strands on a triangle's sides 0, 1 and 2. They are (a, b, c) in the diagram."""


class Triangle(NamedTuple):
    """The guide, or one of the upright triangles inside it."""

    centre: Point
    degree: int
    strands: Strands = (0, 1, 2)

    @property
    def width(self) -> int:
        return STEP << self.degree

    @property
    def inradius(self) -> float:
        return self.width / sqrt(12)

    @property
    def box(self) -> Box:
        x, y = self.centre
        return Box(x - self.width / 2, y - 2 * self.inradius, self.width, 3 * self.inradius)

    def corner(self, corner: int) -> Point:
        return towards(self.centre, corner_bearing(corner), 2 * self.inradius)

    def midpoint(self, side: int) -> Point:
        return towards(self.centre, corner_bearing(side), -self.inradius)

    def child(self, corner: int) -> "Triangle":
        """Return the triangle of half the size at this corner."""
        centre = towards(self.centre, corner_bearing(corner), self.inradius)
        return Triangle(centre, self.degree - 1, child_strands(self.strands, corner))

    @property
    def children(self) -> list["Triangle"]:
        return [self.child(corner) for corner in CORNERS]


def guide(degree: int) -> Triangle:
    """Return the whole knot's triangle, centred in its square picture."""
    middle = picture_size(degree) / 2
    return Triangle((middle, middle), degree)


def picture_size(degree: int) -> int:
    """Return the picture's width and height: the diameter of the guide's circumcircle, rounded up."""
    width = STEP << degree
    return isqrt((2 * width) ** 2 // 3) + 1  # 2 × width / √3, computed exactly.


def corner_bearing(corner: int) -> float:
    """Return the direction from a triangle's centre to a corner, in degrees clockwise from x."""
    return 120 * corner - 90


def third_corner(first: int, second: int) -> int:
    """Return the remaining corner. Its number is also that of the side between the other two."""
    return 3 - first - second


def child_strands(strands: Strands, corner: int) -> Strands:
    """Return the strands of the child at this corner. The second diagram shows all three results."""
    a, b, c = strands
    return ((a, c, b), (c, b, a), (b, a, c))[corner]


def degree_that_fits(width: float) -> int:
    """Return the degree of the largest triangle that is no wider than this, or 0 if there is none."""
    return max(1, int(width / STEP)).bit_length() - 1  # The logarithm to base 2, rounded down.
