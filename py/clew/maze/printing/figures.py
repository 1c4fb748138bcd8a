"""One maze as it is printed: its walls, its two ends, and perhaps its solution."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from clew.drawing.paths import moved, outlines_in
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Shape, Symbol, Text, circle
from clew.drawing.typeface import typeface
from clew.maze.printing import stories
from clew.maze.printing.layouts.layout import Layout, Side, joined
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.stories import Story

BLACK, GREY, PALE, WHITE = "#000000", "#999999", "#d6d6d6", "#ffffff"
ARROW, PICTURE = 6, 13
"""Millimetres, on a sheet that is not crowded."""


class End(NamedTuple):
    at: Point
    outward: complex = 0
    """The way out through its door, if it is at the border."""
    room: float = 0
    """Otherwise, the radius of its cell."""


class Figure(NamedTuple):
    """A puzzle and its answer share their symbols, which a PDF then holds once."""

    ground: Symbol
    walls: Symbol
    box: Box
    pitch: float
    start: End
    end: End
    way: Sequence[Point]


def figure_of(maze: PaperMaze, name: str) -> Figure:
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
    return min(0.14 * pitch, 0.006 * min(box.width, 1.5 * box.height) + 0.02 * pitch)


def door(layout: Layout, cell: int, extreme: Callable[..., Side | None]) -> Side | None:
    """The highest or the lowest of a cell's sides on the border."""
    return extreme(layout.border_of(cell), key=lambda it: middle(it)[1], default=None)


def middle(side: Side) -> Point:
    (x, y), (to_x, to_y) = side[(len(side) - 1) // 2], side[len(side) // 2]
    return (x + to_x) / 2, (y + to_y) / 2


def end_of(layout: Layout, cell: int, door: Side | None) -> End:
    centre, [side, *_] = layout.tiles[cell]
    if not door:
        return End(centre, room=dist(centre, middle(side)))
    outward = complex(*middle(door)) - complex(*centre)
    return End(middle(door), outward / abs(outward))


def fitted(box: Box, room: Box, shrunk: float, story: Story | None) -> float:
    """The scale at which a maze fits, with what stands above and below its doors."""
    outside = shrunk * (PICTURE + 1 if story else ARROW)
    return min(
        (room.width - (2 * outside if story else 0)) / box.width,
        (room.height - 2 * outside) / box.height,
    )


def placed(
    figure: Figure, room: Box, shrunk: float, story: Story | None, *, is_solved: bool
) -> Iterator[Shape]:
    if any(it.outward in (1, -1) for it in (figure.start, figure.end)):
        room = room.grown(-shrunk * ARROW)
    scale = fitted(figure.box, room, shrunk, story)
    x, y = (to - scale * at for to, at in zip(room.centre, figure.box.centre, strict=True))
    yield Copy(figure.ground, (x, y), scale=scale)
    if is_solved:
        width = min(2, 0.45 * figure.pitch * scale)
        yield Path(
            moved([Outline(figure.way)], scale, (x, y)), stroke=GREY, width=width, rounded=True
        )
    yield Copy(figure.walls, (x, y), scale=scale)
    arrow, side = shrunk * ARROW, shrunk * PICTURE
    pictures = story[1:] if story else ("", "")
    for letter, end, picture in zip("SE", (figure.start, figure.end), pictures, strict=True):
        at = complex(x, y) + scale * complex(*end.at)
        if end.outward:
            near, far = (at + share * arrow * end.outward for share in (0.15, 0.85))
            yield pointer(*((far, near) if letter == "S" else (near, far)), width=0.1 * arrow)
            aside = complex(0.5 * side + 0.7 * arrow, 0.58 * side)
            yield from drawn(picture, at - aside if letter == "S" else at + aside, side)
        elif picture:
            yield from drawn(picture, at, min(1.5 * side, 1.45 * scale * end.room))
        else:
            yield from disc(letter, at, min(4, 0.76 * scale * end.room))


def pointer(tail: complex, tip: complex, width: float) -> Path:
    left, right = (tip + 0.4 * (tail - tip) * turn for turn in (1 + 0.75j, 1 - 0.75j))
    strokes = [Outline([(z.real, z.imag) for z in it]) for it in ((tail, tip), (left, tip, right))]
    return Path(strokes, stroke=BLACK, width=width, rounded=True)


def drawn(picture: str, centre: complex, side: float) -> Iterator[Shape]:
    """Each closed line hides what was drawn before it."""
    corner = centre.real - side / 2, centre.imag - side / 2
    for it in moved(outlines_in(picture), side / stories.SIDE, corner):
        fill = WHITE if it.closed else None
        yield Path([it], fill=fill, stroke=BLACK, width=side / 30, rounded=True)


def disc(letter: str, centre: complex, radius: float) -> Iterator[Shape]:
    size = 1.5 * radius
    yield Path([circle((centre.real, centre.imag), radius)], fill=BLACK)
    left = centre.real - size * typeface().width(letter) / 2
    yield Text(letter, (left, centre.imag + 0.33 * size), size, WHITE)
