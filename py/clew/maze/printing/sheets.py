"""Mazes laid out on paper, in black. All lengths here are millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clew.drawing.page import Page
from clew.drawing.shapes import (
    Box,
    Copy,
    Drawing,
    Outline,
    Path,
    Point,
    Shape,
    Symbol,
    Text,
    circle,
)
from clew.drawing.typeface import typeface
from clew.maze.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Side, beside
from clew.maze.picture import CELL, centre, walls
from clew.maze.rules import Maze

BLACK, WHITE = "#000000", "#ffffff"
MARGIN, HEADING, FOOT, GAP = 13, 17, 4, 9
CAPTION, ARROW = 4.2, 6
"""The height of a maze's caption, and the room for an arrow on each side of it."""
NAME_LINE = 62
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""Columns and rows, by the number of mazes on a sheet."""


class Figure(NamedTuple):
    """A maze as it is printed. A puzzle and its answer share their walls."""

    maze: Maze
    walls: Symbol
    caption: str = ""
    is_solved: bool = False


def sheet(
    page: Page, title: str, figures: Sequence[Figure], per_page: int, *, key: bool, foot: str = ""
) -> Drawing:
    paper = paper_of(page)
    shapes: list[Shape] = [*heading(paper.grown(-MARGIN), title, key=key)]
    for figure, square in zip(figures, squares(page, per_page), strict=False):
        shapes += placed(figure, square, shrink(per_page))
    middle = paper.width / 2 - 3 * typeface().width(foot) / 2
    shapes += [Text(foot, (middle, paper.height - MARGIN + 2), 3, BLACK)] if foot else []
    return Drawing(title, paper, shapes, page.width)


def paper_of(page: Page) -> Box:
    return Box(0, 0, page.width.to("mm"), page.height.to("mm"))


def shrink(per_page: int) -> float:
    """Captions and arrows are smaller on a crowded sheet."""
    return 0.7 if per_page > 4 else 1


def heading(room: Box, title: str, *, key: bool) -> Iterator[Shape]:
    """The title, as large as fits, and then a line for a name or the word Answers."""
    face, base, right = typeface(), room.top + 7, room.left + room.width
    beside_name = room.width - NAME_LINE - GAP
    is_long = 5 * face.width(title) > beside_name  # Then it has a line to itself.
    size = min(5, room.width / face.width(title)) if is_long else 8
    if title and not is_long:
        size = min(size, beside_name / face.width(title))
    yield Text(title, (room.left, base - 4 * is_long), size, BLACK)
    base += 4 * is_long
    if key:
        yield Text("Answers", (right - 5 * face.width("Answers"), base), 5, BLACK)
    else:
        yield Text("Name", (right - NAME_LINE, base), 3.8, BLACK)
        line = Outline([(right - NAME_LINE + 11, base + 0.5), (right, base + 0.5)])
        yield Path([line], stroke=BLACK, width=0.2)


def squares(page: Page, per_page: int) -> list[Box]:
    """Where the mazes go, in the order of reading."""
    room, (columns, rows) = paper_of(page).grown(-MARGIN), GRIDS[per_page]
    width, height = (room.width + GAP) / columns, (room.height - HEADING - FOOT) / rows
    arrow = ARROW * shrink(per_page)
    side = min(width - GAP, height - 3.3 * arrow)
    return [
        Box(
            room.left + column * width + (width - GAP - side) / 2,
            room.top + HEADING + row * height + (height - side + arrow) / 2,
            side,
            side,
        )
        for row in range(rows)
        for column in range(columns)
    ]


def placed(figure: Figure, square: Box, shrunk: float) -> Iterator[Shape]:
    maze, arrow = figure.maze, ARROW * shrunk
    way_in, way_out = doors(maze)
    if {way_in, way_out} & {LEFT, RIGHT}:
        square = square.grown(-arrow)
    scale = square.width / (CELL * maze.size)

    def at(cell: Cell, side: Side | None = None, beyond: float = 0) -> Point:
        """A cell's centre, or a point so far outside one of its sides."""
        (x, y), (down, across) = centre(cell), STEP[side] if side else (0, 0)
        out = scale * CELL / 2 + beyond
        return square.left + scale * x + across * out, square.top + scale * y + down * out

    yield Copy(figure.walls, (square.left, square.top), scale=scale)
    if figure.caption:
        yield Text(figure.caption, (square.left, square.top - arrow - 1), CAPTION * shrunk, BLACK)
    if figure.is_solved:
        thread = [at(maze.start, way_in), *map(at, maze.shortest_path()), at(maze.end, way_out)]
        yield Path(
            [Outline(thread)], stroke=BLACK, width=min(1.2, 0.4 * CELL * scale), rounded=True
        )
    for letter, cell, side in (("S", maze.start, way_in), ("E", maze.end, way_out)):
        if side:
            ends = at(cell, side, 0.85 * arrow), at(cell, side, 0.15 * arrow)
            yield pointer(*(ends if letter == "S" else ends[::-1]), width=0.1 * arrow)
        else:
            yield from disc(letter, at(cell), min(4, 0.38 * CELL * scale))


def pointer(tail: Point, tip: Point, width: float) -> Path:
    along = 0.4 * (complex(*tail) - complex(*tip))
    left, right = (complex(*tip) + along * turn for turn in (1 + 0.75j, 1 - 0.75j))
    head = Outline([(left.real, left.imag), tip, (right.real, right.imag)])
    return Path([Outline([tail, tip]), head], stroke=BLACK, width=width, rounded=True)


def disc(letter: str, at: Point, radius: float) -> Iterator[Shape]:
    """For a start or an end that is not at the border, as a designer's may be."""
    size = 1.5 * radius
    yield Path([circle(at, radius)], fill=BLACK)
    left = at[0] - size * typeface().width(letter) / 2
    yield Text(letter, (left, at[1] + 0.33 * size), size, WHITE)


def doors(maze: Maze) -> tuple[Side | None, Side | None]:
    """The sides by which the start and the end open to the outside, if they are at the border."""

    def outward(cell: Cell, sides: Sequence[Side]) -> Side | None:
        return next((it for it in sides if {-1, maze.size} & set(beside(cell, it))), None)

    return outward(maze.start, (UP, DOWN, LEFT, RIGHT)), outward(maze.end, (DOWN, UP, RIGHT, LEFT))


def walls_of(maze: Maze, name: str) -> Symbol:
    frame = Box(0, 0, CELL * maze.size, CELL * maze.size)
    width = CELL * min(0.14, 0.006 * maze.size + 0.02)
    lines = Path([*border(maze), *walls(maze)], stroke=BLACK, width=width, rounded=True)
    return Symbol(name, [lines], frame.grown(CELL))


def border(maze: Maze) -> Iterator[Outline]:
    far, opened = CELL * maze.size, list(zip((maze.start, maze.end), doors(maze), strict=True))
    for side, across in ((UP, 0), (DOWN, far), (LEFT, 0), (RIGHT, far)):
        is_level = side in (UP, DOWN)
        places = (column if is_level else row for (row, column), door in opened if door == side)
        gaps = sorted(CELL * it for it in places)
        for run in zip([0, *(gap + CELL for gap in gaps)], [*gaps, far], strict=True):
            if run[0] < run[1]:
                yield Outline([(it, across) if is_level else (across, it) for it in run])
