"""Finds the samples that a thick arc covers on one horizontal line, as the bits of an integer.

Such a *scanline* has `SAMPLES` bits for each pixel, and its lowest bit is at x = 0. Shapes are built
from `left_of` with the bitwise operators. Drawn with the lowest bit on the left:

    left_of(a)                 1111000000000
    left_of(b)                 1111111110000
    left_of(b) ^ left_of(a)    0000111110000     the samples from a to b

Lengths are pixels, y runs down, and angles run clockwise.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import cos, radians, sin, sqrt

from clew.drawing.shapes import Arc
from clew.knot.ribbon.widths import BORDER_WIDTH

SAMPLES = 4
"""Samples along each side of a pixel."""
ALL_SAMPLES = -1
"""In Python, -1 has every bit set."""
WIDEST = 1000
"""In pixels. Nothing is drawn further to the right than this."""


def clockwise_halves(arc: Arc) -> list[Arc]:
    """Return the arc as one or two clockwise arcs, each of at most half a turn."""
    start, sweep = min(arc.start, arc.start + arc.sweep), abs(arc.sweep)
    count = 1 if sweep < 179 else 2
    each = sweep / count
    return [replace(arc, start=start + i * each, sweep=each) for i in range(count)]


def arc_scanlines(arc: Arc, heights: Iterable[float]) -> Iterator[int]:
    """Yield the scanline at each y, for one of `clockwise_halves`: a ring, cut off at its two ends."""
    x, y = arc.centre
    outer, inner = arc.radius + BORDER_WIDTH / 2, arc.radius - BORDER_WIDTH / 2
    start, end = radians(arc.start), radians(arc.start + arc.sweep)
    for height in heights:
        down = height - y
        ring = inside_circle(x, down, outer) & ~inside_circle(x, down, inner)
        yield ring & clockwise_of(x, down, start) & ~clockwise_of(x, down, end)


def inside_circle(x: float, down: float, radius: float) -> int:
    """Return the samples inside a circle centred at x, on the line `down` pixels below its centre."""
    half_chord = sqrt(max(radius * radius - down * down, 0))
    return left_of(x + half_chord) ^ left_of(x - half_chord)


def clockwise_of(x: float, down: float, angle: float) -> int:
    """Return the samples on that line within half a turn clockwise of a ray from the centre."""
    # The ray, extended both ways, crosses the line at one x. Clockwise is to the left of that if
    # the ray points down, and to the right if it points up. A level ray takes all or nothing.
    descent = sin(angle)
    if abs(descent) < 1e-9:
        return ALL_SAMPLES if down * cos(angle) > 0 else 0
    left = left_of(x + down * cos(angle) / descent)
    return left if descent > 0 else ~left


def left_of(x: float) -> int:
    """Return the samples that are to the left of x."""
    return ALL_SAMPLES if x > WIDEST else (1 << max(round(SAMPLES * x), 0)) - 1
