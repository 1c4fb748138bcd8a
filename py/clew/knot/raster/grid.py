"""Rasterises the knot's exact picture, one row of pixels at a time.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. The *exact picture* is the one that the original Code Golf challenge specifies: a square
whose size is fixed by the degree, with every line at its true width.

The picture is divided into rectangular *cells*, and a row of cells is a *band*. The knot's pieces
(see `ribbon/pieces.py`) line up with this grid, so only a few different cells occur. Each is
rasterised once, and the picture's rows are joined from the cached results.

A *span* is the ribbon from one underpass to the next. A *strand* is a third of the ribbon's length,
and each may have its own colour. Where two colours meet, a border's end is a separate short line, a
*tuck*, which is painted first so that the ribbon above covers it. The rest of the border is its
*body*. Each pixel is measured at 4 × 4 *samples*, and a `Mask` is an integer with a bit for each
sample in a cell.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice, repeat
from math import ceil

from clew.drawing.png import to_png
from clew.drawing.shapes import Box
from clew.jobs import Job
from clew.knot.design import PLAIN, Look
from clew.knot.raster.masks import (
    CELL_HEIGHT,
    CELL_WIDTH,
    LINE_BITS,
    REACH,
    SAMPLES,
    Mask,
    coverage,
    tiles,
)
from clew.knot.raster.shades import ink_pixels, palette, strand_pixels
from clew.knot.ribbon.borders import borders
from clew.knot.ribbon.geometry import guide, side
from clew.knot.ribbon.pieces import Kind, pieces_near


def png(degree: int, look: Look = PLAIN) -> Job[bytes]:
    """Write the picture as a PNG file at its exact size."""
    return to_png(side(degree), side(degree), palette(look), rows(degree, look))


def rows(degree: int, look: Look = PLAIN) -> Iterator[bytes]:
    """Yield the picture's rows from the top, as indices into `palette(look)` packed for a PNG."""
    grid = Grid(degree, look)
    every = (row for band in grid.bands() for row in grid.rows(band))
    return islice(every, side(degree))


@dataclass(frozen=True, eq=False)
class Tile:
    """The samples that one span of ribbon covers in one cell."""

    column: int
    strand: int
    body: Mask
    tuck: Mask


Cell = frozenset[tuple[Tile, int]]
"""The contents of a cell: its tiles, each with the index of its colour."""


class Grid:
    """One picture's cells. Band 0 starts at the guide triangle's top, and column 0 at x = 0."""

    def __init__(self, degree: int, look: Look) -> None:
        self.degree, self.look, self.side = degree, look, side(degree)
        self.left, self.top = guide(degree).box[:2]
        self.columns = ceil(self.side / CELL_WIDTH)
        self.pixels_per_byte = 1 if look.strands else 2
        # The caches belong to this picture, so that their memory is freed with it.
        self.tiles, self.pixels = cache(self.make_tiles), cache(self.make_pixels)

    def bands(self) -> range:
        # The first band fills any row that lies above the guide.
        return range(-1, ceil(self.side / CELL_HEIGHT))

    def start(self, band: int) -> tuple[int, int]:
        """Return the pixel row where a band begins, and its *phase*: the samples into that row."""
        return divmod(round(SAMPLES * (self.top + band * CELL_HEIGHT)), SAMPLES)

    def rows(self, band: int) -> Iterator[bytes]:
        """Yield the rows of pixels in one band."""
        (first, phase), (last, _) = self.start(band), self.start(band + 1)
        length = ceil(self.side / self.pixels_per_byte)
        # Start with a row of blank cells, and put in those that have ink. Each cell is a list of
        # pixel rows, so the picture's row n is every cell's row n joined, cut to the right length.
        inked = self.cells(band)
        if not inked:
            return repeat(bytes(length), last - max(first, 0))
        cells = [self.pixels(frozenset(), phase)] * self.columns
        for column, cell in inked.items():
            cells[column] = self.pixels(frozenset(cell), phase)
        parts = islice(zip(*cells, strict=True), max(-first, 0), last - first)
        return (b"".join(row)[:length] for row in parts)

    def cells(self, band: int) -> dict[int, list[tuple[Tile, int]]]:
        """Return the cells of a band that have ink, by column."""
        cells = defaultdict(list)
        top = self.top + band * CELL_HEIGHT
        for piece in pieces_near(self.degree, Box(0, top, self.side, CELL_HEIGHT)):
            x, y = piece.at
            # A piece (one small repeated part of the weave) is always at the same offset from a
            # cell's corner. So its tiles are made once, with columns relative to the piece's own.
            column = round((x - self.left % CELL_WIDTH) / CELL_WIDTH)
            for tile in self.tiles(piece.kind, piece.turn, round((top - y) / CELL_HEIGHT)):
                colour = piece.strands[tile.strand] if self.look.strands else 0
                cells[column + tile.column].append((tile, colour))
        return cells

    def make_tiles(self, kind: Kind, turn: int, row: int) -> list[Tile]:
        """Return a piece's tiles in the band that is `row` bands below the piece."""
        if abs(row) > REACH:
            return []
        found = []
        for model in borders(kind, self.look.mirror, bool(self.look.strands)):
            span = model.moved((self.left % CELL_WIDTH, 0), turn)
            bodies, tucks = tiles(span.bodies, row), tiles(span.tucks, row)
            for column in bodies | tucks:
                found.append(Tile(column, span.strand, bodies.get(column, 0), tucks.get(column, 0)))
        return found

    def make_pixels(self, cell: Cell, phase: int) -> list[bytes]:
        """Return a cell's rows of pixels."""
        # A mask starts one pixel above its cell. Drop the lines of samples that lie above the
        # band's first pixel row, so that each four lines that remain are one row of pixels.
        above = (SAMPLES - phase) * LINE_BITS
        masks = visible(cell, len(self.look.inks))
        coverages = [coverage(mask >> above) for mask in masks]
        pixels = strand_pixels(coverages) if self.look.strands else ink_pixels(*coverages)
        width = CELL_WIDTH // self.pixels_per_byte
        return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def visible(cell: Cell, colours: int) -> list[Mask]:
    """Return where each colour shows: on its bodies, and on its tucks where no body covers them."""
    masks, covered = [0] * colours, 0
    for tile, _ in cell:
        covered |= tile.body
    for tile, colour in cell:
        masks[colour] |= tile.body | tile.tuck & ~covered
    return masks
