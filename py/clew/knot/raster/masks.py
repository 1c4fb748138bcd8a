"""Finds which samples the ribbon's borders cover, with 4 × 4 samples per pixel for antialiasing.

The knot's picture is a ribbon whose two borders are thick lines made of circular arcs. It is
rasterised in rectangular *cells*, since only a few different ones occur. The *coverage* of a pixel
is how many of its 16 samples are inked.

A *mask* holds one bit for each sample of a cell (see `grid.py`) in one big integer, line after
line, with the top left in the lowest bit. Python's integer operations then work on all the samples
at once.

`tiles` works on one horizontal line of samples at a time. Such a line is an integer too, whose bit
0 is `REACH` cells to the left of the origin. Shapes are built from half-lines (`left_of`) with `&`,
`^` and `~`, and -1 means every sample.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil, cos, radians, sin, sqrt

from clew.drawing.shapes import Arc
from clew.knot.ribbon.borders import Line, line_bounds
from clew.knot.ribbon.geometry import BORDER_WIDTH, STEP

SAMPLES = 4
"""Samples along each side of a pixel. One line of a pixel's samples is one hexadecimal digit."""
CELL_WIDTH = STEP
CELL_HEIGHT = STEP * sqrt(3)
CELL_ROWS = ceil(CELL_HEIGHT)
LINE_BITS = SAMPLES * CELL_WIDTH
TILE_LINES = SAMPLES * (CELL_ROWS + 1)
"""Lines of samples in a mask. It starts a pixel early, since a cell may begin in mid-pixel."""

REACH = 3
"""No piece extends more than this many cells from its own."""
LEFTMOST, WIDEST = -REACH * LINE_BITS, 2 * REACH * LINE_BITS

BITS_IN_DIGIT = bytes.maketrans(b"0123456789abcdef", bytes(map(int.bit_count, range(16))))

Mask = int


def tiles(lines: Iterable[Line], row: int) -> dict[int, Mask]:
    """Return the masks of these lines in one row of cells, by column. Cell (0, 0) is at the origin."""
    top = row * CELL_HEIGHT - 1
    inked = [0] * TILE_LINES
    for arc in (half for line in lines for whole in line for half in halves(whole)):
        # Find the lines of samples that the arc can reach, and the y of each, and ink those.
        box = line_bounds([[arc]])
        first, last = (round(SAMPLES * (y - top)) for y in (box.top, box.top + box.height))
        numbers = range(max(first, 0), min(last, TILE_LINES))
        heights = [top + (number + 0.5) / SAMPLES for number in numbers]
        for number, bits in zip(numbers, stroke(arc, heights), strict=True):
            inked[number] |= bits
    masks = {column: cut(inked, column) for column in range(-REACH, REACH)} if any(inked) else {}
    return {column: mask for column, mask in masks.items() if mask}


def cut(inked: list[int], column: int) -> Mask:
    """Return one column's mask, from lines of samples that span several columns."""
    shift, window = (column + REACH) * LINE_BITS, (1 << LINE_BITS) - 1
    parts = [(bits >> shift & window).to_bytes(LINE_BITS // 8, "little") for bits in inked]
    return int.from_bytes(b"".join(parts), "little")


def halves(arc: Arc) -> list[Arc]:
    """Return the arc as one or two clockwise arcs, each of less than half a turn."""
    start, sweep = min(arc.start, arc.start + arc.sweep), abs(arc.sweep)
    count = 1 if sweep < 179 else 2
    return [
        replace(arc, start=start + i * sweep / count, sweep=sweep / count) for i in range(count)
    ]


def stroke(arc: Arc, heights: Iterable[float]) -> Iterator[int]:
    """Yield the samples that an arc covers at each height: a ring, cut off at the arc's two ends."""
    x, y = arc.centre
    outer, inner = arc.radius + BORDER_WIDTH / 2, arc.radius - BORDER_WIDTH / 2
    start, end = radians(arc.start), radians(arc.start + arc.sweep)
    for height in heights:
        down = height - y
        ring = chord(x, down, outer) & ~chord(x, down, inner)
        yield ring & clockwise_of(x, down, start) & ~clockwise_of(x, down, end)


def chord(x: float, down: float, radius: float) -> int:
    """Return the samples inside a circle centred at x, on the line `down` pixels below its centre."""
    half = sqrt(max(radius * radius - down * down, 0))
    return left_of(x + half) ^ left_of(x - half)


def clockwise_of(x: float, down: float, angle: float) -> int:
    """Return the samples on that line within half a turn clockwise of a ray from the centre."""
    # The ray, extended both ways, crosses the line at one x. Clockwise is to the left of that if
    # the ray points down, and to the right if it points up. A level ray takes all or nothing.
    rise = sin(angle)
    if abs(rise) < 1e-9:
        return -1 if down * cos(angle) > 0 else 0
    left = left_of(x + down * cos(angle) / rise)
    return left if rise > 0 else ~left


def left_of(x: float) -> int:
    """Return the samples of a line that are to the left of x."""
    count = round(SAMPLES * x) - LEFTMOST
    every_sample = -1
    return every_sample if count > WIDEST else (1 << max(count, 0)) - 1


def coverage(mask: Mask) -> bytes:
    """Return one byte for each pixel of a cell: how many of its 16 samples are set."""
    size = CELL_WIDTH * TILE_LINES
    # In hexadecimal, each digit is four samples side by side in one pixel. Replace each digit with
    # a byte that counts its set bits.
    digits = f"{mask:0{size}x}".encode().translate(BITS_IN_DIGIT)
    counts = int.from_bytes(digits, "big")
    # Each byte now counts one line of a pixel's samples. Two shifted additions sum its four lines.
    counts += counts >> 8 * CELL_WIDTH
    counts += counts >> 16 * CELL_WIDTH
    sums = counts.to_bytes(size, "little")
    # Every line now holds the sum of four. Keep every fourth, which starts a row of pixels.
    starts = range(0, CELL_ROWS * SAMPLES * CELL_WIDTH, SAMPLES * CELL_WIDTH)
    return b"".join([sums[start : start + CELL_WIDTH] for start in starts])
