"""One frame of a game's animation, painted as the site paints a maze."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise

from PIL import Image, ImageColor, ImageDraw, ImageFont

from clew.drawing.palette import INK, LIGHT, PAPER, THREAD, mixed
from clew.drawing.typeface import typeface
from clew.maze.grid import SIDES, STEP, Cell, index
from clew.maze.rules import Maze

PAGE, SOFT = LIGHT.paper, LIGHT.soft
FOG, FOG_GRID = mixed(LIGHT.fog, PAPER, 0.16), mixed(LIGHT.fog, PAPER, 0.39)
BAND = mixed(PAPER, LIGHT.ochre, 0.35)
"""The site's light theme. A GIF has few colours, so its translucent ones are already mixed."""
COLOURS = (PAGE, PAPER, INK, SOFT, THREAD, FOG, FOG_GRID, BAND)

BOARD, MARGIN, HEAD, FOOT = 600, 24, 64, 52
"""Pixels."""
WIDTH, HEIGHT = BOARD + 2 * MARGIN, HEAD + BOARD + FOOT
FINE = 2
"""Pillow's lines have hard edges, so we paint this many times as large, and then shrink."""

Place = tuple[float, float]
"""A row and a column, whole at the centre of a cell."""


class Scene:
    """Where a solver has been."""

    def __init__(self, start: Cell) -> None:
        self.position = start
        self.seen = {start}
        self.is_taut: dict[tuple[Cell, Cell], bool] = {}
        """For each passage walked: whether the thread still runs through it, or was wound back."""

    def walk(self, cell: Cell) -> None:
        passage = min(self.position, cell), max(self.position, cell)
        self.is_taut[passage] = not self.is_taut.get(passage)
        self.position = cell
        self.seen.add(cell)


class GamePicture:
    def __init__(self, maze: Maze, architect: str, solver: str) -> None:
        self.maze = maze
        self.unit = FINE * BOARD / maze.size
        self.cells = [divmod(at, maze.size) for at in range(maze.size**2)]
        self.image = Image.new("RGB", (FINE * WIDTH, FINE * HEIGHT), PAGE)
        self.pen = ImageDraw.Draw(self.image)
        self._title(architect, solver)
        self._fog()
        self.blank = self.image.copy()

    def foggy(self, scene: Scene, caption: str) -> Image.Image:
        """What the solver has seen."""
        self._floor(scene.seen)
        return self._finish(scene, scene.seen, caption)

    def revealed(self, scene: Scene, caption: str) -> Image.Image:
        """The whole maze, with its shortest path."""
        self._floor(self.cells)

        for ends in pairwise(self.maze.shortest_path()):
            self._line(*ends, BAND, 0.55 * self.unit)
        return self._finish(scene, self.cells, caption)

    def _title(self, architect: str, solver: str) -> None:
        left, large = float(FINE * MARGIN), font(FINE * 26)
        room = FINE * BOARD - large.getlength(" against ")
        # A short name leaves its room to the other.
        architect = fitted(
            architect, large, max(room / 2, room - large.getlength(settable(solver)))
        )
        solver = fitted(solver, large, room - large.getlength(architect))
        for text, colour in ((architect, INK), (" against ", SOFT), (solver, THREAD)):
            self.pen.text((left, FINE * (HEAD - 20)), text, colour, large, anchor="ls")
            left += large.getlength(text)

    def _fog(self) -> None:
        near, far = -0.5, self.maze.size - 0.5
        self.pen.rectangle((self._point((near, near)), self._point((far, far))), FOG)
        for at in range(self.maze.size):
            self._line((near + at, near), (near + at, far), FOG_GRID, FINE)
            self._line((near, near + at), (far, near + at), FOG_GRID, FINE)

    def _floor(self, cells: Iterable[Cell]) -> None:
        self.image.paste(self.blank)
        for cell in cells:
            self.pen.rectangle(self._square(cell, self.unit / 2), PAPER)

    def _finish(self, scene: Scene, known: Iterable[Cell], caption: str) -> Image.Image:
        for passage, is_taut in scene.is_taut.items():
            self._line(*passage, THREAD, max(FINE, (0.18 if is_taut else 0.045) * self.unit))
        self._walls(known)
        self._badge(self.maze.start, "S", SOFT)
        self._badge(self.maze.end, "E", INK)
        walker = self._square(scene.position, max(0.32 * self.unit, 6 * FINE))
        self.pen.ellipse(walker, THREAD, PAPER, FINE)
        small = font(FINE * 18)
        at = FINE * MARGIN, FINE * (HEIGHT - 20)
        self.pen.text(at, fitted(caption, small, FINE * BOARD), SOFT, small, anchor="ls")
        return self.image.reduce(FINE).quantize(palette=palette(), dither=Image.Dither.NONE)

    def _walls(self, cells: Iterable[Cell]) -> None:
        size, width = self.maze.size, max(1.5 * FINE, 0.09 * self.unit)
        for row, column in cells:
            exits = self.maze.exits[index((row, column), size)]
            for down, across in (STEP[side] for side in SIDES if not exits & side):
                y, x = row + down / 2, column + across / 2
                self._line(
                    (y - across / 2, x - down / 2), (y + across / 2, x + down / 2), INK, width
                )
        middle = (size - 1) / 2
        border = self._square((middle, middle), (FINE * BOARD + width) / 2)
        self.pen.rectangle(border, outline=INK, width=round(width))

    def _badge(self, cell: Cell, letter: str, colour: str) -> None:
        radius = max(0.36 * self.unit, 8 * FINE)
        self.pen.ellipse(self._square(cell, radius), colour)
        self.pen.text(self._point(cell), letter, PAPER, font(round(1.4 * radius)), anchor="mm")

    def _line(self, start: Place, end: Place, colour: str, width: float) -> None:
        """Along a row or a column, and long enough to meet the next at a corner."""
        first, last = (
            self._square(min(start, end), width / 2),
            self._square(max(start, end), width / 2),
        )
        self.pen.rectangle((*first[:2], *last[2:]), colour)

    def _square(self, place: Place, radius: float) -> tuple[int, int, int, int]:
        x, y = self._point(place)
        left, top, side = round(x - radius), round(y - radius), round(2 * radius) - 1
        return left, top, left + side, top + side

    def _point(self, place: Place) -> tuple[float, float]:
        row, column = place
        return FINE * MARGIN + (column + 0.5) * self.unit, FINE * HEAD + (row + 0.5) * self.unit


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(typeface().truetype), size)


def settable(text: str) -> str:
    return "".join(it if it in typeface().glyphs else "?" for it in text)


def fitted(text: str, face: ImageFont.FreeTypeFont, room: float) -> str:
    """The text in letters that we have, cut short if it is too wide."""
    text = shown = settable(text)
    while text and face.getlength(shown) > room:
        text = text[:-1]
        shown = f"{text}…"
    return shown


@cache
def palette() -> Image.Image:
    """Our colours, and their blends for edges. With one palette, a frame holds only what changed."""
    pure = [ImageColor.getrgb(it) for it in COLOURS]
    blends = [
        tuple(round(a + (b - a) * share / 4) for a, b in zip(first, second, strict=True))
        for first, second in combinations(pure, 2)
        for share in (1, 2, 3)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in (*pure, *blends) for part in colour])
    return image
