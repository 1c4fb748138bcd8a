"""The lines that draw the knot's two repeated pieces, the twist and the loop (see `pieces.py`).

A piece is made of *spans*, which are stretches of ribbon from one underpass to the next. Each is
drawn as two borders, with an optional fill between them. Here a span comes out on the left:

      |   |
      |  tttBBBBBBBBBB      B  the *body* of a border
      |   |fffffffffff      f  the *fill*: one wide stroke along the middle line
      |  tttBBBBBBBBBB      t  a *tuck*: the end of a border
      |   |

Renderers leave a hairline between shapes that only touch, so a border ends inside the border that it
passes under. If all have one colour, the body itself goes that far. Otherwise its end is a separate
tuck, which is painted earlier, so that the upper border covers it.
"""

from collections.abc import Iterator
from functools import lru_cache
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
        strokes += [tip(span, widths) for span in spans.flanking_spans(mirror)]
    x, y = spans.TWIST_ORIGIN if kind == "twist" else spans.LOOP_ORIGIN
    return [stroke._replace(line=lines.moved(stroke.line, (-x, -y))) for stroke in strokes]


def span_strokes(span: spans.Span, has_tucks: bool, widths: Widths) -> Iterator[Stroke]:
    """Yield a span's fill, and then its right and left borders."""
    strand = span.over.strand
    yield Stroke("fills", strand, span.middle_line)
    # Ends are measured from the upper ribbon's middle line. None is exactly at that ribbon's edge,
    # because a square end that arrives at an angle has one corner ahead of the other.
    edge = widths.ribbon / 2
    for border in reversed(lines.on_both_sides(spans.MODEL_RIBBON, widths.mid_border)):
        start, end = trimming.ends(border, span, widths.mid_border, widths)
        if has_tucks:
            # A tuck overlaps the body by half a border's width, which leaves no hairline.
            tuck_end, tuck_start = trimming.ends(border, span, edge + widths.border, widths)
            yield Stroke("tucks", strand, lines.between(border, start, tuck_end))
            yield Stroke("tucks", strand, lines.between(border, tuck_start, end))
            start, end = trimming.ends(border, span, edge + widths.border / 2, widths)
        yield Stroke("bodies", strand, lines.between(border, start, end))


def tip(neighbour: spans.Span, widths: Widths) -> Stroke:
    """Return the *tip* of a span beside a twist: the end of the border that faces the twist.

    That span is part of another piece, whose copies end under a loop in some places and a twist in
    others. A wide loop hides more of it, so the piece stops short, and the twist draws the rest.
    """
    start, over, end = neighbour
    is_start_nearer = dist(spans.TWIST_ORIGIN, start.at) < dist(spans.TWIST_ORIGIN, end.at)
    nearer_half = spans.Span(start, over, over) if is_start_nearer else spans.Span(over, over, end)
    _, *borders = span_strokes(nearer_half, has_tucks=False, widths=widths)
    facing = min(borders, key=lambda border: dist(spans.TWIST_ORIGIN, border.line[0].point(0.5)))
    return facing._replace(layer="tips")
