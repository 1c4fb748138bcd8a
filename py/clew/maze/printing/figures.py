"""Draws one printed maze: its walls, the marks at its start and end, and perhaps its solution.

`figure_of` prepares a maze in its layout's own units, and `draw_figure` scales that into a box on
the page, in millimetres. Complex numbers serve as 2D vectors. A *door* is a gap in the outer wall.
"""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from clew.drawing.paths import parse_path, transformed
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Shape, Symbol, Text, circle
from clew.drawing.typeface import typeface
from clew.maze.printing import stories
from clew.maze.printing.layouts.layout import Layout, Side, joined
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.stories import Story

BLACK, GREY, PALE, WHITE = "#000000", "#999999", "#d6d6d6", "#ffffff"
ARROW, PICTURE = 6, 13
"""The sizes of an arrow and of a story's picture, in millimetres, before `mark_scale`."""


class End(NamedTuple):
    """A maze's start or end."""

    at: Point
    outward: complex = 0
    """The unit vector out through its door, or 0 if it has no door."""
    room: float = 0
    """The radius of its cell, for a mark that has to go inside."""


class Figure(NamedTuple):
    """A maze that is ready to draw.

    The puzzle and its answer share symbols, so a PDF stores them once.
    """

    ground: Symbol
    """The shading behind the maze."""
    walls: Symbol
    box: Box
    pitch: float
    """The width of a cell."""
    start: End
    end: End
    way: Sequence[Point]
    """The points along the solution."""


def figure_of(maze: PaperMaze, name: str) -> Figure:
    """Return the maze's figure. `name` must be unique in the document, since it names the symbols."""
    layout, passages = maze.layout, set(maze.passages)
    way_in, way_out = door(layout, maze.start, min), door(layout, maze.end, max)
    pale, clear, features, thin = layout.backdrop
    border = [it for it in layout.border if it not in (way_in, way_out) and it not in thin]
    inner = [side for cells, side in layout.inner_walls.items() if cells not in passages]
    width = wall_width(layout.pitch, layout.box)
    ground = [Path(it, fill=fill) for it, fill in ((pale, PALE), (clear, WHITE)) if it]
    lines = [Path(joined([*inner, *border]), stroke=BLACK, width=width, rounded=True)]
    lines += [Path(features, stroke=BLACK, width=width, rounded=True)] if features else []
    lines += [Path(joined(sorted(thin)), stroke=BLACK, width=0.3 * width)] if thin else []
    bounds = layout.box.grown(layout.pitch)
    start, end = end_of(layout, maze.start, way_in), end_of(layout, maze.end, way_out)
    way = [start.at, *(layout.tiles[it].centre for it in maze.solution()), end.at]
    symbols = Symbol(f"{name}-ground", ground, bounds), Symbol(name, lines, bounds)
    return Figure(*symbols, layout.box, layout.pitch, start, end, way)


def wall_width(pitch: float, box: Box) -> float:
    """Return a wall thickness that grows with the maze, but is at most 14% of a cell."""
    return min(0.14 * pitch, 0.006 * min(box.width, 1.5 * box.height) + 0.02 * pitch)


def door(layout: Layout, cell: int, extreme: Callable[..., Side | None]) -> Side | None:
    """Return a cell's top (with `min`) or bottom (with `max`) side on the outer wall, if any."""
    return extreme(layout.border_of(cell), key=lambda it: middle(it)[1], default=None)


def middle(side: Side) -> Point:
    """Return the midpoint of a side, which may be curved."""
    (x, y), (to_x, to_y) = side[(len(side) - 1) // 2], side[len(side) // 2]
    return (x + to_x) / 2, (y + to_y) / 2


def end_of(layout: Layout, cell: int, door: Side | None) -> End:
    """Return the start or end at this cell: in its door, or else at its centre."""
    centre, [side, *_] = layout.tiles[cell]
    if not door:
        return End(centre, room=dist(centre, middle(side)))
    outward = complex(*middle(door)) - complex(*centre)
    return End(middle(door), outward / abs(outward))


def scale_to_fit(box: Box, room: Box, mark_scale: float, story: Story | None) -> float:
    """Return the scale at which a maze fits in the room, leaving space for the marks at its doors."""
    outside = mark_scale * (PICTURE + 1 if story else ARROW)
    width, height = room.width - (2 * outside if story else 0), room.height - 2 * outside
    return min(width / box.width, height / box.height)


def draw_figure(
    figure: Figure, room: Box, mark_scale: float, story: Story | None, *, is_solved: bool
) -> Iterator[Shape]:
    """Yield the shapes of a maze centred in the room, with arrows, pictures or letters at its ends."""
    if any(it.outward in (1, -1) for it in (figure.start, figure.end)):
        room = room.grown(-mark_scale * ARROW)
    scale = scale_to_fit(figure.box, room, mark_scale, story)
    x, y = (to - scale * at for to, at in zip(room.centre, figure.box.centre, strict=True))
    yield Copy(figure.ground, (x, y), scale=scale)
    if is_solved:
        width = min(2, 0.45 * figure.pitch * scale)
        solution = transformed([Outline(figure.way)], scale, (x, y))
        yield Path(solution, stroke=GREY, width=width, rounded=True)
    yield Copy(figure.walls, (x, y), scale=scale)
    arrow, side = mark_scale * ARROW, mark_scale * PICTURE
    pictures = story[1:] if story else ("", "")
    for letter, end, picture in zip("SE", (figure.start, figure.end), pictures, strict=True):
        at = complex(x, y) + scale * complex(*end.at)
        if end.outward:
            near, far = (at + share * arrow * end.outward for share in (0.15, 0.85))
            yield draw_arrow(*((far, near) if letter == "S" else (near, far)), width=0.1 * arrow)
            aside = complex(0.5 * side + 0.7 * arrow, 0.58 * side)
            yield from draw_picture(picture, at - aside if letter == "S" else at + aside, side)
        elif picture:
            yield from draw_picture(picture, at, min(1.5 * side, 1.45 * scale * end.room))
        else:
            yield from draw_letter(letter, at, min(4, 0.76 * scale * end.room))


def draw_arrow(tail: complex, tip: complex, width: float) -> Path:
    left, right = (tip + 0.4 * (tail - tip) * turn for turn in (1 + 0.75j, 1 - 0.75j))
    strokes = [Outline([(z.real, z.imag) for z in it]) for it in ((tail, tip), (left, tip, right))]
    return Path(strokes, stroke=BLACK, width=width, rounded=True)


def draw_picture(picture: str, centre: complex, side: float) -> Iterator[Shape]:
    """Yield the shapes of a story's picture. Each closed outline hides what was drawn before it."""
    corner = centre.real - side / 2, centre.imag - side / 2
    for it in transformed(parse_path(picture), side / stories.SIDE, corner):
        fill = WHITE if it.closed else None
        yield Path([it], fill=fill, stroke=BLACK, width=side / 30, rounded=True)


def draw_letter(letter: str, centre: complex, radius: float) -> Iterator[Shape]:
    """Yield a white letter on a black disc."""
    size = 1.5 * radius
    yield Path([circle((centre.real, centre.imag), radius)], fill=BLACK)
    left = centre.real - size * typeface().width(letter) / 2
    yield Text(letter, (left, centre.imag + 0.33 * size), size, WHITE)
