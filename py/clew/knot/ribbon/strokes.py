"""The lines that draw the two pieces from which the knot is assembled. Start at `piece_strokes`.

The pieces are a *twist*, where two sub-triangles touch, and a *loop*, at a corner of the knot. Both are
cut from a small *model* knot, as a few *spans*. A span is a stretch of ribbon from one underpass
(`start`), over a crossing (`over`), to the next underpass (`end`).

A span is drawn as two borders, with a *fill* between them. Renderers leave a hairline between shapes
that only touch, so each border ends inside the border (#) that it passes under:

       :     |#######|                 :  the upper ribbon's middle line
       :     |###BBBBBBBBBBBBBBBBB     In one colour, the border's *body* (B) goes all the way.
       :     |#######|
       :     |###ttttttttttttt         In several, a separate *tuck* (t) is painted first, so that
       :     |#######|   BBBBBBBBB     the upper border covers it. The body overlaps the tuck.
                 ^       ^   ^
            hidden   clear   overlap   The three gaps to the middle line, in `span_strokes`.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import dist
from typing import Literal, NamedTuple

from clew.knot.ribbon import lines, pieces, spans, trimming
from clew.knot.ribbon.widths import Widths

PaintLayer = Literal["fills", "tucks", "tips", "bodies"]
PAINT_ORDER: tuple[PaintLayer, ...] = ("fills", "tucks", "tips", "bodies")
"""Tips are explained at `tip`."""


class Stroke(NamedTuple):
    """One line to paint."""

    layer: PaintLayer
    strand: int
    """Which third of the ribbon it is in, which may decide its colour."""
    line: lines.Line


@lru_cache(maxsize=16)
def piece_strokes(kind: pieces.Kind, mirror: bool, has_tucks: bool, widths: Widths) -> list[Stroke]:
    """Return the strokes of an unrotated piece at (0, 0). `mirror` swaps over and under."""
    own_spans = spans.twist_spans(mirror) if kind == "twist" else [spans.loop_span(mirror)]
    strokes = [stroke for span in own_spans for stroke in span_strokes(span, has_tucks, widths)]
    if kind == "twist" and widths.is_wide:
        # The flanking spans are those of other pieces, on each side of the twist.
        strokes += [tip(span, widths) for span in spans.flanking_spans(mirror)]
    x, y = spans.TWIST_ORIGIN if kind == "twist" else spans.LOOP_ORIGIN
    return [stroke._replace(line=lines.moved(stroke.line, (-x, -y))) for stroke in strokes]


def span_strokes(span: spans.Span, has_tucks: bool, widths: Widths) -> Iterator[Stroke]:
    """Yield a span's fill, and then its right and left borders."""
    # No end is exactly at the upper ribbon's edge, because a square end that arrives at an angle
    # has one corner ahead of the other.
    hidden = widths.mid_border
    clear = widths.ribbon / 2 + widths.border / 2
    overlap = widths.ribbon / 2 + widths.border
    yield Stroke("fills", span.over.strand, span.middle_line)
    for border in reversed(lines.on_both_sides(spans.MODEL_RIBBON, widths.mid_border)):
        # `end_at(under, gap)` is the position along this border, in arcs, at which to end it.
        end_at = partial(trimming.end_place, border, over=span.over, widths=widths)
        if has_tucks:
            for under in (span.start, span.end):
                tuck = sorted([end_at(under, gap=hidden), end_at(under, gap=overlap)])
                yield Stroke("tucks", span.over.strand, lines.between(border, *tuck))
        gap = clear if has_tucks else hidden
        body = end_at(span.start, gap=gap), end_at(span.end, gap=gap)
        yield Stroke("bodies", span.over.strand, lines.between(border, *body))


def tip(neighbour: spans.Span, widths: Widths) -> Stroke:
    """Return a *tip*, which completes a border of another piece that ends under this twist.

    That piece was trimmed to end under a loop, which hides more of a wide ribbon than a twist does.
    So here it stops short, and the twist draws the last half of the border again:

        BBBBBBBBBBBBB     |###|     the neighbour's border, and the twist's (#)
              TTTTTTTTTTTTTT##|     the tip
    """
    over = neighbour.over
    under = min(neighbour.start, neighbour.end, key=lambda end: dist(spans.TWIST_ORIGIN, end.at))
    halves = []
    for border in lines.on_both_sides(spans.MODEL_RIBBON, widths.mid_border):
        end = trimming.end_place(border, under, over, widths.mid_border, widths)
        halves.append(lines.between(border, *sorted([end, over.place])))
    # Only the border that faces the twist's centre stops short.
    facing = min(halves, key=lambda half: dist(spans.TWIST_ORIGIN, half[0].point(0.5)))
    return Stroke("tips", over.strand, facing)
