"""Records the ink in one rectangular cell of the knot's picture, as the bits of one big integer.

Each pixel is measured at 4 × 4 *samples*, for antialiasing. A cell's *mask* has one bit for each sample,
so Python's integer operations work on all of them at once. The bits are numbered like this:

                   pixel 0       pixel 1           pixel 63
    scanline 0     0 1 2 3       4 5 6 7     ...   252 ... 255
    scanline 1     256 ... 259   260 ... 263 ...   508 ... 511
    ...

A cell's top may be part of the way down a row of pixels, so its mask starts one pixel above it.
"""

from collections.abc import Iterable
from math import ceil, sqrt

from clew.knot.raster.scanlines import SAMPLES, arc_scanlines, clockwise_halves
from clew.knot.ribbon import guide, widths
from clew.knot.ribbon.lines import Line, line_bounds, moved

CELL_WIDTH = guide.STEP
CELL_HEIGHT = guide.STEP * sqrt(3)
CELL_ROWS = ceil(CELL_HEIGHT)
SCANLINE_BITS = SAMPLES * CELL_WIDTH
SCANLINES = SAMPLES * (CELL_ROWS + 1)
REACH = 3
"""The lines given to `masks_by_column` stay within this many cells of the origin."""
BITS_IN_HEX_DIGIT = bytes.maketrans(b"0123456789abcdef", bytes(map(int.bit_count, range(16))))

Mask = int


def masks_by_column(lines: Iterable[Line], band: int) -> dict[int, Mask]:
    """Return the masks of the cells that these lines ink, in one band (row of cells).

    The cell in band 0 and column 0 has its top left corner at the origin.
    """
    # Scanlines start at x = 0, so first move the lines `REACH` cells to the right.
    arcs = [arc for line in lines for arc in moved(line, (REACH * CELL_WIDTH, 0))]
    scanlines = inked_scanlines(arcs, top=band * CELL_HEIGHT - 1)
    if not any(scanlines):
        return {}
    masks = {column: cell_mask(scanlines, column + REACH) for column in range(-REACH, REACH)}
    return {column: mask for column, mask in masks.items() if mask}


def inked_scanlines(arcs: Line, top: float) -> list[int]:
    """Return the scanlines of a whole band, from y = `top` down, with these arcs drawn on them."""
    scanlines = [0] * SCANLINES
    for half in (half for arc in arcs for half in clockwise_halves(arc)):
        box = line_bounds([[half]]).grown(widths.BORDER_WIDTH)
        first = max(round(SAMPLES * (box.top - top)), 0)
        end = min(round(SAMPLES * (box.top + box.height - top)), SCANLINES)
        heights = [top + (index + 0.5) / SAMPLES for index in range(first, end)]
        for index, bits in enumerate(arc_scanlines(half, heights), start=first):
            scanlines[index] |= bits
    return scanlines


def cell_mask(scanlines: list[int], cells_across: int) -> Mask:
    """Cut one cell out of a band's scanlines, this many cells from their left end."""
    shift = cells_across * SCANLINE_BITS
    window = (1 << SCANLINE_BITS) - 1
    parts = ((bits >> shift & window).to_bytes(SCANLINE_BITS // 8, "little") for bits in scanlines)
    return int.from_bytes(b"".join(parts), "little")


def coverage(mask: Mask, phase: int) -> bytes:
    """Return one byte for each pixel of a cell: how many of its 16 samples are inked.

    The cell's top is `phase` scanlines down its first row of pixels.
    """
    # Drop the scanlines above that row, so that each four that remain are one row of pixels.
    mask >>= (SAMPLES - phase) * SCANLINE_BITS
    # A hexadecimal digit is one pixel's four samples on one scanline. Reverse the digits, to put
    # the lowest first, and replace each with a byte that counts its set bits.
    size = CELL_WIDTH * SCANLINES
    counts = f"{mask:0{size}x}"[::-1].encode().translate(BITS_IN_HEX_DIGIT)
    # To each byte, add those of the next three scanlines: first one down, then that sum two down.
    one_scanline = 8 * CELL_WIDTH
    total = int.from_bytes(counts, "little")
    total += total >> one_scanline
    total += total >> 2 * one_scanline
    sums = total.to_bytes(size, "little")
    # Keep every fourth scanline, which now holds the totals for one row of pixels.
    starts = range(0, CELL_ROWS * SAMPLES * CELL_WIDTH, SAMPLES * CELL_WIDTH)
    return b"".join([sums[start : start + CELL_WIDTH] for start in starts])
