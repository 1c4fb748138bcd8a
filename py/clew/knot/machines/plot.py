"""The knot for a pen plotter: a stroke along the middle of each border, wherever it can be seen.

A pen follows one border to its end, and comes back along the other. So it is lifted only to step
across a ribbon, and no search for a better order is needed: no two strokes end much closer.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.shapes import Drawing, Layer, Outline, Path
from clew.knot.design import Design, Pen, blank, outer_bounds
from clew.knot.ribbon.borders import MID_BORDER, Line, beside, between
from clew.knot.ribbon.geometry import CORNERS, Crossing, arcs, crossings
from clew.knot.ribbon.silhouette import backwards, meeting

PEN_WIDTH = Length(0.3, "mm")


class Gap(NamedTuple):
    """The places on a border between which it is hidden."""

    start: float
    end: float


class Strokes(NamedTuple):
    """Both borders of the ribbon, from where it comes out to where it goes under again."""

    strand: int
    out: Outline
    """Along the left border, in the direction of travel."""
    back: Outline
    """Along the right border, against it."""


def drawing(design: Design) -> Drawing:
    title = f"Sierpiński knot of degree {design.degree}, to plot"
    frame = blank(design, title, outer_bounds(design.degree))
    look, width = design.look, frame.units(PEN_WIDTH)
    whole = strokes(design.degree, look.mirror)
    shares = [[it for it in whole if it.strand == i] for i in CORNERS] if look.strands else [whole]
    layers = [layer(i + 1, look.pen(i), share, width) for i, share in enumerate(shares)]
    return replace(frame, shapes=layers)


def layer(number: int, pen: Pen, share: Sequence[Strokes], width: float) -> Layer:
    """Plotters' programs choose a layer by the number with which its label begins."""
    route = [it.out for it in share] + [it.back for it in reversed(share)]
    path = Path(route, stroke=pen.colour, width=width, rounded=True, role=pen.role)
    return Layer(f"pen-{number}", [path], label=f"{number} {pen.colour}")


@lru_cache(maxsize=4)
def strokes(degree: int, mirror: bool) -> Sequence[Strokes]:
    """In the order of travel. They belong to the strand that passes over between their ends."""
    ribbon, every = arcs(degree), crossings(degree, mirror)
    borders = beside(ribbon, MID_BORDER), beside(ribbon, -MID_BORDER)
    lefts, rights = (visible(border, borders, every) for border in borders)
    return [
        Strokes(crossing.over.strand, Outline(left), Outline(backwards(right)))
        for crossing, left, right in zip(every, lefts, rights, strict=True)
    ]


def visible(border: Line, borders: Sequence[Line], every: Sequence[Crossing]) -> Iterator[Line]:
    """The stretch of a border that passes over each crossing, from one gap to the next."""
    lap = sorted(gap(border, borders, crossing) for crossing in every)
    before = Gap(*(place - len(border) for place in lap[-1]))
    after = Gap(*(place + len(border) for place in lap[0]))
    gaps = [before, *lap, after]
    for crossing in every:
        ahead = bisect(gaps, crossing.over.place, key=lambda it: it.start)
        yield between(border, gaps[ahead - 1].end, gaps[ahead].start)


def gap(lower: Line, borders: Sequence[Line], crossing: Crossing) -> Gap:
    """A border is hidden from one border of the upper ribbon to the other."""
    meetings = (meeting(upper, lower, crossing) for upper in borders)
    return Gap(*sorted(below.place for _, below in meetings))
