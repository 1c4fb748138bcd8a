"""The marks at a printed maze's start and end: arrows, a story's pictures, or letters.

Lengths are in millimetres, and points are complex numbers, x + yj.
"""

from collections.abc import Iterator
from typing import NamedTuple

from clew.drawing.paths import parse_path, transformed
from clew.drawing.shapes import Box, Outline, Path, Shape, circle
from clew.maze.printing import ink, stories


class Marks(NamedTuple):
    """The sizes of a maze's arrows and pictures, and which pictures it has, if any."""

    arrow: float
    picture: float
    scene: stories.Scene | None

    @property
    def margin(self) -> float:
        """The space that they need above the maze, and again below it."""
        return self.picture + 3 if self.scene else self.arrow

    def scale_to_fit(self, maze: Box, room: Box) -> float:
        """Return the scale at which a maze fits in the room, leaving space for these marks."""
        return min(room.width / maze.width, (room.height - 2 * self.margin) / maze.height)


def draw_arrow(tail: complex, tip: complex, width: float) -> Path:
    # Multiplying by a complex number turns the shaft to each side, which gives the two barbs.
    left, right = (tip + 0.4 * (tail - tip) * turn for turn in (1 + 0.75j, 1 - 0.75j))
    strokes = [Outline([(z.real, z.imag) for z in it]) for it in ((tail, tip), (left, tip, right))]
    return ink.pen(strokes, width)


def draw_picture(name: str, centre: complex, width: float) -> Iterator[Shape]:
    """Yield the shapes of a story's picture. Each closed outline hides what was drawn before it."""
    corner = centre.real - width / 2, centre.imag - width / 2
    for line in transformed(parse_path(stories.PICTURES[name]), width / stories.SIDE, corner):
        fill = ink.WHITE if line.closed else None
        yield Path([line], fill=fill, stroke=ink.BLACK, width=width / 30, rounded=True)


def draw_letter(letter: str, centre: complex, radius: float) -> Iterator[Shape]:
    """Yield a white letter on a black disc."""
    size = 1.5 * radius
    yield Path([circle((centre.real, centre.imag), radius)], fill=ink.BLACK)
    yield ink.text(letter, centre.real, centre.imag + 0.33 * size, size, ink.CENTRE, ink.WHITE)
