"""The knot as knot theory describes it: its counts, and its diagram as a PD, DT or Gauss code.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. Its middle line is a loop of circular arcs. A *place* is a position along the ribbon,
counted in arcs, and a *passage* is one of the ribbon's two trips through a crossing. The
*challenge* is the Code Golf challenge that the knot comes from, which fixes the sizes in its
default picture.

These are the standard notations (planar diagram, Dowker–Thistlethwaite and Gauss) that programs
such as SnapPy read.
"""

from math import cos, pi, radians, sin
from typing import NamedTuple

from clew.arguments import checked
from clew.drawing.shapes import Arc, Point
from clew.errors import InputError
from clew.knot.options import DEGREE
from clew.knot.ribbon.geometry import RADIUS, Crossing, Passage, arcs, crossings
from clew.parameters import Choice

CODE = Choice(
    "code",
    "Code",
    {"pd": "PD", "dt": "DT", "gauss": "Gauss"},
    "pd",
    "Print the diagram's code as JSON",
)
HIGHEST_DEGREE = 8

Code = list[int] | list[list[int]]


class Facts(NamedTuple):
    """The numbers that describe one knot's diagram."""

    crossings: int
    arcs: int
    length: float
    """The length of the ribbon's middle line, in pixels of the challenge's picture."""
    writhe: int
    """The number of positive crossings minus the number of negative ones."""


@checked
def facts(degree: int | str, *, mirror: bool = False) -> Facts:
    """Return the knot's counts, without drawing it.

    Args:
        degree: How many times the triangle is subdivided, from 2 to 12.
        mirror: Whether to swap over and under at every crossing, which negates the writhe.

    Returns:
        A named tuple of `crossings`, `arcs`, `length` (in pixels) and `writhe`.

    Raises:
        InputError: If the degree is out of range, or an argument has the wrong type.

    Example:
        >>> from clew import knot
        >>> knot.facts(4).crossings
        120
    """
    degree = DEGREE.read(degree)
    units = 3**degree
    # The writhe depends only on whether the degree is odd, so a small knot can stand in.
    model = 2 + degree % 2
    writhe = sum(sign(arcs(model), crossing) for crossing in crossings(model, mirror))
    # There are units + 3 arcs. The constant in the length corrects for the three corner arcs.
    return Facts((3 * units - 3) // 2, units + 3, pi * (RADIUS * (units + 1) - 96), writhe)


def heading(ribbon: list[Arc], passage: Passage) -> Point:
    """Return the ribbon's direction of travel at a passage, as a vector of any length."""
    arc = ribbon[int(passage.place)]
    angle = radians(arc.start + passage.place % 1 * arc.sweep)
    return -sin(angle) * arc.sweep, cos(angle) * arc.sweep


def sign(ribbon: list[Arc], crossing: Crossing) -> int:
    """Return +1 if the lower ribbon passes from right to left under the upper one, or else -1."""
    (over_x, over_y), (under_x, under_y) = (heading(ribbon, passage) for passage in crossing)
    return 1 if over_x * under_y < over_y * under_x else -1


@checked
def code(degree: int | str, kind: str = CODE.default, *, mirror: bool = False) -> Code:
    """Return the knot's diagram in a standard notation.

    The ribbon passes through each crossing twice. These passages are numbered from 1 along the
    ribbon, starting with one that goes over. Edge k leads into passage k.

    Args:
        degree: How many times the triangle is subdivided, from 2 to 8.
        kind: "pd" (planar diagram), "dt" (Dowker–Thistlethwaite) or "gauss".
        mirror: Whether to swap over and under at every crossing.

    Returns:
        For "pd", a list of four edges for each crossing. Otherwise, a list of numbers.

    Raises:
        InputError: If the degree is out of range, or the kind is unknown.

    Example:
        >>> from clew import knot
        >>> knot.code(2, "dt")
        [22, 16, 18, 20, 6, 24, 2, 4, 14, 8, 10, 12]
    """
    degree, kind = DEGREE.read(degree), CODE.read(kind)
    if degree > HIGHEST_DEGREE:
        message = f"Codes go up to degree {HIGHEST_DEGREE}. SVG and PDF go up to {DEGREE.high}."
        raise InputError(message, DEGREE.name)
    found, ribbon = crossings(degree, mirror), arcs(degree)
    # Number the passages along the ribbon, and give each crossing its (over, under) numbers. The
    # weave alternates, so every over is odd and every under is even.
    lap = sorted(passage.place for crossing in found for passage in crossing)
    first = lap.index(found[0].over.place)
    numbers = {place: (at - first) % len(lap) + 1 for at, place in enumerate(lap)}
    pairs = [(numbers[over.place], numbers[under.place]) for over, under in found]
    # DT lists the even partner of passage 1, 3, 5 and so on.
    if kind == "dt":
        return [under for _, under in pairs]
    # Gauss lists the crossing met at each passage in turn, negated where the ribbon goes under.
    if kind == "gauss":
        visits = {}
        for number, (over, under) in enumerate(pairs, 1):
            visits[over], visits[under] = number, -number
        return [visits[passage] for passage in sorted(visits)]

    def anticlockwise(over: int, under: int, sign: int) -> list[int]:
        """Return a crossing's four edges anticlockwise, from the one that comes in underneath."""
        right, left = (over + 1, over) if sign > 0 else (over, over + 1)
        return [under, right, under % len(lap) + 1, left]

    return [anticlockwise(*pair, sign(ribbon, it)) for pair, it in zip(pairs, found, strict=True)]
