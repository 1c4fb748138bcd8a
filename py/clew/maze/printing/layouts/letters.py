"""Layouts that spell a name in thick letters, on one row or several.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved. Here the
cells fill the letters, on a square grid whose cells are PITCH wide. A letter's *bodies* are the
parts that get cells, and its *marks* are accents and dots. A *bridge* is a corridor one cell wide,
and its two walls are *rails*.

A bridge joins each letter to the next (see `bridges.py`), so the solution passes through them all.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, product
from math import isclose, remainder
from typing import NamedTuple

from clew.drawing.paths import bounding_box, points_of, transformed
from clew.drawing.shapes import Box, polygon
from clew.maze.printing.layouts.bridges import PITCH, RAIL, Bridge, mouths, snapped, united
from clew.maze.printing.layouts.filling import NUDGE, count_sites, filled
from clew.maze.printing.layouts.glyphs import Glyph, glyph_of
from clew.maze.printing.layouts.lattices import SQUARES
from clew.maze.printing.layouts.layout import Layout

GAP, SPACE, X_HEIGHT = 55, 220, 500
"""The least gap between letters, a space, and a small letter's height, in thousandths of an em."""


class Row(NamedTuple):
    """Where a row of text stands."""

    baseline: float
    box: Box


def spelled(rows: tuple[str, ...], cell: int) -> Layout:
    """Return the layout for these rows of text, with cells `cell` thousandths of an em wide."""
    (bodies, holes, marks), row_of = set_rows(rows, cell)
    rings, obstacles = [points_of(it) for it in bodies], [bounding_box([it]) for it in marks]
    bridges = []
    for at, (row, next_row) in enumerate(pairwise(row_of)):
        # Bridges are low and high by turns, so that the way crosses each letter.
        height = X_HEIGHT * PITCH / cell * (0.75 if at % 2 else 0.25)
        # A mouth is a place where a bridge could meet a letter, and mouths sort by cost. Within a
        # row, take the cheapest pair at one height. Between rows, take the cheapest on each letter,
        # and join them by a lane that runs round the end of this row and back under it.
        exits = mouths(rings[at], row.baseline - height, obstacles, at_right=True)
        entries = mouths(rings[at + 1], next_row.baseline - height, obstacles, at_right=False)
        if row == next_row:
            level = (Bridge(a, b) for a, b in product(exits, entries) if a.y == b.y)
            bridges.append(min(level, key=lambda it: it.leaves.cost + it.enters.cost))
        else:
            (right, below), left = lanes_beyond(row.box), -snapped(PITCH - next_row.box.left)
            bridges.append(Bridge(min(exits), min(entries), (right, below, left)))
    # Fill the joined outline with cells. The start is in the first letter, and the end in the last.
    first, last = Box.around(rings[0]), Box.around(rings[-1])
    layout = filled([polygon(united(rings, bridges)), *holes], SQUARES, marks, first, last)
    # A rail is the only wall that runs at exactly this distance from a line of cell centres.
    edges = (it for side in layout.border for it in pairwise(side))
    thin = (it for it in edges if any(map(is_rail, *it, NUDGE)))
    return replace(layout, rails=frozenset(thin))


def is_rail(a: float, b: float, nudge: float) -> bool:
    """Whether an edge's two x (or y) coordinates put it on a rail."""
    return a == b and isclose(abs(remainder(a - nudge, PITCH)), RAIL)


@lru_cache(maxsize=200)
def extent(rows: tuple[str, ...], cell: int) -> Box:
    """Return the box around these rows of text, without their bridges."""
    (bodies, _, marks), _ = set_rows(rows, cell)
    return bounding_box([*bodies, *marks])


def set_rows(rows: tuple[str, ...], cell: int) -> tuple[Glyph, list[Row]]:
    """Return the outlines of the rows, centred one below another, and the row of each body."""
    # A `Glyph` here collects the bodies, holes and marks of many letters. `lane` is the y of the
    # bridge under the previous row. Rows move by whole cells (`snapped`), to stay on the grid.
    whole, row_of, lane = Glyph([], [], []), [], 0
    for row in (set_row(text, cell) for text in rows):
        box = bounding_box([*row.bodies, *row.marks])
        x, y = -snapped(box.centre[0]), snapped(lane + PITCH - box.top)
        for found, outlines in zip(whole, row, strict=True):
            found += transformed(outlines, 1, (x, y))
        box = box._replace(left=box.left + x, top=box.top + y)
        row_of += [Row(y + PITCH / 2, box)] * len(row.bodies)
        _, lane = lanes_beyond(box)
    return whole, row_of


def lanes_beyond(box: Box) -> tuple[int, int]:
    """Return the x and the y of the nearest lines of cells that clear a box's right and bottom."""
    return snapped(box.left + box.width + 0.8 * PITCH), snapped(box.top + box.height + 0.8 * PITCH)


def set_row(text: str, cell: int) -> Glyph:
    """Return the outlines of a row of text. Its baseline is half a cell below y = 0."""
    row, x, scale = Glyph([], [], []), 0.0, PITCH / cell
    for character in text:
        if character == " ":
            x += scale * SPACE
            continue
        glyph = aligned(character, cell)
        box = bounding_box([*glyph.bodies, *glyph.marks])
        shift = snapped(x - box.left) if glyph.bodies else x - box.left
        for found, outlines in zip(row, glyph, strict=True):
            found += transformed(outlines, 1, (shift, 0))
        x = shift + box.left + box.width + scale * GAP
    return row


@lru_cache(maxsize=400)
def aligned(character: str, cell: int) -> Glyph:
    """Return a glyph in the lattice's units, moved sideways to where it holds the most cells."""
    bodies, holes, marks = (transformed(it, PITCH / cell) for it in glyph_of(character))
    offsets = [(PITCH * it / 5, PITCH / 2) for it in range(5)]
    offset = max(offsets, key=lambda it: count_sites([*bodies, *holes] or marks, SQUARES, it))
    return Glyph(*(transformed(it, 1, offset) for it in (bodies, holes, marks)))
