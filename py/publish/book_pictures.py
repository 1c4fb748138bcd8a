"""Draws the thumbnails on the print page, from which a visitor picks a book's look and story.

`templates/print.html` calls `looks` and `stories` when the site is built.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clew.drawing.paths import bounding_box, parse_path, transformed
from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape
from clew.drawing.svg import to_svg
from clew.maze.dice import Dice
from clew.maze.printing import figures
from clew.maze.printing.layouts.letters import thick_glyphs
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.looks import Look
from clew.maze.printing.options import GRID
from clew.maze.printing.puzzles import closest_mazes
from clew.maze.printing.stories import STORIES

TILE = Box(0, 0, 100, 100)
INSIDE = TILE.grown(-8)


class Picture(NamedTuple):
    """One thumbnail."""

    title: str
    values: dict[str, str]
    """The form's fields that choosing it sets."""
    svg: str


def picture(title: str, shapes: list[Shape], **values: str) -> Picture:
    return Picture(title, values, to_svg(Drawing(title, TILE, shapes)))


def fit_into(room: Box, outlines: Sequence[Outline]) -> list[Outline]:
    """Return the outlines centred in the room, as large as fits."""
    box = bounding_box(outlines)
    scale = min(room.width / box.width, room.height / box.height)
    x, y = (to - scale * at for to, at in zip(room.centre, box.centre, strict=True))
    return transformed(outlines, scale, (x, y))


def small_maze(grid: str) -> list[Shape]:
    """Return the walls of a small maze on this kind of grid."""
    figure = figures.figure_of(next(closest_mazes(Look(grid), 5, Dice(1))).maze, "-maze")
    walls = [line for it in figure.walls.shapes if isinstance(it, Path) for line in it.outlines]
    return [Path(fit_into(INSIDE, walls), stroke=figures.BLACK, width=3, rounded=True)]


def silhouette(path: str, room: Box = INSIDE) -> Path:
    """Return the shape that this path text describes, shaded and fitted into the room."""
    lines = fit_into(room, parse_path(path))
    return Path(lines, fill=figures.PALE, stroke=figures.BLACK, width=2.5, rounded=True)


def looks() -> list[Picture]:
    """Return a thumbnail for each grid, for a name, for a mix of outlines, and for each outline."""
    quarters = [Box(x, y, 40, 40) for x in (7, 53) for y in (7, 53)]
    mix = [
        silhouette(it.silhouette, room) for it, room in zip(SHAPES.values(), quarters, strict=False)
    ]
    name = [silhouette(thick_glyphs()[it], Box(x, 22, 42, 56)) for it, x in (("A", 6), ("B", 52))]
    return [
        *(
            picture(title, small_maze(it), grid=it, shape="none")
            for it, title in GRID.titles.items()
        ),
        picture("A name", [*name], grid="square", shape="name"),
        picture("A mix", [*mix], grid="square", shape="mix"),
        *(
            picture(it.title, [silhouette(it.silhouette)], grid="square", shape=shape)
            for shape, it in SHAPES.items()
        ),
    ]


def stories() -> list[Picture]:
    """Return a thumbnail for plain arrows, and for each story."""
    return [
        picture("Arrows", [figures.draw_arrow(50 + 25j, 50 + 75j, 5)], story="none"),
        *(
            picture(it.title, [*figures.draw_picture(it.seeker, 50 + 50j, 76)], story=name)
            for name, it in STORIES.items()
        ),
    ]
