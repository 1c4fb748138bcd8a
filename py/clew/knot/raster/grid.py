"""Rasterises the knot's picture at its standard size, one row of pixels at a time.

The picture is divided into rectangular *cells*, and a row of cells is a *band*. The knot is made of
small repeated *pieces* (see `ribbon/pieces.py`), which line up with this grid. So only a few different
cells occur. Each is rasterised once, and the picture's rows are joined from the cached results.

    column   0     1     2
          +-----+-----+-----+
  band 0  |     |     |     |     Every piece (*) is on the line between two bands, and is
          +-----+-*---+-*---+     `piece_offset` pixels to the right of a cell's left edge.
  band 1  |     |     |     |
          +-*---+-----+-----+

A cell is a whole number of pixels wide, but not high. So a band may begin part of the way down a row
of pixels. Its *phase* says how far down, in quarters of a pixel.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, islice, repeat
from math import ceil

from clew.drawing.png import to_png
from clew.drawing.shapes import Box
from clew.jobs import Job
from clew.knot.design import PLAIN, Look
from clew.knot.raster.cells import Fragment, cell_pixels, piece_fragments, pixels_per_byte
from clew.knot.raster.masks import CELL_HEIGHT, CELL_WIDTH
from clew.knot.raster.palette import palette
from clew.knot.raster.scanlines import SAMPLES
from clew.knot.ribbon.guide import guide, picture_size
from clew.knot.ribbon.pieces import loops, twists_near


def png(degree: int, look: Look = PLAIN) -> Job[bytes]:
    """Write the picture as a PNG file."""
    return to_png(picture_size(degree), picture_size(degree), palette(look), rows(degree, look))


def rows(degree: int, look: Look = PLAIN) -> Iterator[bytes]:
    """Yield the picture's rows from the top, as indices into `palette(look)` packed for a PNG."""
    grid = Grid(degree, look)
    bands = range(ceil(grid.size / CELL_HEIGHT))
    return islice(chain.from_iterable(map(grid.band_rows, bands)), grid.size)


class Grid:
    """One picture's cells."""

    def __init__(self, degree: int, look: Look) -> None:
        self.look = look
        self.size = picture_size(degree)
        self.triangle = guide(degree)
        self.piece_offset = self.triangle.box.left % CELL_WIDTH
        # The caches belong to this picture, so that their memory is freed with it.
        self.fragments = cache(partial(piece_fragments, look, self.piece_offset))
        self.pixels = cache(partial(cell_pixels, look))

    def band_top(self, band: int) -> float:
        """Return a band's y. Band 0 starts at the knot's top corner, within the first row."""
        return self.triangle.box.top + band * CELL_HEIGHT

    def band_rows(self, band: int) -> Iterator[bytes]:
        """Yield the rows of pixels in one band."""
        first_row, phase = divmod(round(SAMPLES * self.band_top(band)), SAMPLES)
        row_count = round(SAMPLES * self.band_top(band + 1)) // SAMPLES - first_row
        row_bytes = ceil(self.size / pixels_per_byte(self.look))
        inked = self.inked_cells(band)
        if not inked:
            return repeat(bytes(row_bytes), row_count)
        # Start with a row of blank cells, and put in those that have ink.
        cells = [self.pixels(frozenset(), phase)] * ceil(self.size / CELL_WIDTH)
        for column, contents in inked.items():
            cells[column] = self.pixels(frozenset(contents), phase)
        # Each cell is a list of rows, so the band's row n is every cell's row n, joined.
        return (b"".join(row)[:row_bytes] for row in islice(zip(*cells, strict=True), row_count))

    def inked_cells(self, band: int) -> dict[int, list[tuple[Fragment, int]]]:
        """Return the fragments of ribbon in a band, by column, each with the index of its colour."""
        cells = defaultdict(list)
        top = self.band_top(band)
        twists = twists_near(self.triangle, Box(0, top, self.size, CELL_HEIGHT))
        for piece in loops(self.triangle) + twists:
            x, y = piece.at
            piece_column = round((x - self.piece_offset) / CELL_WIDTH)
            bands_below = round((top - y) / CELL_HEIGHT)
            for fragment in self.fragments(piece.kind, piece.turn, bands_below):
                colour = piece.strands[fragment.strand] if self.look.strands else 0
                cells[piece_column + fragment.column].append((fragment, colour))
        return cells
