"""The look of a printed maze (its kind of cell, and any outline or name), and the layout for each.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved. A maze's
*size* is the number of cells across a plain square maze, and every other look gets a number of
cells that makes it about as hard.
"""

from functools import lru_cache
from typing import NamedTuple

from clew.maze.printing.difficulty import GRADES, grade_of_size
from clew.maze.printing.layouts import lattices, layout, letters, outlines, rings

LATTICES = {"square": lattices.SQUARES, "hex": lattices.HEXAGONS}
SHARE_OF_CELLS = 0.62
"""An outline gets this fraction of a plain maze's cells, or they would be too narrow."""
FEWEST_IN_SHAPE = 22
"""With fewer cells than this, a shape has hardly any walls inside it."""


class Look(NamedTuple):
    """A kind of grid, with either an outline's name (`shape`), `rows` of letters to fill, or neither."""

    grid: str = "square"
    shape: str = ""
    rows: tuple[str, ...] = ()
    cell_width: int = 0
    """The width of the letters' cells, in thousandths of an em."""


PLAIN = Look()


def cells_for(size: int) -> int:
    """Return the number of cells that makes an outline about as hard as a plain maze of this size."""
    return round(SHARE_OF_CELLS * size**2) + size


def layout_of(look: Look, size: int) -> layout.Layout:
    """Return the layout for a look, comparable to a plain maze that is `size` cells across."""
    grade = grade_of_size(size)
    if look.shape and size > GRADES["hard"].largest:
        # Large outlines are slow to fill, so the mazes of one grade (a band of sizes) share a layout.
        size = (grade.smallest + grade.largest) // 2
    return cached_layout(look, 0 if look.rows else size)


@lru_cache(maxsize=100)
def cached_layout(look: Look, size: int) -> layout.Layout:
    if look.rows:
        return letters.spelled(look.rows, look.cell_width)
    if look.shape:
        # The way between two hexagons is narrow, so a shape has fewer of them. There is more room to
        # spare at the easy and medium grades.
        has_room = GRADES["easy"].smallest <= size <= GRADES["medium"].largest
        share = (0.95 if has_room else 0.8) if look.grid == "hex" else 1
        cells = max(FEWEST_IN_SHAPE, share * cells_for(size))
        return outlines.shaped(outlines.SHAPES[look.shape], LATTICES[look.grid], cells)
    if look.grid == "hex":
        return lattices.HEXAGONS.block(round(0.85 * size))  # Fewer, since each has more neighbours.
    return rings.rings(size) if look.grid == "circle" else lattices.SQUARES.block(size)
