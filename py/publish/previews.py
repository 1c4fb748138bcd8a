"""Draw the preview images that chat apps show beside a link to the site.

A page chooses its image with `preview` in its front matter.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import resvg_py

from clew import maze
from clew.drawing.palette import LIGHT
from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Shape, Symbol, Text, circle
from clew.drawing.svg import to_svg
from clew.maze import picture as maze_picture
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, index
from clew.maze.picture import CELL
from clew.maze.rules import Maze
from publish import covers
from publish.tools import Assets
from publish.typeface import FOLDER, NAME

FOLDER_IN_SITE = "previews/"
CARD = Box(0, 0, 1200, 630)
"""The size that Open Graph recommends, in pixels."""
PICTURE = Box(580, 35, 585, 560)
TEXT_LEFT = 60


def previews() -> Assets:
    """Return each preview as a PNG, by its path in the site."""
    cards = {
        "home": card(
            ["Queens,", "mazes, knots"],
            ["Three puzzles,", "one thread."],
            maze_half_walked(),
        ),
        "daily": card(
            ["The daily", "maze"],
            ["Walk to E through the fog.", "No fork needs a guess."],
            maze_half_walked(),
        ),
        "queens": card(
            ["Fibonacci", "queens"],
            ["How much of the board", "do the queens cover?"],
            covers.queens(),
        ),
        "knot": card(
            ["The Sierpiński", "knot"],
            ["One ribbon, woven over", "and under into a fractal."],
            covers.knot(),
        ),
    }
    return {f"{FOLDER_IN_SITE}{name}.png": as_png(it) for name, it in cards.items()}


def card(title: Sequence[str], lines: Sequence[str], picture: Drawing) -> Drawing:
    """Lay out one preview, with the title and text on the left and the picture on the right."""
    shapes: list[Shape] = [
        Path([CARD.outline], fill=LIGHT.paper),
        placed(picture, PICTURE),
        Path(
            [Outline([(TEXT_LEFT + 4, 360), (TEXT_LEFT + 110, 360)])], stroke=LIGHT.thread, width=6
        ),
        *paragraph(title, top=125, size=80, fill=LIGHT.ink),
        *paragraph(lines, top=375, size=42, fill=LIGHT.soft),
    ]
    return Drawing(" ".join(title), CARD, shapes)


def paragraph(lines: Sequence[str], top: float, size: float, fill: str) -> list[Text]:
    return [
        Text(line, (TEXT_LEFT, top + 1.15 * size * number), size, fill)
        for number, line in enumerate(lines, start=1)
    ]


def placed(picture: Drawing, room: Box) -> Copy:
    """Return the picture centred in `room`, as large as will fit."""
    box = picture.box
    scale = min(room.width / box.width, room.height / box.height)
    x, y = (to - scale * at for to, at in zip(room.centre, box.centre, strict=True))
    return Copy(Symbol("picture", picture.shapes, box), (x, y), scale=scale)


def maze_half_walked() -> Drawing:
    """Draw a game in progress. No daily maze has this size, so the picture spoils none."""
    labyrinth = maze.build(10, 9, architect="daedalus")
    way = labyrinth.shortest_path()
    thread = way[: 2 * len(way) // 3]
    whole = maze_picture.drawing(labyrinth, thread)
    _paper, _walls, *thread_and_ends = whole.shapes
    frame = Box(0, 0, CELL * labyrinth.size, CELL * labyrinth.size)
    seen = [wall for cell in thread for wall in walls_of(labyrinth, cell)]
    shapes: list[Shape] = [
        Path([frame.outline], fill=LIGHT.fog),
        Path([square(cell).outline for cell in thread], fill=LIGHT.floor),
        Path([frame.outline, *seen], stroke=LIGHT.ink, width=2, rounded=True),
        *thread_and_ends,
        Path([circle(square(thread[-1]).centre, 0.3 * CELL)], fill=LIGHT.thread),
    ]
    return replace(whole, shapes=shapes)


def square(cell: Cell) -> Box:
    row, column = cell
    return Box(CELL * column, CELL * row, CELL, CELL)


def walls_of(labyrinth: Maze, cell: Cell) -> list[Outline]:
    """Return a line for each wall around a cell."""
    corners = square(cell).corners
    sides = zip((UP, RIGHT, DOWN, LEFT), pairwise([*corners, corners[0]]), strict=True)
    exits = labyrinth.exits[index(cell, labyrinth.size)]
    return [Outline(ends) for side, ends in sides if not exits & side]


def as_png(drawing: Drawing) -> bytes:
    """Render a drawing with only our own font, so that every machine produces the same bytes."""
    return resvg_py.svg_to_bytes(
        to_svg(drawing),
        skip_system_fonts=True,
        font_files=[str(FOLDER / "sans.ttf")],
        sans_serif_family=NAME,
    )
