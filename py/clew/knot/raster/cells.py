"""Works out the contents and the pixels of one cell of the knot's picture (see `grid.py`).

The knot is made of small repeated *pieces*, each a few lines that spread over several cells. The part
that falls in one cell is a `Fragment`. Its *mask* is an integer with one bit for each sample point of
the cell, which is set where there is ink.

The lines are in one colour, or in three: one for each *strand*, which is a third of the ribbon. The
short end of a line that passes under another colour is a *tuck*, and is hidden where they overlap.
"""

from collections import defaultdict
from dataclasses import dataclass

from clew.knot.design import Look
from clew.knot.raster.masks import CELL_WIDTH, REACH, Mask, coverage, masks_by_column
from clew.knot.raster.shades import one_colour_pixels, three_colour_pixels
from clew.knot.ribbon.lines import moved
from clew.knot.ribbon.pieces import Kind
from clew.knot.ribbon.strokes import piece_strokes


@dataclass(frozen=True, eq=False)
class Fragment:
    """The samples that one strand of a piece covers in one cell."""

    column: int
    """The cell's column, counted from the piece's own."""
    strand: int
    is_tuck: bool
    mask: Mask


Cell = frozenset[tuple[Fragment, int]]
"""The contents of a cell: its fragments, each with the index of its colour."""


def piece_fragments(look: Look, offset: float, kind: Kind, turn: int, below: int) -> list[Fragment]:
    """Return a piece's fragments in one row of cells, which is `below` rows under the piece's own.

    The piece is rotated by `turn` degrees, and lies `offset` pixels from the left of its own cell.
    """
    if abs(below) > REACH:  # No piece spreads over more cells than that.
        return []
    groups = defaultdict(list)
    for layer, strand, line in piece_strokes(kind, look.mirror, bool(look.strands), look.widths):
        if layer != "fills":  # This rasteriser draws only the ribbon's borders.
            groups[strand, layer == "tucks"].append(moved(line, (offset, 0), turn))
    return [
        Fragment(column, strand, is_tuck, mask)
        for (strand, is_tuck), lines in groups.items()
        for column, mask in masks_by_column(lines, band=below).items()
    ]


def cell_pixels(look: Look, cell: Cell, phase: int) -> list[bytes]:
    """Return a cell's rows of pixels, as indices into the PNG's palette.

    A cell is not a whole number of pixels high. Its top is `phase` quarters down its first row.
    """
    coverages = [coverage(mask, phase) for mask in visible_masks(cell, len(look.inks))]
    pixels = three_colour_pixels(coverages) if look.strands else one_colour_pixels(*coverages)
    width = CELL_WIDTH // pixels_per_byte(look)
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def visible_masks(cell: Cell, colour_count: int) -> list[Mask]:
    """Return where each colour shows in a cell."""
    covered = 0
    for fragment, _ in cell:
        if not fragment.is_tuck:
            covered |= fragment.mask
    masks = [0] * colour_count
    for fragment, colour in cell:
        hidden = covered if fragment.is_tuck else 0
        masks[colour] |= fragment.mask & ~hidden
    return masks


def pixels_per_byte(look: Look) -> int:
    return 1 if look.strands else 2
