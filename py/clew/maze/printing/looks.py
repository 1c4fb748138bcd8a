"""The look of a printed maze (its kind of cell, and any outline or name), and the layout for each.

A `Layout` is the cells of a printed maze as polygons, before any passages are carved. A maze's
*size* is the number of cells across a plain square maze, and every other look gets a number of
cells that makes it about as hard.
"""

from functools import lru_cache
from typing import NamedTuple

from clew.maze.printing.difficulty import GRADES, grade_of_size
from clew.maze.printing.layouts import letters, outlines
from clew.maze.printing.layouts.lattices import HEXAGONS, SQUARES
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.layouts.rings import rings

LATTICES = {"square": SQUARES, "hex": HEXAGONS}
SHARE_OF_CELLS = 0.62
"""An outline gets this fraction of a plain maze's cells, or they would be too narrow."""
FEWEST_IN_SHAPE = 22
"""With fewer cells than this, a shape has hardly any walls inside it."""


class Look(NamedTuple):
    """A kind of grid, with either an outline's name (`shape`), `rows` of letters to fill, or neither."""

    grid: str = "square"
    shape: str = ""
    rows: tuple[str, ...] = ()
    cell: int = 0
    """The width of the letters' cells, in thousandths of an em."""


PLAIN = Look()


def cells_for(size: int) -> int:
    """Return the number of cells that makes an outline about as hard as a plain maze of this size."""
    return round(SHARE_OF_CELLS * size**2) + size


def layout_of(look: Look, size: int) -> Layout:
    """Return the layout for a look, comparable to a plain maze that is `size` cells across."""
    grade = grade_of_size(size)
    if look.shape and size > GRADES["hard"].largest:
        # Large outlines are slow to fill, so the mazes of one grade share a layout.
        size = (grade.smallest + grade.largest) // 2
    return cached_layout(look, 0 if look.rows else size)


@lru_cache(maxsize=100)
def cached_layout(look: Look, size: int) -> Layout:
    if look.rows:
        return letters.spelled(look.rows, look.cell)
    if look.shape:
        # Hexagons have narrower gates, so at the grades where room is short a shape has fewer of them.
        share = 0.8 if look.grid == "hex" and not 7 <= size <= 16 else 1
        cells = max(FEWEST_IN_SHAPE, share * cells_for(size))
        return outlines.shaped(outlines.SHAPES[look.shape], LATTICES[look.grid], cells)
    if look.grid == "hex":
        return HEXAGONS.block(round(0.85 * size))
    return rings(size) if look.grid == "circle" else SQUARES.block(size)
