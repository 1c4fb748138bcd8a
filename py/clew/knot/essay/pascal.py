"""The figure that builds the knot from Pascal's triangle modulo 2.

The knot is a ribbon woven along a Sierpiński triangle. It can be assembled from copies of a *twist*,
the weave where two sub-triangles touch, and a *loop*, the turn at each outer corner.

This rule for placing the horizontal twists is from Level River St's answer to the Code Golf challenge
that the knot comes from. Write a row modulo 2, with a 0 between neighbours and at both ends. A twist
goes at each digit that differs from both of its neighbours, marked ^ here:

    row 0:  1          0 1 0
                         ^
    row 1:  1 1      0 1 0 1 0
                       ^ ^ ^
    row 2:  1 2 1  0 1 0 0 0 1 0
                     ^       ^

Rotating those twists by 120° and by 240° gives all the others.
"""

from collections.abc import Iterator
from math import comb, dist, sqrt
from typing import NamedTuple

from clew.drawing.palette import INK
from clew.drawing.shapes import Drawing, Label, Point
from clew.knot.essay.ribbons import THREE_COLOURS
from clew.knot.pictures.painter import Painter
from clew.knot.ribbon.guide import STEP, guide
from clew.knot.ribbon.lines import bearing, towards
from clew.knot.ribbon.pieces import Kind, Piece

DEGREE = 5
"""The degree of the knot in the figure. It takes 2^(5 - 2) = 8 rows."""
WHOLE = guide(DEGREE)
"""The triangle that this knot follows."""
LABEL_SIZE, LABEL_RISE, MARGIN = 96, 125, 40


class Digit(NamedTuple):
    """One digit of a row, and its point in the knot."""

    at: Point
    value: int
    is_entry: bool
    """Whether it belongs to Pascal's triangle, and is not one of the added zeros."""
    has_twist: bool


def figure(rows: int, turns: int) -> Drawing:
    """Draw the twists that the first rows give, and `turns` rotated copies, from 0 to 2."""
    written = list(digits(DEGREE, rows))
    pieces = []
    for copy in range(turns + 1):
        pieces += [rotated("twist", digit.at, copy) for digit in written if digit.has_twist]
        if turns:
            pieces.append(rotated("loop", WHOLE.corner(0), copy))
    labels = [] if turns else [label(digit) for digit in written if digit.is_entry]
    shapes = [*Painter(THREE_COLOURS).shapes([], pieces), *labels]
    return Drawing("Twists placed by Pascal's triangle", WHOLE.box.grown(MARGIN), shapes)


def digits(degree: int, rows: int) -> Iterator[Digit]:
    """Yield the digits of the first rows, without the end zeros. They hang from the top corner."""
    x, y = guide(degree).corner(0)
    for row in range(rows):
        written = "0" + "0".join(str(comb(row, k) % 2) for k in range(row + 1)) + "0"
        for i in range(2 * row + 1):
            at = x + 2 * STEP * (i - row), y + 2 * STEP * sqrt(3) * (row + 1)
            has_twist = written[i : i + 3] in ("010", "101")
            yield Digit(at, int(written[i + 1]), is_entry=i % 2 == 0, has_twist=has_twist)


def rotated(kind: Kind, at: Point, copy: int) -> Piece:
    """Return a piece of copy 0, 1 or 2: rotated about the knot's centre, and in that copy's colour."""
    turn = 120 * copy
    point = towards(WHOLE.centre, bearing(WHOLE.centre, at) + turn, dist(WHOLE.centre, at))
    return Piece(kind, point, turn, strands=(copy, copy, copy))


def label(digit: Digit) -> Label:
    x, y = digit.at
    return Label(str(digit.value), (x, y - LABEL_RISE), LABEL_SIZE, INK, role="ink")
