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


def piece_fragments(look: Look, x: float, kind: Kind, turn: int, band: int) -> list[Fragment]:
    """Return the fragments in one band (row of cells) of a piece at (x, 0), rotated by `turn`."""
    if abs(band) > REACH:
        return []
    groups = defaultdict(list)
    for layer, strand, line in piece_strokes(kind, look.mirror, bool(look.strands), look.widths):
        if layer != "fills":  # This rasteriser draws only the ribbon's borders.
            groups[strand, layer == "tucks"].append(moved(line, (x, 0), turn))
    return [
        Fragment(column, strand, is_tuck, mask)
        for (strand, is_tuck), lines in groups.items()
        for column, mask in masks_by_column(lines, band).items()
    ]


def cell_pixels(look: Look, cell: Cell, phase: int) -> list[bytes]:
    """Return the rows of pixels of a cell whose top is `phase` samples down its first row."""
    coverages = [coverage(mask, phase) for mask in visible_masks(cell, len(look.inks))]
    pixels = three_colour_pixels(coverages) if look.strands else one_colour_pixels(*coverages)
    width = CELL_WIDTH // pixels_per_byte(look)
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def visible_masks(cell: Cell, colour_count: int) -> list[Mask]:
    """Return where each colour shows in a cell."""
    covered = 0
    for fragment, _ in cell:
        covered |= 0 if fragment.is_tuck else fragment.mask
    masks = [0] * colour_count
    for fragment, colour in cell:
        masks[colour] |= fragment.mask & ~covered if fragment.is_tuck else fragment.mask
    return masks


def pixels_per_byte(look: Look) -> int:
    return 1 if look.strands else 2
