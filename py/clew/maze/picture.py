"""Draw a square maze as a vector picture, for `maze.render` and for notebooks.

The result is a `Drawing`, a list of shapes that can be written as SVG or PDF. A shape's `role` is
its CSS class, by which a page recolours it. A maze holds its walls as two strings, row by row, in
which "1" is a wall below a cell (`horizontal`) or to its right (`vertical`).
"""

import re
from collections.abc import Iterator, Sequence

from clew.drawing.length import Length
from clew.drawing.palette import INK, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Label, Outline, Path, Point, Shape, circle
from clew.maze.grid import Cell
from clew.maze.rules import Maze

CELL = 20
"""The width of a cell, in the picture's units."""
PRINTED_WIDTH = 180
"""The width in millimetres, which fits A4 and Letter. It grows to keep cells at least 2 mm wide."""


def drawing(maze: Maze, thread: Sequence[Cell] = ()) -> Drawing:
    """Draw a maze with its start and end, and a red line through the cells in `thread`."""
    frame = Box(0, 0, CELL * maze.size, CELL * maze.size)
    page = frame.grown(CELL / 2)
    shapes: list[Shape] = [
        Path([page.outline], fill=PAPER, role="paper"),
        Path([frame.outline, *walls(maze)], stroke=INK, width=2, rounded=True, role="ink-line"),
    ]
    if thread:
        line = Outline([centre(cell) for cell in thread])
        shapes.append(Path([line], stroke=THREAD, width=4, rounded=True, role="thread-line"))
    for letter, cell in (("S", maze.start), ("E", maze.end)):
        shapes.append(Path([circle(centre(cell), 0.38 * CELL)], fill=INK, role="ink"))
        shapes.append(Label(letter, centre(cell), 0.52 * CELL, PAPER, role="board"))
    width = Length(max(PRINTED_WIDTH, 2 * maze.size), "mm")
    return Drawing(f"A maze of {maze.size} by {maze.size} cells", page, shapes, width)


def walls(maze: Maze) -> Iterator[Outline]:
    """Yield each straight run of inner walls as one line."""
    size = maze.size
    for line in range(size - 1):
        at = CELL * (line + 1)
        for run in re.finditer("1+", maze.horizontal[line * size : (line + 1) * size]):
            yield Outline([(CELL * run.start(), at), (CELL * run.end(), at)])
        for run in re.finditer("1+", maze.vertical[line :: size - 1]):
            yield Outline([(at, CELL * run.start()), (at, CELL * run.end())])


def centre(cell: Cell) -> Point:
    """Return the centre of a cell, in the picture's units."""
    return CELL * (cell[1] + 0.5), CELL * (cell[0] + 0.5)
