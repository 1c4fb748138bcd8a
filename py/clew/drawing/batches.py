"""Splits a drawing into batches that are each quick to paint.

A browser paints an SVG in one go, and the page cannot respond meanwhile. Painting the batches over
each other, in order, gives the same picture, and leaves time between them for input.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clew.drawing.shapes import Copy, Drawing, Path, Shape, Symbol

MOST_OUTLINES = 4000
"""The size of a batch. An *outline* is one connected line of a path.

Only copies are split to fit. Layers are not looked into, since only files for machines have them.
"""


def batches(drawing: Drawing) -> list[Drawing]:
    """Return drawings of the same size, which share out this one's shapes in painting order."""
    outlines_in: dict[Symbol, int] = {}

    def outlines(shape: Shape) -> int:
        if isinstance(shape, Copy):
            return outlines_in[shape.symbol]
        return len(shape.outlines) if isinstance(shape, Path) else 1

    def split(shapes: Sequence[Shape]) -> Iterator[list[Shape]]:
        batch: list[Shape] = []
        total = 0
        for shape in shapes:
            if batch and total + outlines(shape) > MOST_OUTLINES:
                yield batch
                batch, total = [], 0
            # A copy places a symbol, which is a reusable group of shapes. If that is too large for
            # one batch, split the symbol, and make each part a batch with a copy in the same place.
            if isinstance(shape, Copy) and outlines(shape) > MOST_OUTLINES:
                for part in split(shape.symbol.shapes):
                    yield [replace(shape, symbol=replace(shape.symbol, shapes=part))]
            else:
                batch.append(shape)
                total += outlines(shape)
        if batch:
            yield batch

    # Count each symbol's outlines first. `symbols` lists inner ones before those that use them.
    for symbol in drawing.symbols():
        outlines_in[symbol] = sum(map(outlines, symbol.shapes))
    return [replace(drawing, shapes=batch) for batch in split(drawing.shapes)]
