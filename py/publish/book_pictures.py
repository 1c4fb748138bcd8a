"""Draws the thumbnails on the print page, from which a visitor picks a book's look and story.

That page makes a printable book of mazes. Its *look* is the mazes' grid and outline, or a name
whose letters they fill. A *story* puts small pictures at the two ends of each maze, in place of
arrows. Points are complex numbers, x + yj.

`templates/print.html` calls `grids`, `shapes` and `stories` when the site is built.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clew.drawing.paths import bounding_box, parse_path, transformed
from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape
from clew.drawing.svg import to_svg
from clew.maze.dice import Dice
from clew.maze.printing import figures, generating, ink, looks, marks, options
from clew.maze.printing.layouts.outlines import SHAPES, MazeShape
from clew.maze.printing.stories import STORIES

TILE = Box(0, 0, 100, 100)
INSIDE = TILE.grown(-8)
QUARTERS = [Box(x, y, 40, 40) for x in (7, 53) for y in (7, 53)]


class Picture(NamedTuple):
    """One thumbnail."""

    title: str
    value: str
    """The value that choosing it gives to the form's field."""
    svg: str


def picture(title: str, shapes: list[Shape], value: str) -> Picture:
    return Picture(title, value, to_svg(Drawing(title, TILE, shapes)))


def fit_into(room: Box, outlines: Sequence[Outline]) -> list[Outline]:
    """Return the outlines centred in the room, as large as fits."""
    box = bounding_box(outlines)
    scale = min(room.width / box.width, room.height / box.height)
    x, y = (to - scale * at for to, at in zip(room.centre, box.centre, strict=True))
    return transformed(outlines, scale, (x, y))


def small_maze(grid: str) -> list[Shape]:
    """Return the walls of a small maze on this kind of grid."""
    figure = figures.figure_of(generating.generate(looks.Look(grid), 5, Dice(1)).maze, "-maze")
    walls = [line for it in figure.walls.shapes if isinstance(it, Path) for line in it.outlines]
    return [Path(fit_into(INSIDE, walls), stroke=ink.BLACK, width=3, rounded=True)]


def outline(shape: MazeShape, room: Box = INSIDE) -> Path:
    """Return a shape's outline and details, fitted into the room."""
    lines = fit_into(room, parse_path(shape.outline + shape.details + shape.holes))
    return Path(lines, stroke=ink.BLACK, width=3, rounded=True)


def grids() -> list[Picture]:
    """Return a thumbnail for each kind of cell."""
    return [picture(title, small_maze(it), it) for it, title in options.GRID.titles.items()]


def shapes() -> list[Picture]:
    """Return a thumbnail for no outline, for a mix of outlines, and for each outline."""
    mix = map(outline, SHAPES.values(), QUARTERS)
    return [
        picture("No outline", small_maze("square"), "none"),
        picture("A mix of outlines", [*mix], "mix"),
        *(picture(it.title, [outline(it)], shape) for shape, it in SHAPES.items()),
    ]


def stories() -> list[Picture]:
    """Return a thumbnail for plain arrows, for a mix of stories, and for each story."""
    places = zip(STORIES, QUARTERS, strict=False)
    mix = [it for name, at in places for it in marks.draw_picture(name, complex(*at.centre), 40)]
    return [
        picture("Arrows", [marks.draw_arrow(50 + 25j, 50 + 75j, 5)], "none"),
        picture("A mix of stories", mix, "mix"),
        *(
            picture(it.title, [*marks.draw_picture(name, 50 + 50j, 76)], name)
            for name, it in STORIES.items()
        ),
    ]
