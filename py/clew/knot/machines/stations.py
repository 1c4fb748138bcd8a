r"""Finds the points along the ribbon's middle line at which a 3D print has its cross-sections.

The ribbon is highest where it passes over itself and lowest where it passes under, and follows half a
cosine between the two. Its height on a scale from 0 to 1 is its *lift*:

    1   --.         .---.         .--
           \       /     \       /
    0       '-----'       '-----'
       over  under   over  under   over

A *passage* is one trip through a crossing. Its `place` is counted in arcs, so 2.5 is half of the way
(a `share` of 0.5) along the third.

Lengths are pixels of the knot's picture. Here y runs up from the knot's lowest point, and x from its
leftmost point.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from math import cos, pi, sin
from typing import NamedTuple

from clew.drawing.shapes import Box, Point
from clew.knot.ribbon import course, crossings, lines


class Station(NamedTuple):
    """A point on the middle line where a cross-section is placed."""

    at: Point
    heading: Point
    """The direction of travel, of length 1."""
    lift: float
    """From 0 where the ribbon passes under to 1 where it passes over."""
    slope: float
    """The gain in lift for each pixel travelled."""


class Peak(NamedTuple):
    """The top or the bottom of the wave, at a crossing."""

    distance: float
    """How far along the ribbon it is."""
    is_top: bool


def stations(degree: int, mirror: bool, step: float, bounds: Box) -> Iterator[Station]:
    """Yield a station every `step` degrees of arc, once round the ribbon."""
    ribbon = course.arcs(degree)
    step_counts = [round(abs(arc.sweep) / step) for arc in ribbon]
    *arc_starts, total = accumulate((arc.length for arc in ribbon), initial=0.0)

    def distance_to(arc_index: int, steps: int) -> float:
        return arc_starts[arc_index] + ribbon[arc_index].length * steps / step_counts[arc_index]

    # Each peak is moved to the nearest station, so that the solid has exactly its stated height.
    peaks = []
    for passage in crossings.passages(degree, mirror):
        index, share = int(passage.place), passage.place % 1
        peaks.append(Peak(distance_to(index, round(share * step_counts[index])), passage.over))
    # The ribbon is closed, so the wave carries on past both ends of the list.
    before = Peak(peaks[-1].distance - total, peaks[-1].is_top)
    after = Peak(peaks[0].distance + total, peaks[0].is_top)
    peaks = [before, *peaks, after]

    for index, arc in enumerate(ribbon):
        for steps in range(step_counts[index]):
            share = steps / step_counts[index]
            dx, dy = lines.heading(arc, share)
            lift, slope = wave(peaks, distance_to(index, steps))
            at = with_y_up(arc.point(share), bounds)
            yield Station(at, (rounded(dx), rounded(-dy)), lift, slope)


def wave(peaks: list[Peak], distance: float) -> tuple[float, float]:
    """Return the lift and its slope at a distance along the ribbon."""
    # Between two peaks the phase runs from 0 to π on a climb, or from π to 2π on a descent.
    index = bisect(peaks, (distance,))
    behind, ahead = peaks[index - 1], peaks[index]
    phase_per_pixel = pi / (ahead.distance - behind.distance)
    phase = phase_per_pixel * (distance - behind.distance) + (0 if ahead.is_top else pi)
    return rounded((1 - cos(phase)) / 2), rounded(phase_per_pixel * sin(phase) / 2)


def with_y_up(point: Point, bounds: Box) -> Point:
    """Measure a point of the picture from the bottom left corner of the knot's bounds."""
    x, y = point
    return rounded(x - bounds.left), rounded(bounds.top + bounds.height - y)


def rounded(value: float) -> float:
    """Round to four places, since sines differ between machines in their last digits. Never -0."""
    return round(value * 10_000) / 10_000
