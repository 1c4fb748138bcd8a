"""The knot drawn straight from its rules, pixel by pixel. It shares no code with Clew.

Points are complex numbers. Every arc is painted whole, and then painted again at every second
crossing along the ribbon.
"""

from cmath import phase, rect
from functools import cache
from itertools import combinations
from math import ceil, pi, sqrt, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.bool_]
Unit = tuple[complex, complex, complex]

ROOT_3 = sqrt(3)
RADIUS = 32 * ROOT_3


class Arc(NamedTuple):
    """Runs clockwise."""

    centre: complex
    radius: float
    start: float
    sweep: float

    def at(self, angle: float) -> complex:
        return self.centre + rect(self.radius, self.start + angle)

    def angle(self, point: complex) -> float:
        return (phase(point - self.centre) - self.start) % tau


def side(degree: int) -> int:
    return ceil(128 * 2**degree / ROOT_3)


def units(a: complex, b: complex, c: complex, degree: int) -> list[Unit]:
    if degree == 1:
        return [(a, b, c)]
    ab, bc, ca = (a + b) / 2, (b + c) / 2, (c + a) / 2
    return [u for t in ((a, ab, ca), (ab, b, bc), (ca, bc, c)) for u in units(*t, degree - 1)]


def arc_through(centre: complex, radius: float, a: complex, via: complex, b: complex) -> Arc:
    arc = Arc(centre, radius, phase(a - centre), 0)
    if arc.angle(via) > arc.angle(b):
        return arc_through(centre, radius, b, via, a)
    return arc._replace(sweep=arc.angle(b))


@cache
def arcs(degree: int) -> list[Arc]:
    middle = side(degree) / 2 * (1 + 1j)
    a, b, c = (middle + rect(64 * 2**degree / ROOT_3, tau * i / 3 - pi / 2) for i in range(3))
    every = units(a, b, c, degree)
    centres = [(p + q) / 2 for unit in every for p, q in combinations(unit, 2)]

    def beside(corner: complex) -> list[complex]:
        return [centre for centre in centres if abs(centre - corner) < 65]

    def aim(centre: complex, corner: complex) -> complex:
        others = [other for other in beside(corner) if abs(other - centre) > 1]
        touching = [other for other in others if abs(abs(other - centre) - 2 * RADIUS) < 0.01]
        return (touching or others)[0]

    found = []
    for corner in (a, b, c):
        p, q = beside(corner)
        found.append(arc_through((p + q) / 2, RADIUS - 32, p, corner, q))
    for a, b, c in every:
        for p, q, third in ((a, b, c), (b, c, a), (c, a, b)):
            centre = (p + q) / 2
            found.append(arc_through(centre, RADIUS, aim(centre, p), third, aim(centre, q)))
    return found


@cache
def travel(degree: int) -> list[tuple[Arc, bool]]:
    """The arcs in the ribbon's order from the top corner, and whether each is run clockwise."""
    top, *left = arcs(degree)
    way, pen = [(top, True)], top.at(top.sweep)
    while left:
        arc = min(left, key=lambda arc: min(abs(arc.at(0) - pen), abs(arc.at(arc.sweep) - pen)))
        left.remove(arc)
        clockwise = abs(arc.at(0) - pen) < 0.01
        way.append((arc, clockwise))
        pen = arc.at(arc.sweep if clockwise else 0)
    return way


def crossed(arc: Arc, other: Arc) -> list[complex]:
    apart = other.centre - arc.centre
    if not (arc.radius == other.radius == RADIUS and 1 < abs(apart) < 100):
        return []
    off = 1j * apart / abs(apart) * sqrt(RADIUS**2 - abs(apart / 2) ** 2)
    points = arc.centre + apart / 2 + off, arc.centre + apart / 2 - off
    return [p for p in points if arc.angle(p) < arc.sweep and other.angle(p) < other.sweep]


@cache
def strands(degree: int, mirror: bool) -> NDArray[np.int8]:
    """For each pixel, 0 for paper or the number of the strand inked there.

    Strand 1 joins the two lower corners, and the others follow clockwise. A corner arc goes with
    the strand that passes over the crossing next to it.
    """
    way = travel(degree)
    size = side(degree)
    image = np.zeros((size, size), np.int8)
    over = mirror
    bridges = []
    for index, (arc, clockwise) in enumerate(way):
        points = [point for other, _ in way for point in crossed(arc, other)]
        for point in sorted(points, key=arc.angle, reverse=not clockwise):
            if over:
                bridges.append((index, point))
            over = not over

    per_strand = len(way) // 3
    tips = [arc.centre for arc, _ in way[::per_strand]]
    clockwise_round = tips[1].real > tips[2].real

    def strand(index: int) -> int:
        if index % per_strand == 0:
            arc = way[index][0]
            near = [(i, p) for i, p in bridges if (i - index) % len(way) in (1, len(way) - 1)]
            index = min(near, key=lambda bridge: abs(bridge[1] - arc.centre))[0]
        leg = index // per_strand
        return ((3, 1, 2) if clockwise_round else (2, 1, 3))[leg]

    def paint(index: int, spot: complex, reach: int) -> None:
        arc = way[index % len(way)][0]
        ys, xs = (slice(max(int(v) - reach, 0), int(v) + reach) for v in (spot.imag, spot.real))
        points = (np.arange(size)[xs] + 0.5) + 1j * (np.arange(size)[ys, None] + 0.5) - arc.centre
        off = abs(abs(points) - arc.radius)
        on = off < 4 * ROOT_3
        on[on] = (np.angle(points[on]) - arc.start + 1e-9) % tau <= arc.sweep + 2e-9
        image[ys, xs][on] = np.where(off[on] > 2 * ROOT_3, strand(index % len(way)), 0)

    for index, (arc, _) in enumerate(way):
        paint(index, arc.centre, 66)
    for index, point in bridges:
        for neighbour in (index - 1, index, index + 1):
            paint(neighbour, point, 16)
    return image


def ink(degree: int, mirror: bool = False) -> Pixels:
    return strands(degree, mirror) > 0


def differing_blocks(a: Pixels, b: Pixels) -> int:
    """How many 2 × 2 blocks differ in all four pixels. Smoothed edges alone leave none."""
    assert a.shape == b.shape
    differ = a != b
    return int((differ[1:, 1:] & differ[1:, :-1] & differ[:-1, 1:] & differ[:-1, :-1]).sum())
