"""Picks out the stretches of ribbon that make up the knot's two repeated pieces.

The pieces (see `pieces.py`) are cut from the *model*, which is the smallest knot. They are cut where
the ribbon passes under, because that hides the joins. So each is made of *spans*: the ribbon from
one underpass, over a crossing, to the next underpass.

A *loop*, at a corner of the knot, is one span. A *twist*, where two sub-triangles touch, is the three
spans A, B and C, which are straightened here. The dots belong to other pieces.

                .......
                   B
       :        ...B...        :
       :           B           :
       : AAAAAAAAAAAAAAAAAAAAA :
       :           C           :
       :        ...C...        :
                   C
                .......

`mirror` swaps over and under at every crossing.
"""

from math import dist
from typing import NamedTuple

from clew.knot.ribbon import course, crossings, guide, lines, pieces

MODEL_RIBBON = course.arcs(pieces.MODEL_DEGREE)
"""The model's middle line."""
TWIST_ORIGIN = guide.guide(pieces.MODEL_DEGREE).midpoint(0)
LOOP_ORIGIN = guide.guide(pieces.MODEL_DEGREE).corner(0)


class Span(NamedTuple):
    """Three consecutive trips through crossings: under, over and under."""

    start: crossings.Passage
    over: crossings.Passage
    end: crossings.Passage

    @property
    def middle_line(self) -> lines.Line:
        return lines.between(MODEL_RIBBON, self.start.place, self.end.place)


def model_spans(mirror: bool) -> list[Span]:
    """Return every span of the model, in the order of travel."""
    lap = list(crossings.passages(pieces.MODEL_DEGREE, mirror))
    # The ribbon is closed, so the last span runs on into the next lap.
    two_laps = lap + [passage._replace(place=passage.place + len(MODEL_RIBBON)) for passage in lap]
    return [Span(*two_laps[i : i + 3]) for i, passage in enumerate(lap) if not passage.over]


def loop_span(mirror: bool) -> Span:
    """Return the span that turns round at the model's top corner."""

    def distance_from_corner(span: Span) -> float:
        return min(dist(LOOP_ORIGIN, arc.centre) for arc in span.middle_line)

    return min(model_spans(mirror), key=distance_from_corner)


def central_span(mirror: bool) -> Span:
    """Return span A of the twist."""
    return min(model_spans(mirror), key=lambda span: dist(TWIST_ORIGIN, span.over.at))


def twist_spans(mirror: bool) -> list[Span]:
    """Return A, B and C: the spans that go over or end at the twist's central crossing."""
    centre = central_span(mirror).over
    return [span for span in model_spans(mirror) if is_at_any(centre, *span)]


def flanking_spans(mirror: bool) -> list[Span]:
    """Return the two spans that pass over the ends of A. They are the upright dotted lines."""
    start, _, end = central_span(mirror)
    return [span for span in model_spans(mirror) if is_at_any(span.over, start, end)]


def is_at_any(passage: crossings.Passage, *others: crossings.Passage) -> bool:
    """Whether a passage goes through the same crossing as any of the others."""
    return any(dist(passage.at, other.at) < 1 for other in others)
