"""What a book's mazes look like: their cells, and any outline or name that these fill."""

from functools import lru_cache
from typing import NamedTuple

from clew.maze.printing.layouts import letters, outlines
from clew.maze.printing.layouts.lattices import HEXAGONS, SQUARES
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.layouts.rings import rings

LATTICES = {"square": SQUARES, "hex": HEXAGONS}
SHARE_OF_CELLS = 0.62
"""An outline has fewer cells than a plain maze of its size, or they would be too narrow."""


class Look(NamedTuple):
    grid: str = "square"
    shape: str = ""
    word: str = ""


PLAIN = Look()


def suits(look: Look, size: int) -> bool:
    return not look.shape or outlines.SHAPES[look.shape].smallest <= size


@lru_cache(maxsize=40)
def layout_of(look: Look, size: int) -> Layout:
    cells = round(SHARE_OF_CELLS * size**2) + size
    if look.word:
        return letters.spelled(look.word, cells)
    if look.shape:
        return outlines.filled(outlines.SHAPES[look.shape], LATTICES[look.grid], cells)
    if look.grid == "hex":
        return HEXAGONS.block(round(0.85 * size))
    return rings(size) if look.grid == "circle" else SQUARES.block(size)
