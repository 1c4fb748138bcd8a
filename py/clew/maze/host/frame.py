"""Paint the frames of a game's animation with Pillow, in the style of the site's mazes.

The solver's path is drawn as a red thread. It is thick in a passage that was walked an odd number
of times, and otherwise thin. So a dead end that the solver has come back out of is thin.
"""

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
FOG, FOG_GRID = LIGHT.fog, mixed(LIGHT.fog, LIGHT.cloud, 0.3)
SOLUTION = mixed(PAPER, LIGHT.ochre, 0.35)
"""Colours from the site's light theme. A GIF has no translucency, so they are mixed in advance."""
COLOURS = (PAGE, PAPER, INK, SOFT, THREAD, FOG, FOG_GRID, SOLUTION, LIGHT.lamp)

BOARD, MARGIN, HEAD, FOOT = 600, 24, 64, 52
"""Sizes in pixels: the maze, the margin beside it, the title above and the caption below."""
WIDTH, HEIGHT = BOARD + 2 * MARGIN, HEAD + BOARD + FOOT
ZOOM = 2
"""Pillow does not antialias lines, so frames are painted this many times as large and then shrunk."""

Place = tuple[float, float]
"""A row and a column, which are whole numbers at the centre of a cell."""


class Scene:
    """Where the solver is, and where it has been, at one moment of the game."""

    def __init__(self, start: Cell) -> None:
        self.position = start
        self.seen = {start}
        self.is_taut: dict[tuple[Cell, Cell], bool] = {}
        """For each passage walked: true if the thread runs through it, and false if retraced."""

    def walk(self, cell: Cell) -> None:
        passage = min(self.position, cell), max(self.position, cell)
        # Walking a passage lays the thread in it, and walking it again takes the thread up.
        self.is_taut[passage] = not self.is_taut.get(passage)
        self.position = cell
        self.seen.add(cell)


class GamePicture:
    """A canvas for one game's frames. `unit` is the width of a cell on it."""

    def __init__(self, maze: Maze, architect: str, solver: str) -> None:
        self.maze = maze
        self.unit = ZOOM * BOARD / maze.size
        self.cells = [divmod(at, maze.size) for at in range(maze.size**2)]
        self.image = Image.new("RGB", (ZOOM * WIDTH, ZOOM * HEIGHT), PAGE)
        self.pen = ImageDraw.Draw(self.image)
        self._title(architect, solver)
        self._fog()
        self.blank = self.image.copy()

    def foggy(self, scene: Scene, caption: str) -> Image.Image:
        """Return a frame that shows only the cells that the solver has visited."""
        self._floor(scene.seen)
        return self._finish(scene, scene.seen, caption)

    def revealed(self, scene: Scene, caption: str) -> Image.Image:
        """Return a frame that shows the whole maze, with its shortest path."""
        self._floor(self.cells)

        for ends in pairwise(self.maze.shortest_path()):
            self._line(*ends, SOLUTION, 0.55 * self.unit)
        return self._finish(scene, self.cells, caption)

    def _title(self, architect: str, solver: str) -> None:
        left, large = float(ZOOM * MARGIN), font(ZOOM * 26)
        room = ZOOM * BOARD - large.getlength(" against ")
        # A short name leaves its room to the other.
        spare = room - large.getlength(in_font(solver))
        architect = fitted(architect, large, max(room / 2, spare))
        solver = fitted(solver, large, room - large.getlength(architect))
        for text, colour in ((architect, INK), (" against ", SOFT), (solver, THREAD)):
            self.pen.text((left, ZOOM * (HEAD - 20)), text, colour, large, anchor="ls")
            left += large.getlength(text)

    def _fog(self) -> None:
        near, far = -0.5, self.maze.size - 0.5
        self.pen.rectangle((self._point((near, near)), self._point((far, far))), FOG)
        for at in range(self.maze.size):
            self._line((near + at, near), (near + at, far), FOG_GRID, ZOOM)
            self._line((near, near + at), (far, near + at), FOG_GRID, ZOOM)

    def _floor(self, cells: Iterable[Cell]) -> None:
        """Clear the canvas back to fog, and then uncover these cells."""
        self.image.paste(self.blank)
        for cell in cells:
            self.pen.rectangle(self._square(cell, self.unit / 2), PAPER)

    def _finish(self, scene: Scene, known: Iterable[Cell], caption: str) -> Image.Image:
        """Add the thread, the known walls, the markers and the caption, and return the frame."""
        for passage, is_taut in scene.is_taut.items():
            self._line(*passage, THREAD, max(ZOOM, (0.18 if is_taut else 0.045) * self.unit))
        self._walls(known)
        self._badge(self.maze.start, "S", SOFT)
        self._badge(self.maze.end, "E", LIGHT.lamp, INK)
        walker = self._square(scene.position, max(0.32 * self.unit, 6 * ZOOM))
        self.pen.ellipse(walker, THREAD, PAPER, ZOOM)
        small = font(ZOOM * 18)
        at = ZOOM * MARGIN, ZOOM * (HEIGHT - 20)
        self.pen.text(at, fitted(caption, small, ZOOM * BOARD), SOFT, small, anchor="ls")
        return self.image.reduce(ZOOM).quantize(palette=palette(), dither=Image.Dither.NONE)

    def _walls(self, cells: Iterable[Cell]) -> None:
        size, width = self.maze.size, max(1.5 * ZOOM, 0.09 * self.unit)
        for row, column in cells:
            exits = self.maze.exits[index((row, column), size)]
            for down, across in (STEP[side] for side in SIDES if not exits & side):
                # The wall's middle is half a step from the cell's centre, and it runs half a cell
                # each way at right angles to that step.
                y, x = row + down / 2, column + across / 2
                ends = (y - across / 2, x - down / 2), (y + across / 2, x + down / 2)
                self._line(*ends, INK, width)
        middle = (size - 1) / 2
        border = self._square((middle, middle), (ZOOM * BOARD + width) / 2)
        self.pen.rectangle(border, outline=INK, width=round(width))

    def _badge(self, cell: Cell, letter: str, colour: str, ink: str = PAPER) -> None:
        radius = max(0.36 * self.unit, 8 * ZOOM)
        self.pen.ellipse(self._square(cell, radius), colour)
        self.pen.text(self._point(cell), letter, ink, font(round(1.4 * radius)), anchor="mm")

    def _line(self, start: Place, end: Place, colour: str, width: float) -> None:
        """Paint a line along a row or a column, with square ends so that corners join."""
        first, last = (self._square(place, width / 2) for place in sorted((start, end)))
        self.pen.rectangle((*first[:2], *last[2:]), colour)

    def _square(self, place: Place, radius: float) -> tuple[int, int, int, int]:
        """Return the pixel bounds of a square that is centred on a place."""
        x, y = self._point(place)
        left, top, side = round(x - radius), round(y - radius), round(2 * radius) - 1
        return left, top, left + side, top + side

    def _point(self, place: Place) -> tuple[float, float]:
        row, column = place
        return ZOOM * MARGIN + (column + 0.5) * self.unit, ZOOM * HEAD + (row + 0.5) * self.unit


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(typeface().truetype), size)


def in_font(text: str) -> str:
    """Replace each character that the font lacks with a question mark."""
    return "".join(it if it in typeface().glyphs else "?" for it in text)


def fitted(text: str, face: ImageFont.FreeTypeFont, room: float) -> str:
    """Return the text as the font can show it, shortened with an ellipsis if it is wider than `room`."""
    text = shown = in_font(text)
    while text and face.getlength(shown) > room:
        text = text[:-1]
        shown = f"{text}…"
    return shown


@cache
def palette() -> Image.Image:
    """Return the palette of every frame: the colours, and blends of each pair for smooth edges.

    When frames share a palette, the GIF stores only what changes between them.
    """
    pure = [ImageColor.getrgb(it) for it in COLOURS]
    blends = [
        tuple(round(a + (b - a) * share / 4) for a, b in zip(first, second, strict=True))
        for first, second in combinations(pure, 2)
        for share in (1, 2, 3)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in (*pure, *blends) for part in colour])
    return image
