"""The look of a printed maze (its kind of cell, and any outline or name), and the layout for each."""

from functools import lru_cache
from typing import NamedTuple

from clew.maze.printing.layouts import letters, outlines
from clew.maze.printing.layouts.lattices import HEXAGONS, SQUARES
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.layouts.rings import rings

LATTICES = {"square": SQUARES, "hex": HEXAGONS}
SHARE_OF_CELLS = 0.62
"""An outline gets this fraction of a plain maze's cells, or they would be too narrow."""


class Look(NamedTuple):
    """A kind of grid, with either an outline's name (`shape`), a `word` to fill, or neither."""

    grid: str = "square"
    shape: str = ""
    word: str = ""


PLAIN = Look()


def is_large_enough(look: Look, size: int) -> bool:
    """Whether a maze of this size has enough cells for the look's outline to be recognised."""
    return not look.shape or outlines.SHAPES[look.shape].smallest <= size


@lru_cache(maxsize=40)
def layout_of(look: Look, size: int) -> Layout:
    """Return the layout for a look, comparable to a plain maze that is `size` cells across."""
    cells = round(SHARE_OF_CELLS * size**2) + size
    if look.word:
        return letters.spelled(look.word, cells)
    if look.shape:
        return outlines.filled(outlines.SHAPES[look.shape], LATTICES[look.grid], cells)
    if look.grid == "hex":
        return HEXAGONS.block(round(0.85 * size))
    return rings(size) if look.grid == "circle" else SQUARES.block(size)
