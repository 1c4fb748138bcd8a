"""Builds the knot as a solid for a 3D printer: a round rope, or a flat-bottomed relief.

The knot is one closed ribbon that weaves over and under itself, and its *degree* says how intricate
it is. A *rope* is a round tube, and a *relief* is a raised ribbon with a flat underside, which may
stand on a disc called its *base*. A *ring* is one cross-section, and a *facet* is one triangle of
the mesh.

A cross-section is swept once along the ribbon's middle line. It is highest where the ribbon passes
over and lowest where it passes under, and follows half a cosine between the two. Lengths are the
picture's pixels until they are scaled to millimetres. Here y runs up from the knot's lowest point,
and x from its leftmost point.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice, pairwise
from math import copysign, cos, pi, radians, sin, sqrt
from typing import NamedTuple

from clew.drawing.shapes import Arc, Box, Point
from clew.drawing.stl import Facet, Ring, Vertex, band, closed_tube, level, to_stl
from clew.drawing.triangulation import triangulated
from clew.jobs import Job
from clew.knot.design import Design
from clew.knot.machines.raised_text import raised_letters
from clew.knot.ribbon.geometry import RIBBON_WIDTH, arcs, guide, passages


def rounded(value: float) -> float:
    """Round to four places, since sines differ between machines in their last digits. Never -0."""
    return round(value * 10_000) / 10_000


HALF_WIDTH = rounded(RIBBON_WIDTH / 2)
ROPE_RISE = 2.5 * HALF_WIDTH
"""The climb from under to over. It leaves a gap of a quarter of the rope at each crossing."""
RELIEF_LOW = 1.25 * HALF_WIDTH
"""The relief's height where it passes under. It rises by `RELIEF_RISE` to pass over."""
RELIEF_RISE = 1.25 * HALF_WIDTH
RELIEF_DOME = 0.5 * HALF_WIDTH
"""How far the top falls towards its edges. Less than the rise, so that a crossing shows a step."""
BASE_RIM = 0.03
"""How far a base reaches beyond the knot, as a fraction of its radius."""
BASE_SIDES = 240
TALLEST_LETTERS = 1.2
"""In millimetres. Taller letters would be thin walls that break off."""


class Detail(NamedTuple):
    """How finely the surface is divided into triangles."""

    step: float
    """Degrees of arc between sections. It divides 30, so the solid reaches its exact bounds."""
    sides: int
    """The sides of a circular section. A multiple of 4 gives it its full width and height."""


FINE = Detail(2.5, 24)
COARSE = Detail(5, 12)
HIGHEST_FINE = 3
"""The highest degree that gets fine detail."""


class Station(NamedTuple):
    """A point on the middle line where a cross-section is placed."""

    at: Point
    heading: Point
    """The direction of travel, of length 1."""
    lift: float
    """From 0 where the ribbon passes under to 1 where it passes over."""
    slope: float
    """The gain in lift for each pixel travelled."""


def length(arc: Arc) -> float:
    return arc.radius * radians(abs(arc.sweep))


def stations(degree: int, mirror: bool, step: float, bounds: Box) -> Iterator[Station]:
    """Yield a station every `step` degrees of arc, once round the ribbon."""
    ribbon = arcs(degree)
    counts = [round(abs(arc.sweep) / step) for arc in ribbon]
    *starts, total = accumulate(map(length, ribbon), initial=0.0)

    def distance(index: int, steps: int) -> float:
        return starts[index] + length(ribbon[index]) * steps / counts[index]

    def nearest_station(place: float) -> float:
        index = int(place)
        return distance(index, round((place - index) * counts[index]))

    # With each crest and trough at a station, the solid has exactly its stated height.
    turns = [(nearest_station(it.place), it.over) for it in passages(degree, mirror)]
    (first, first_over), (last, last_over) = turns[0], turns[-1]
    turns = [(last - total, last_over), *turns, (first + total, first_over)]

    for index, arc in enumerate(ribbon):
        sense = copysign(1, arc.sweep)
        for steps in range(counts[index]):
            share = steps / counts[index]
            x, y = arc.point(share)
            angle = radians(arc.start + share * arc.sweep)
            yield Station(
                (rounded(x - bounds.left), rounded(bounds.top + bounds.height - y)),
                (rounded(-sense * sin(angle)), rounded(-sense * cos(angle))),
                *wave(turns, distance(index, steps)),
            )


def wave(turns: list[tuple[float, bool]], distance: float) -> tuple[float, float]:
    """Return the lift and its slope at a distance along the ribbon.

    `turns` holds the distance to each crossing, and whether the ribbon goes over there.
    """
    # Between two crossings the phase runs from 0 to π on a climb, or from π to 2π on a descent.
    ahead = bisect(turns, (distance,))
    (start, _), (end, rising) = turns[ahead - 1], turns[ahead]
    pace = pi / (end - start)
    phase = pace * (distance - start) + (0 if rising else pi)
    return rounded((1 - cos(phase)) / 2), rounded(pace * sin(phase) / 2)


def unit_circle(sides: int) -> list[Point]:
    """Return the corners of a regular polygon as (right, up), clockwise from the left."""
    angles = (2 * pi * corner / sides for corner in range(sides))
    return [(rounded(-cos(angle)), rounded(sin(angle))) for angle in angles]


def rope_section(station: Station, circle: list[Point], scale: float, half: float) -> Ring:
    """Return a circle that leans with the slope, so that the rope stays round as it climbs."""
    (x, y), (dx, dy), lift, slope = station
    # The circle is square to the rope. In it, "right" is the level direction (dy, -dx). "Up" tilts
    # backwards on a climb: one radius that way rises by `upright` and moves back by `back`.
    z, climb = half + ROPE_RISE * lift, ROPE_RISE * slope
    upright = half / sqrt(1 + climb * climb)
    back = upright * climb
    return [
        (
            scale * (x + right * half * dy - up * back * dx),
            scale * (y - right * half * dx - up * back * dy),
            scale * (z + up * upright),
        )
        for right, up in circle
    ]


def relief_section(station: Station, circle: list[Point], scale: float, half: float) -> Ring:
    """Return two upright walls under a flattened dome, so that nothing overhangs."""
    (x, y), (dx, dy), lift, _ = station
    wall = RELIEF_LOW + RELIEF_RISE * lift - RELIEF_DOME
    dome = [(right, wall + up * RELIEF_DOME) for right, up in circle if up >= 0]
    return [
        (scale * (x + right * half * dy), scale * (y - right * half * dx), scale * z)
        for right, z in [(-1, 0), *dome, (1, 0)]
    ]


class Form(NamedTuple):
    """The shape of one style of solid: its cross-section, its height and its least thickness."""

    section: Callable[[Station, list[Point], float, float], Ring]
    """Takes a station, a unit circle, the scale, and half the ribbon's width."""
    height: float
    thinnest: float


FORMS = {
    "rope": Form(rope_section, 2 * HALF_WIDTH + ROPE_RISE, 2 * HALF_WIDTH),
    "relief": Form(relief_section, RELIEF_LOW + RELIEF_RISE, RELIEF_LOW),
}


@dataclass(frozen=True)
class Solid:
    """A design's solid. It stands on z = 0, and is measured in millimetres."""

    design: Design

    @property
    def form(self) -> Form:
        return FORMS[self.design.style]

    @property
    def width(self) -> float:
        """The width of the whole piece, including any base."""
        assert self.design.size
        return self.design.size.to("mm")

    @property
    def scale(self) -> float:
        """Millimetres per pixel."""
        return self.width / rounded(self.design.bounds.width)

    @property
    def shrink(self) -> float:
        """The factor by which the knot shrinks to fit on a base. Its top is its furthest point."""
        bounds, (_, y) = self.design.bounds, guide(self.design.degree).centre
        return rounded((1 - BASE_RIM) * bounds.width / 2 / (y - bounds.top))

    @property
    def extent(self) -> tuple[float, float, float]:
        """The width, depth and height."""
        height = self.scale * self.form.height
        if self.design.base:
            return self.width, self.width, height + self.design.base.to("mm")
        return self.width, self.scale * rounded(self.design.bounds.height), height

    @property
    def thinnest(self) -> float:
        """The rope's diameter, or the relief's height where it passes under, or its width if less."""
        return self.scale * min(self.form.thinnest, 2 * self.half_width)

    @property
    def half_width(self) -> float:
        """Half the ribbon's width, in pixels."""
        return rounded(self.design.look.widths.ribbon / 2)

    def stl(self) -> Job[bytes]:
        """Write the STL file.

        A relief intersects itself at crossings, and slicers fuse the overlaps.
        """
        degree, base = self.design.degree, self.design.base
        detail = FINE if degree <= HIGHEST_FINE else COARSE
        circle, scale = unit_circle(detail.sides), self.scale
        route = stations(degree, self.design.look.mirror, detail.step, self.design.bounds)
        section, half = self.form.section, self.half_width
        rings = [section(station, circle, scale, half) for station in route]
        facets = self.on_base(rings, base.to("mm")) if base else closed_tube(rings)
        title = f"Sierpinski knot, degree {degree}, {self.design.style}, in mm"
        return to_stl(title, facets, expected=2 * sum(map(len, rings)))

    def on_base(self, rings: list[Ring], thickness: float) -> Iterator[Facet]:
        """Return the facets of the relief on a disc.

        The relief is narrowed to fit, but keeps its height.

        The first strip of its underside is left out, and so is the disc's top beneath that strip.
        This makes the two a single surface, which a slicer cannot mistake for two objects. Each raised
        letter is joined to the disc in the same way.
        """
        bounds, radius = self.design.bounds, self.width / 2
        x, y = guide(self.design.degree).centre
        # Move the knot's centre (cx, cy) to the disc's, shrink it about there, and lift it on top.
        cx = self.scale * rounded(x - bounds.left)
        cy = self.scale * rounded(bounds.top + bounds.height - y)
        shrink = self.shrink
        rings = [
            [
                (radius + shrink * (x - cx), radius + shrink * (y - cy), thickness + z)
                for x, y, z in ring
            ]
            for ring in rings
        ]
        circle = [
            (radius * (1 + right), radius * (1 + up)) for right, up in unit_circle(BASE_SIDES)
        ]
        # A ring starts and ends with its two bottom corners. So the opening is the underside between
        # the last ring and the first, which is the first two facets of `closed_tube`.
        near, far = rings[-1], rings[0]
        opening = near[0], far[0], far[-1], near[-1]
        relief = islice(closed_tube(rings), 2, None)
        if not (inscription := self.design.inscription):
            rim = [(x, y, thickness) for x, y in circle]
            return chain(open_disc(circle, thickness), face_around(opening, rim), relief)

        def on_disc(point: Point) -> Point:
            across, down = inscription.placed(point)
            return radius + scale * rounded(across - x), radius + scale * rounded(y - down)

        scale = shrink * self.scale
        top = thickness + min(TALLEST_LETTERS, self.scale * self.form.height)
        letters, openings = raised_letters(inscription.letters, on_disc, thickness, top)
        # With text, the disc's top has several holes: the relief's opening, and one for each letter.
        triangles = triangulated([circle, [corner[:2] for corner in opening], *openings])
        face = (level(triangle, thickness) for triangle in triangles)
        return chain(open_disc(circle, thickness), face, relief, letters)


def open_disc(circle: Sequence[Point], thickness: float) -> Iterator[Facet]:
    """Yield the facets of a disc's side and bottom. The circle runs clockwise from above."""
    top = [(x, y, thickness) for x, y in circle]
    bottom = [(x, y, 0.0) for x, y in circle]
    yield from band(top, bottom)
    for near, far in pairwise(bottom[1:]):
        yield bottom[0], near, far


def face_around(opening: Sequence[Vertex], rim: Sequence[Vertex]) -> Iterator[Facet]:
    """Yield the disc's top. Each side of the opening joins the rim, and fans fill the gaps."""
    reached = [outermost(rim, opening[at - 1], corner) for at, corner in enumerate(opening)]
    for at, corner in enumerate(opening):
        before, start, end = opening[at - 1], reached[at - 1], reached[at]
        yield before, corner, rim[end]
        for step in range(start, start + (end - start) % len(rim)):
            yield before, rim[(step + 1) % len(rim)], rim[step % len(rim)]


def outermost(rim: Sequence[Vertex], start: Vertex, end: Vertex) -> int:
    """Return the index of the rim's corner that is furthest to the left of a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return max(range(len(rim)), key=lambda at: dx * rim[at][1] - dy * rim[at][0])
