"""Records the ink in one rectangular cell of the knot's picture, as the bits of one big integer.

Each pixel is measured at 4 × 4 *samples*, for antialiasing. A cell's *mask* has one bit for each sample,
so Python's integer operations work on all of them at once. The bits are numbered like this:

                   pixel 0       pixel 1           pixel 63
    scanline 0     0 1 2 3       4 5 6 7     ...   252 ... 255
    scanline 1     256 ... 259   260 ... 263 ...   508 ... 511
    ...
"""

from collections.abc import Iterable
from math import ceil, sqrt

from clew.knot.raster.scanlines import SAMPLES, arc_scanlines, clockwise_halves
from clew.knot.raster.shades import summed
from clew.knot.ribbon import guide, widths
from clew.knot.ribbon.lines import Line, line_bounds, moved

CELL_WIDTH = guide.STEP
CELL_HEIGHT = guide.STEP * sqrt(3)
CELL_ROWS = ceil(CELL_HEIGHT)
SCANLINE_BITS = SAMPLES * CELL_WIDTH
HEADROOM = 1
"""How many pixels above its cell a mask starts, since a cell's top may be in the middle of a pixel."""
SCANLINES = SAMPLES * (HEADROOM + CELL_ROWS)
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
    scanlines = inked_scanlines(arcs, top=band * CELL_HEIGHT - HEADROOM)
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
    counts = counts_per_scanline(mask >> (HEADROOM * SAMPLES - phase) * SCANLINE_BITS)
    # Make an image of every row's first scanline, one of its second, and so on. Then add the four.
    return summed([b"".join(counts[nth::SAMPLES]) for nth in range(SAMPLES)])


def counts_per_scanline(mask: Mask) -> list[bytes]:
    """Return, for each scanline, how many of each pixel's four samples on it are inked.

    Four samples are one hexadecimal digit, so this relies on `SAMPLES` being 4. For example, if the
    first pixel has 0111 and the second 0001, the mask is 0x17 and the counts are 3 and 1.
    """
    digits = f"{mask:0{CELL_WIDTH * SCANLINES}x}"[::-1]  # Reversed, to put the first pixel first.
    counts = digits.encode().translate(BITS_IN_HEX_DIGIT)
    return [counts[i * CELL_WIDTH : (i + 1) * CELL_WIDTH] for i in range(SAMPLES * CELL_ROWS)]
