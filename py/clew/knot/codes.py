"""The knot as knot theory describes it: its counts (`facts`), and its diagram (`code`).

The knot is one closed ribbon made of circular arcs. Its diagram comes in the three standard notations
that programs such as SnapPy read: planar diagram (PD), Dowker–Thistlethwaite (DT) and Gauss. All three
number the ribbon's *passages* through crossings in the order of travel. The weave alternates, so every
passage over is odd, and every passage under is even.
"""

from math import pi
from typing import NamedTuple

from clew.arguments import checked
from clew.errors import InputError
from clew.knot.options import DEGREE
from clew.knot.ribbon.course import CORNER_RADIUS, RADIUS, arcs
from clew.knot.ribbon.crossings import crossing_sign, crossings
from clew.parameters import Choice

TITLES = {"pd": "PD", "dt": "DT", "gauss": "Gauss"}
CODE = Choice("code", "Code", TITLES, default="pd", help="Print the diagram's code as JSON")
HIGHEST_DEGREE = 8

Code = list[int] | list[list[int]]


class Facts(NamedTuple):
    """The numbers that describe one knot's diagram."""

    crossings: int
    arcs: int
    length: float
    """The length of the ribbon's middle line, in pixels of the default picture."""
    writhe: int
    """The number of positive crossings minus the number of negative ones."""


class NumberedCrossing(NamedTuple):
    """The numbers of a crossing's two passages, and its sign, which is +1 or -1."""

    over: int
    under: int
    sign: int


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
    # The ribbon makes 3^degree large arcs, which together turn through 3^degree - 2 half circles.
    # It also makes a small half circle at each of the knot's three corners.
    large_arcs = 3**degree
    length = pi * (RADIUS * (large_arcs - 2) + 3 * CORNER_RADIUS)
    crossing_count = 3 * (large_arcs - 1) // 2
    # The writhe depends only on whether the degree is odd, so a small knot can stand in.
    small_degree = 2 + degree % 2
    ribbon = arcs(small_degree)
    writhe = sum(crossing_sign(ribbon, crossing) for crossing in crossings(small_degree, mirror))
    return Facts(crossing_count, large_arcs + 3, length, writhe)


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
    numbered = numbered_crossings(degree, mirror)
    if kind == "dt":  # The even partners of passages 1, 3, 5 and so on.
        return [crossing.under for crossing in numbered]
    if kind == "gauss":
        return gauss_code(numbered)
    return [pd_edges(crossing, edge_count=2 * len(numbered)) for crossing in numbered]


def numbered_crossings(degree: int, mirror: bool) -> list[NumberedCrossing]:
    """Return the crossings in order of their passages over: 1, 3, 5 and so on."""
    ribbon, found = arcs(degree), crossings(degree, mirror)
    # A passage's `place` is how far along the ribbon it is.
    places = sorted(passage.place for crossing in found for passage in crossing)
    first_over = places.index(found[0].over.place)
    number = {place: (index - first_over) % len(places) + 1 for index, place in enumerate(places)}
    return [
        NumberedCrossing(number[it.over.place], number[it.under.place], crossing_sign(ribbon, it))
        for it in found
    ]


def gauss_code(numbered: list[NumberedCrossing]) -> list[int]:
    """Return the crossing met at each passage in turn, negated where the ribbon goes under."""
    met_at = {}
    for label, crossing in enumerate(numbered, start=1):
        met_at[crossing.over] = label
        met_at[crossing.under] = -label
    return [met_at[passage] for passage in sorted(met_at)]


def pd_edges(crossing: NumberedCrossing, edge_count: int) -> list[int]:
    """Return a crossing's four edges anticlockwise, from the one that comes in underneath.

    Edge k leads into passage k. This crossing is positive. In a negative one, the upper ribbon runs
    the other way.

                   under + 1
                       ^
             over -----------> over + 1
                       |
                     under
    """
    over, under, sign = crossing
    right, left = (over + 1, over) if sign > 0 else (over, over + 1)
    return [under, right, under % edge_count + 1, left]
