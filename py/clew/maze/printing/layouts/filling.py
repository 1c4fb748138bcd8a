"""Fills a silhouette with cells and doors, which gives a `Layout`.

A *silhouette* is a shape, such as a heart or a name's letters, that a printed maze is to fill. A
*lattice* is an endless grid of squares or hexagons, whose *pitch* is the width of one. A `Layout`
is the cells of a printed maze as polygons, before any passages are carved. A *door* is a gap in the
outer wall, where the maze may start or end. A *site* is a point of the lattice that is far enough
inside the outline to become a cell.
"""

from math import ceil, floor

from clew.drawing.paths import bounding_box, points_of, spans, transformed
from clew.drawing.shapes import Box, Outline, Point
from clew.maze.printing.layouts.cells import Cells
from clew.maze.printing.layouts.clipping import INSIDE, pieces_of
from clew.maze.printing.layouts.doors import DOWN, UP, add_doors
from clew.maze.printing.layouts.lattices import Lattice
from clew.maze.printing.layouts.layout import Layout, Neck, Tile

NUDGE = 0.013_719, 0.007_331
"""A silhouette is moved by this much, so that none of its corners is on a line of the lattice."""


def filled(
    silhouette: list[Outline], lattice: Lattice, details: list[Outline], start_in: Box, end_in: Box
) -> Layout:
    """Return a silhouette's layout, with doors at the top of `start_in` and the bottom of `end_in`.

    The silhouette's outline must run clockwise, and its holes anticlockwise.
    """
    # Cut the silhouette along the lattice, and group the pieces into cells. `Cells` knows each cell
    # by the index of one of its pieces, so renumber them from 0.
    cells = Cells(pieces_of([points_of(it) for it in transformed(silhouette, 1, NUDGE)], lattice))
    number = {cell: at for at, cell in enumerate(cells.members)}
    starts = add_doors(cells, start_in, UP, details, taken={})
    ends = add_doors(cells, end_in, DOWN, details, taken=starts)
    # A gate is a shared side that a passage may open, and any other shared side is a fixed wall. A
    # neck is a narrow place in a cell, on the way between two of its neighbours (`others`).
    tiles, fixed_walls, necks = [], [], []
    for cell, at in number.items():
        gates = {number[other]: side for other, side in cells.gates[cell].items()}
        tiles.append(Tile(cells.pieces[cell].centre, gates, cells.border(cell)))
        shared = (side for other, side in cells.sides[cell] if other is not None and cell < other)
        fixed_walls += [side for side in shared if side not in gates.values()]
        for width, *others in cells.necks.get(cell, ()):
            necks.append(Neck(width, [(min(at, number[it]), max(at, number[it])) for it in others]))
    first, last = ({number[cell]: door for cell, door in it.items()} for it in (starts, ends))
    return Layout(tiles, lattice.pitch, first, last, fixed_walls, necks, details)


def count_sites(silhouette: list[Outline], lattice: Lattice, offset: Point) -> int:
    """Estimate how many cells a silhouette would have if it were moved by `offset`."""
    box, pitch, step = bounding_box(silhouette), lattice.pitch, lattice.row_step

    def columns_inside(x: float, y: float) -> set[int]:
        ends = (((a - x) / pitch, (b - x) / pitch) for a, b in spans(silhouette, y))
        return {it for a, b in ends for it in range(ceil(a + INSIDE), ceil(b - INSIDE))}

    total = 0
    for row in range(floor(box.top / step), ceil((box.top + box.height) / step) + 1):
        x, y = (at - by for at, by in zip(lattice.centre((row, 0)), offset, strict=True))
        # Count a lattice point if the silhouette reaches `INSIDE` of a cell to its left and right,
        # on its own line and on lines that far above and below.
        above, level, below = (columns_inside(x, y + by * INSIDE * pitch) for by in (-1, 0, 1))
        total += len(above & level & below)
    return total
