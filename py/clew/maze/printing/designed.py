"""Prints any square maze, such as one drawn in the designer, on a sheet of its own.

Unlike a book's mazes, it may have loops, a start and an end anywhere, and up to 250,000 cells. So
it has its own way to make the `Figure` that `figures.py` draws.

The *designer* is the page on which a visitor draws a maze. A `Figure` holds a maze's walls, its two
ends and its solution (its *way*). A *door* is a gap in the outer wall, and the direction out
through it is a complex number, used as a 2D vector.
"""

from collections.abc import Iterator, Sequence

from clew.drawing.page import parse_page
from clew.drawing.shapes import Box, Drawing, Outline, Path, Symbol
from clew.maze.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Side, beside
from clew.maze.picture import CELL, centre, walls
from clew.maze.printing.figures import BLACK, End, Figure, wall_width
from clew.maze.printing.options import PAPER
from clew.maze.printing.sheets import Captioned, Sheet
from clew.maze.rules import Maze


def single_sheet(maze: Maze, *, solution: bool) -> Drawing:
    """Draw the maze on an A4 sheet, with or without its solution."""
    figure = Captioned(figure_of_designed(maze, with_way=solution))
    sheet = Sheet(parse_page(PAPER.default), per_page=1)
    return sheet.drawing("Find the way", [figure], is_answers=solution)


def figure_of_designed(maze: Maze, *, with_way: bool) -> Figure:
    """Return the maze's figure, with its shortest path if `with_way` is set."""
    frame = Box(0, 0, CELL * maze.size, CELL * maze.size)
    width, bounds = wall_width(CELL, frame), frame.grown(CELL)
    lines = Path([*border(maze), *walls(maze)], stroke=BLACK, width=width, rounded=True)
    start, end = map(end_at, (maze.start, maze.end), doors(maze))
    way = [start.at, *map(centre, maze.shortest_path()), end.at] if with_way else []
    return Figure(Symbol("maze", [lines], bounds), frame, CELL, start, end, way)


def end_at(cell: Cell, door: Side | None) -> End:
    """Return the start or end at this cell: in its door, or else at its centre."""
    (x, y), (down, across) = centre(cell), STEP[door] if door else (0, 0)
    return End((x + across * CELL / 2, y + down * CELL / 2), complex(across, down), CELL / 2)


def doors(maze: Maze) -> tuple[Side | None, Side | None]:
    """Return the sides where the start and the end open to the outside, or None for an inner cell."""

    def outward(cell: Cell, sides: Sequence[Side]) -> Side | None:
        # A side faces outside if the cell beyond it has a row or column that is off the board.
        return next((it for it in sides if {-1, maze.size} & set(beside(cell, it))), None)

    return outward(maze.start, (UP, DOWN, LEFT, RIGHT)), outward(maze.end, (DOWN, UP, RIGHT, LEFT))


def border(maze: Maze) -> Iterator[Outline]:
    """Yield the outer wall, with a gap at each door."""
    far, opened = CELL * maze.size, list(zip((maze.start, maze.end), doors(maze), strict=True))
    for side, across in ((UP, 0), (DOWN, far), (LEFT, 0), (RIGHT, far)):
        # `across` is this side's fixed y (if it is level) or x. Each gap is one cell wide, and the
        # wall runs from 0 to the first gap, between gaps, and from the last gap to the far corner.
        is_level = side in (UP, DOWN)
        places = (column if is_level else row for (row, column), door in opened if door == side)
        gaps = sorted(CELL * it for it in places)
        for run in zip([0, *(gap + CELL for gap in gaps)], [*gaps, far], strict=True):
            if run[0] < run[1]:
                yield Outline([(it, across) if is_level else (across, it) for it in run])
