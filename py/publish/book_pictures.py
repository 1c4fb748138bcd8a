"""The small pictures from which a book's look is chosen."""

from typing import NamedTuple

from clew.drawing.paths import box_round, moved, outlines_in
from clew.drawing.shapes import Box, Drawing, Path, Shape
from clew.drawing.svg import to_svg
from clew.maze.dice import Dice
from clew.maze.printing import figures
from clew.maze.printing.layouts.letters import thick_glyphs
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.looks import Look
from clew.maze.printing.options import GRID
from clew.maze.printing.puzzles import nearest
from clew.maze.printing.stories import STORIES

TILE = Box(0, 0, 100, 100)
INSIDE = TILE.grown(-8)


class Picture(NamedTuple):
    title: str
    values: dict[str, str]
    """What choosing it sets."""
    svg: str


def picture(title: str, shapes: list[Shape], **values: str) -> Picture:
    return Picture(title, values, to_svg(Drawing(title, TILE, shapes)))


def small_maze(grid: str) -> list[Shape]:
    figure = figures.figure_of(next(nearest(Look(grid), 5, Dice(1))).maze, "-maze")
    scale = 84 / max(figure.box.width, figure.box.height)
    x, y = (50 - scale * it for it in figure.box.centre)
    walls = [line for it in figure.walls.shapes if isinstance(it, Path) for line in it.outlines]
    return [Path(moved(walls, scale, (x, y)), stroke=figures.BLACK, width=3, rounded=True)]


def silhouette(path: str, room: Box = INSIDE) -> Path:
    outlines = outlines_in(path)
    box = box_round(outlines)
    scale = min(room.width / box.width, room.height / box.height)
    x, y = (to - scale * at for to, at in zip(room.centre, box.centre, strict=True))
    lines = moved(outlines, scale, (x, y))
    return Path(lines, fill=figures.PALE, stroke=figures.BLACK, width=2.5, rounded=True)


def looks() -> list[Picture]:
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
    return [
        picture("Arrows", [figures.pointer(50 + 25j, 50 + 75j, 5)], story="none"),
        *(
            picture(it.title, [*figures.drawn(it.seeker, 50 + 50j, 76)], story=name)
            for name, it in STORIES.items()
        ),
    ]
