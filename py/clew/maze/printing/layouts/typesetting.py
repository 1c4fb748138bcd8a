"""Places the letters of a name on the square grid of a maze, in rows. `set_rows` is the entry point.

    :  C H R I S  :      A *lane* is a line of empty cells beside a row of text or below it.
    :.............:      The corridor from the end of one row to the start of the next runs
    : T O P H E R :      along lanes.

The maze will run inside the letters' thick strokes. A glyph's `bodies` are those strokes, as
opposed to its holes, accents and punctuation.

Results are in the grid's units. A cell is PITCH (20) wide, with its centre at a multiple of PITCH.
So a baseline at PITCH / 2 lies along the bottom of a row of cells. The font's units are thousandths
of an em, and `cell_width` says how many of those make a cell. `snapped` rounds up to whole cells,
which keeps the letters aligned with the grid.
"""

from functools import lru_cache
from typing import NamedTuple

from clew.drawing.shapes import Box
from clew.maze.printing.layouts import glyphs
from clew.maze.printing.layouts.lattices import PITCH, snapped

LETTER_GAP, SPACE = 55, 220
"""The least gap between letters, and the width of a space, in thousandths of an em."""
LANE_GAP = 0.8 * PITCH
"""The least distance from a row to the middle of a lane on its right or below it."""
INSET = 7
"""A letter's left edge is this far left of a column of cells' centres. An upright stroke, as in an
L, then covers that column and the next, so that it is wide enough for a fork."""


class Lanes(NamedTuple):
    """The lanes around a row of text. `left` and `right` are values of x, and `below` is a y."""

    left: int
    right: int
    below: int


class Row(NamedTuple):
    """A row of text."""

    lettering: glyphs.Lettering
    baseline: float
    lanes: Lanes


def set_rows(texts: tuple[str, ...], cell_width: int) -> list[Row]:
    """Return the rows, centred one below another, with a lane between each two."""
    rows: list[Row] = []
    for text in texts:
        lettering = set_line(text, cell_width)
        lane_above = rows[-1].lanes.below if rows else 0
        # Move the row to a cell below that lane, and centre it on x = 0, by whole cells.
        down = snapped(lane_above + PITCH - lettering.box.top)
        lettering = lettering.transformed(1, (-snapped(lettering.box.centre[0]), down))
        rows.append(Row(lettering, baseline=down + PITCH / 2, lanes=lanes_around(lettering.box)))
    return rows


def lanes_around(box: Box) -> Lanes:
    left = -snapped(PITCH - box.left)  # At least a whole cell away, rounded down.
    right = snapped(box.left + box.width + LANE_GAP)
    return Lanes(left, right, below=snapped(box.top + box.height + LANE_GAP))


@lru_cache(maxsize=200)
def extent(texts: tuple[str, ...], cell_width: int) -> Box:
    """Return the box around these rows of text."""
    rows = set_rows(texts, cell_width)
    return Box.around(corner for row in rows for corner in row.lettering.box.corners)


def set_line(text: str, cell_width: int) -> glyphs.Lettering:
    """Return one line of text, which begins at x = 0 and has its baseline at y = PITCH / 2."""
    line = glyphs.Lettering(bodies=[], holes=[], marks=[])
    scale = PITCH / cell_width
    x = 0.0
    for character in text:
        if character == " ":
            x += scale * SPACE
            continue
        glyph = glyphs.glyph_of(character)
        left = snapped(x + INSET) - INSET if glyph.bodies else x  # Punctuation has no cells.
        line = line.plus(glyph.transformed(scale, (left - scale * glyph.box.left, PITCH / 2)))
        x = left + scale * (glyph.box.width + LETTER_GAP)
    return line
