"""The lines that are inked: the two borders of the ribbon, cut where it passes under.

The knot is one closed ribbon, woven in the shape of a Sierpiński triangle. The ribbon is drawn from
copies of two *pieces*: a *twist*, the weave where two sub-triangles touch, and a *loop*, the turn
at each of the three outer corners. Both are cut from the *model*, a small knot. A *passage* is one
of the ribbon's two trips through a crossing, and `mirror` swaps over and under. `CHALLENGE` holds
the default widths, from the Code Golf challenge that the knot comes from.

`borders` gives these lines for a twist or a loop. It takes the model's middle line (`arcs`), picks
the spans that make up the piece, offsets them to each side, and trims their ends at the ribbons
above. A twist has three spans and a loop has one. A *span* looks like this when straightened:

      | |               | |
      | |-------+-+-----| |     The two long lines are its borders. It passes under a
      | |-------+-+-----| |     ribbon at `start` and at `end`, and over one between.
      | |       | |     | |
     start      over    end

The second half of the module has general functions for lines made of arcs.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, dist, floor, hypot
from typing import NamedTuple

from clew.drawing.shapes import Arc, Box, Point
from clew.knot.ribbon.geometry import (
    BORDER_WIDTH,
    CHALLENGE,
    RADIUS,
    RIBBON_WIDTH,
    Passage,
    Widths,
    arcs,
    bearing,
    guide,
    passages,
    towards,
)
from clew.knot.ribbon.pieces import MODEL_DEGREE, Kind

Line = Sequence[Arc]
"""Arcs joined end to end. A place on a line is counted in arcs: 2.5 is halfway along the third."""

MID_BORDER = CHALLENGE.mid_border


class Span(NamedTuple):
    """The ribbon from where it comes out, over one crossing, to where it goes under again."""

    start: Passage
    over: Passage
    end: Passage


class Borders(NamedTuple):
    """The two borders of a span, as lines to stroke.

    Renderers leave a hairline between shapes that only touch, so a border ends inside the border
    that it passes under. If the two differ in colour, that end is a separate short line (a *tuck*),
    which is drawn before any main line (a *body*) so that the upper border covers it.
    """

    strand: int
    bodies: Sequence[Line]
    tucks: Sequence[Line]
    middle: Line
    """The span's middle line, which is stroked to fill the ribbon."""

    def moved(self, at: Point, turn: float = 0) -> "Borders":
        bodies = [moved(line, at, turn) for line in self.bodies]
        tucks = [moved(line, at, turn) for line in self.tucks]
        return Borders(self.strand, bodies, tucks, moved(self.middle, at, turn))


@lru_cache(maxsize=16)
def borders(kind: Kind, mirror: bool, tucked: bool, widths: Widths = CHALLENGE) -> list[Borders]:
    """Return the borders of an unrotated piece at the origin. With `tucked`, split off the tucks."""
    model = guide(MODEL_DEGREE)
    x, y = origin = model.midpoint(0) if kind == "twist" else model.corner(0)
    chosen = twist_spans(origin, mirror) if kind == "twist" else [loop_span(origin, mirror)]
    return [span_borders(span, tucked, widths).moved((-x, -y)) for span in chosen]


@lru_cache(maxsize=16)
def tips(kind: Kind, mirror: bool, widths: Widths) -> list[Borders]:
    """Return the *tips* of a wide twist: the ends of the borders that face it in its two units.

    Such a border belongs to another piece, which may have to face a loop instead. A wide loop hides
    more of it than a twist does, so that piece stops short, and the twist draws the rest.
    """
    if kind == "loop" or widths.ribbon <= RIBBON_WIDTH:
        return []
    x, y = corner = guide(MODEL_DEGREE).midpoint(0)
    # The twist's central span goes over at the corner that its two sub-triangles (units) share.
    central, found = min(spans(mirror), key=lambda span: dist(corner, span.over.at)), []
    for start, over, end in spans(mirror):
        # Take the two spans that the central one passes under. Of each, keep the half nearer the
        # corner, and of that half's two borders, the one nearer the corner.
        if min(dist(over.at, central.start.at), dist(over.at, central.end.at)) < 1:
            is_start_nearer = dist(corner, start.at) < dist(corner, end.at)
            half = Span(start, over, over) if is_start_nearer else Span(over, over, end)
            both = span_borders(half, False, widths).bodies
            facing = min(both, key=lambda line: dist(corner, line[0].point(0.5)))
            found.append(Borders(over.strand, [facing], [], []).moved((-x, -y)))
    return found


def spans(mirror: bool) -> Iterator[Span]:
    """Yield every span of the model knot."""
    lap = list(passages(MODEL_DEGREE, mirror))
    length = len(arcs(MODEL_DEGREE))
    # Passages go under and over in turn, so a span is three in a row that start with an under.
    # The first two are repeated one lap later, for the span that wraps round the end of the list.
    next_lap = [passage._replace(place=passage.place + length) for passage in lap[:2]]
    way = lap + next_lap
    return (Span(*way[i : i + 3]) for i, passage in enumerate(lap) if not passage.over)


def twist_spans(corner: Point, mirror: bool) -> list[Span]:
    """Return the span over the crossing at a shared corner, and the two that end beneath it."""
    return sorted(spans(mirror), key=lambda span: min(round(dist(corner, p.at)) for p in span))[:3]


def loop_span(corner: Point, mirror: bool) -> Span:
    """Return the span that turns round at this corner of the model knot."""
    ribbon = arcs(MODEL_DEGREE)

    def distance(span: Span) -> float:
        line = between(ribbon, span.start.place, span.end.place)
        return min(dist(corner, arc.centre) for arc in line)

    return min(spans(mirror), key=distance)


def span_borders(span: Span, tucked: bool, widths: Widths) -> Borders:
    """Return the lines to stroke for one span of the model knot.

    A square end that arrives at an angle has one corner ahead of the other, so no line ends exactly
    at the upper ribbon's edge. It ends in the middle of the border, or clear of it.
    """
    bodies, tucks = [], []
    for offset in (-widths.mid_border, widths.mid_border):
        border = beside(arcs(MODEL_DEGREE), offset)
        # Each distance given to `ends` is from the upper ribbon's middle line. This one reaches
        # the middle of the upper ribbon's border.
        start, end = ends(border, span, widths.mid_border, widths)
        if tucked:
            # A tuck runs from there to a border's width outside the upper ribbon. The body starts
            # half a width outside it, so the two overlap and leave no hairline.
            out, back = ends(border, span, widths.ribbon / 2 + widths.border, widths)
            tucks += [between(border, start, out), between(border, back, end)]
            start, end = ends(border, span, widths.ribbon / 2 + widths.border / 2, widths)
        bodies.append(between(border, start, end))
    middle = between(arcs(MODEL_DEGREE), span.start.place, span.end.place)
    return Borders(span.over.strand, bodies, tucks, middle)


def ends(border: Line, span: Span, distance: float, widths: Widths) -> tuple[float, float]:
    """Return the two places where a border is this far from the ribbons that it passes under."""

    def emerging(under: Passage) -> float:
        # Move from the underpass towards the overpass until `gap`, the distance to the upper
        # ribbon's middle line, reaches `distance`. That line is a circle about `under.across`.
        # We bisect, because beside a corner the place may lie on either of two arcs.
        near, far = under.place, (under.place + span.over.place) / 2
        upper = arcs_around(under.across)
        for _ in range(30):
            place = (near + far) / 2
            spot = point(border, place)
            gap = abs(dist(spot, under.across) - RADIUS)
            if widths.ribbon > RIBBON_WIDTH:  # The overlap reaches well into the adjoining arcs.
                beside_spot = (arc for arc in upper if fraction_along(arc, spot) <= 1)
                gap = min(
                    (abs(dist(spot, it.centre) - it.radius) for it in beside_spot), default=gap
                )
            near, far = (place, far) if gap < distance else (near, place)
        return near

    return emerging(span.start), emerging(span.end)


def arcs_around(centre: Point) -> Line:
    """Return the model knot's arc that has this centre, with the arcs before and after it."""
    ribbon = arcs(MODEL_DEGREE)
    at = min(range(len(ribbon)), key=lambda at: dist(ribbon[at].centre, centre))
    return between(ribbon, at - 1, at + 2)


def fraction_along(arc: Arc, point: Point) -> float:
    """Return how far along an arc a point is, seen from its centre. Above 1, it is not on the arc."""
    turned = bearing(arc.centre, point) - arc.start
    return (turned if arc.sweep > 0 else -turned) % 360 / abs(arc.sweep)


def point(ring: Line, place: float) -> Point:
    """Return the point at this place on a closed line."""
    return ring[floor(place) % len(ring)].point(place % 1)


def between(ring: Line, start: float, end: float) -> Line:
    """Return the part of a closed line between two places. It may wrap past the line's end."""

    def part(i: int) -> Arc:
        arc = ring[i % len(ring)]
        first, last = max(start - i, 0), min(end - i, 1)
        angle = arc.start + first * arc.sweep
        return Arc(arc.centre, arc.radius, angle, (last - first) * arc.sweep)

    return [part(i) for i in range(floor(start), ceil(end))]


def beside(line: Line, offset: float) -> Line:
    """Return the parallel line at this distance to the left. A negative offset is to the right."""
    return [
        replace(arc, radius=arc.radius + (offset if arc.sweep > 0 else -offset)) for arc in line
    ]


def moved(line: Line, at: Point, turn: float) -> Line:
    """Return the line rotated by `turn` degrees about the origin, and then moved by `at`."""

    def centre(arc: Arc) -> Point:
        return towards(at, bearing((0, 0), arc.centre) + turn, hypot(*arc.centre))

    return [Arc(centre(arc), arc.radius, arc.start + turn, arc.sweep) for arc in line]


def line_bounds(lines: Iterable[Line]) -> Box:
    """Return a box that holds these lines, with room for their stroke."""
    points = (point for line in lines for arc in line for point in extremes(arc))
    return Box.around(points).grown(BORDER_WIDTH)


def extremes(arc: Arc) -> list[Point]:
    """Return an arc's ends, and any points where it is furthest up, down, left or right."""
    low, high = sorted((arc.start, arc.start + arc.sweep))
    quarters = range(90 * ceil(low / 90), ceil(high), 90)
    return [towards(arc.centre, angle, arc.radius) for angle in (low, *quarters, high)]
