"""Any square maze as a figure. A designer's may have loops, ends anywhere, and 250,000 cells."""

from collections.abc import Iterator, Sequence

from clew.drawing.shapes import Box, Outline, Path, Symbol
from clew.maze.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Side, beside
from clew.maze.picture import CELL, centre, walls
from clew.maze.printing.figures import BLACK, End, Figure, wall_width
from clew.maze.rules import Maze


def figure_of_designed(maze: Maze, *, with_way: bool) -> Figure:
    frame = Box(0, 0, CELL * maze.size, CELL * maze.size)
    width, bounds = wall_width(CELL, frame), frame.grown(CELL)
    lines = Path([*border(maze), *walls(maze)], stroke=BLACK, width=width, rounded=True)
    start, end = map(end_at, (maze.start, maze.end), doors(maze))
    way = [start.at, *map(centre, maze.shortest_path()), end.at] if with_way else []
    symbols = Symbol("ground", [], bounds), Symbol("maze", [lines], bounds)
    return Figure(*symbols, frame, CELL, start, end, way)


def end_at(cell: Cell, door: Side | None) -> End:
    (x, y), (down, across) = centre(cell), STEP[door] if door else (0, 0)
    return End((x + across * CELL / 2, y + down * CELL / 2), complex(across, down), CELL / 2)


def doors(maze: Maze) -> tuple[Side | None, Side | None]:
    """The sides by which the start and the end open to the outside, if they are at the border."""

    def outward(cell: Cell, sides: Sequence[Side]) -> Side | None:
        return next((it for it in sides if {-1, maze.size} & set(beside(cell, it))), None)

    return outward(maze.start, (UP, DOWN, LEFT, RIGHT)), outward(maze.end, (DOWN, UP, RIGHT, LEFT))


def border(maze: Maze) -> Iterator[Outline]:
    far, opened = CELL * maze.size, list(zip((maze.start, maze.end), doors(maze), strict=True))
    for side, across in ((UP, 0), (DOWN, far), (LEFT, 0), (RIGHT, far)):
        is_level = side in (UP, DOWN)
        places = (column if is_level else row for (row, column), door in opened if door == side)
        gaps = sorted(CELL * it for it in places)
        for run in zip([0, *(gap + CELL for gap in gaps)], [*gaps, far], strict=True):
            if run[0] < run[1]:
                yield Outline([(it, across) if is_level else (across, it) for it in run])
