"""The knot for knot theory: what can be counted, and its diagram as codes."""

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
    crossings: int
    arcs: int
    length: float
    """Along the middle of the ribbon, in the pixels of the exact size."""
    writhe: int


@checked
def facts(degree: int | str, *, mirror: bool = False) -> Facts:
    """What can be counted in the knot of any degree."""
    degree = DEGREE.read(degree)
    units = 3**degree
    # The writhe depends only on whether the degree is odd, so a small knot can stand in.
    model = 2 + degree % 2
    writhe = sum(sign(arcs(model), crossing) for crossing in crossings(model, mirror))
    return Facts((3 * units - 3) // 2, units + 3, pi * (RADIUS * (units + 1) - 96), writhe)


def heading(ribbon: list[Arc], passage: Passage) -> Point:
    arc = ribbon[int(passage.place)]
    angle = radians(arc.start + passage.place % 1 * arc.sweep)
    return -sin(angle) * arc.sweep, cos(angle) * arc.sweep


def sign(ribbon: list[Arc], crossing: Crossing) -> int:
    """+1 if the ribbon beneath passes from right to left. On the page, y runs down."""
    (over_x, over_y), (under_x, under_y) = (heading(ribbon, passage) for passage in crossing)
    return 1 if over_x * under_y < over_y * under_x else -1


@checked
def code(degree: int | str, kind: str = CODE.default, *, mirror: bool = False) -> Code:
    """The diagram as drawn, as a "pd", "dt" or "gauss" code.

    Passages count from 1 along the ribbon, from one that goes over. Edge k leads into passage k.
    """
    degree, kind = DEGREE.read(degree), CODE.read(kind)
    if degree > HIGHEST_DEGREE:
        message = f"Codes go up to degree {HIGHEST_DEGREE}. SVG and PDF go up to {DEGREE.high}."
        raise InputError(message, DEGREE.name)
    found, ribbon = crossings(degree, mirror), arcs(degree)
    lap = sorted(passage.place for crossing in found for passage in crossing)
    first = lap.index(found[0].over.place)
    numbers = {place: (at - first) % len(lap) + 1 for at, place in enumerate(lap)}
    pairs = [(numbers[over.place], numbers[under.place]) for over, under in found]
    if kind == "dt":
        return [under for _, under in pairs]
    if kind == "gauss":
        visits = {
            p: way * name
            for name, pair in enumerate(pairs, 1)
            for p, way in zip(pair, (1, -1), strict=True)
        }
        return [visits[passage] for passage in sorted(visits)]

    def anticlockwise(over: int, under: int, sign: int) -> list[int]:
        """The four edges, from the one that comes in underneath."""
        right, left = (over + 1, over) if sign > 0 else (over, over + 1)
        return [under, right, under % len(lap) + 1, left]

    return [anticlockwise(*pair, sign(ribbon, it)) for pair, it in zip(pairs, found, strict=True)]
