"""The published answer's way to place the twists, from Pascal's triangle modulo 2.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. A *twist* is the piece of weave where two sub-triangles touch. The knot comes from a
Code Golf challenge, and this rule from an answer to that. It is used only for a figure on the
knot's page.

Level River St's rule gives the horizontal twists. Turning them twice by 120° gives all the others.
(Level River St is the answer's author.) Write a row modulo 2, with a 0 between neighbours and at
both ends. A twist goes at each digit that differs from both of its neighbours, marked ^ here:

    row 0:  1          0 1 0
                         ^
    row 1:  1 1      0 1 0 1 0
                       ^ ^ ^
    row 2:  1 2 1  0 1 0 0 0 1 0
                     ^       ^

See `pieces.py` for twists, and for the recursive rule that our own files use.
"""

from collections.abc import Iterator
from math import comb, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Point
from clew.knot.ribbon.geometry import STEP, guide


class Digit(NamedTuple):
    """One digit of a row that is written with a 0 between neighbours and at both ends."""

    at: Point
    value: int
    is_entry: bool
    """Whether it belongs to Pascal's triangle, and is not one of the added zeros."""
    has_twist: bool


def digits(degree: int, rows: int) -> Iterator[Digit]:
    """Yield the digits of the first rows, without the end zeros, each at its point in the knot.

    The whole knot has 2^(degree - 2) rows. They hang from the top corner of its triangle (`guide`),
    and `STEP` is the side of the smallest sub-triangle.
    """
    x, y = guide(degree).corner(0)
    for row in range(rows):
        written = "0" + "0".join(str(comb(row, k) % 2) for k in range(row + 1)) + "0"
        for i in range(2 * row + 1):
            at = x + 2 * STEP * (i - row), y + 2 * STEP * sqrt(3) * (row + 1)
            yield Digit(at, int(written[i + 1]), i % 2 == 0, written[i : i + 3] in ("010", "101"))
