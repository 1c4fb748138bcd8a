"""Draws a maze in its *room*, a box on the page, with the marks at its start and end.

Lengths on the page are in millimetres, and points are complex numbers, x + yj, with y running down.
A *door* is a gap in the outer wall. It has an arrow, and may have a story's picture beside that:

      ?   |  ?  ?      The picture is tried in three columns. In each, it slides in from above the
          v            maze (or from below, at the end) until it is level with the arrow or meets a
    +----   -------+   wall. The place that is nearest to the arrow wins.
"""

from collections.abc import Iterator

from clew.drawing.paths import points_of, transformed
from clew.drawing.shapes import Box, Copy, Outline, Shape
from clew.maze.printing import figures, ink
from clew.maze.printing.layouts.geometry import distance
from clew.maze.printing.marks import Marks, draw_arrow, draw_letter, draw_picture

START, END = -1, 1
"""Each is also the direction in y that leads away from the maze at that end."""
COLUMNS = 1, -1.4, 1.8
"""A picture's distances to the side of its arrow, where 1 just clears the arrow."""
SLIDE_STEP, CLEARANCE = 0.1, 0.65
"""A picture's step, and the least distance from its centre to a wall, as fractions of its width."""


class Placement:
    """A maze that is centred in a room, and as large as fits. `draw` is the entry point."""

    def __init__(self, figure: figures.Figure, room: Box, marks: Marks) -> None:
        self.figure, self.room, self.marks = figure, room, marks
        self.scale = marks.scale_to_fit(figure.box, room)
        self.origin = complex(*room.centre) - self.scale * complex(*figure.box.centre)

    def draw(self, *, is_solved: bool) -> Iterator[Shape]:
        origin = self.origin.real, self.origin.imag
        if is_solved:
            solution = transformed([Outline(self.figure.solution)], self.scale, origin)
            yield ink.pen(solution, min(2, 0.4 * self.figure.pitch * self.scale), ink.GREY)
        yield Copy(self.figure.walls, origin, scale=self.scale)
        seeker, goal = self.marks.scene or ("", "")
        yield from self.draw_end(self.figure.start, START, seeker)
        yield from self.draw_end(self.figure.end, END, goal)

    def draw_end(self, end: figures.End, which: int, picture: str) -> Iterator[Shape]:
        """Yield the marks at the START or the END. `picture` is a picture's name, or ""."""
        at = self.origin + self.scale * complex(*end.at)
        radius = self.scale * end.radius
        if end.letter:
            yield from draw_letter(end.letter, at, radius=min(4, 0.76 * radius))
        elif not end.outward:  # The centre of a circular maze.
            yield from draw_picture(picture or "star", at, width=min(30, 1.45 * radius))
        else:
            near, far = (at + share * self.marks.arrow * end.outward for share in (0.15, 0.85))
            tail, tip = (far, near) if which == START else (near, far)
            yield draw_arrow(tail, tip, width=0.1 * self.marks.arrow)
            if picture:
                place = self.place_beside((tail + tip) / 2, which)
                yield from draw_picture(picture, place, self.marks.picture)

    def place_beside(self, arrow: complex, which: int) -> complex:
        """Return the centre for a picture that goes with the arrow at this point."""
        beside = which * (self.marks.picture + self.marks.arrow) / 2
        places = [self.slide_in(arrow + column * beside, which) for column in COLUMNS]
        reach = (self.room.width - self.marks.picture) / 2 + 3  # It may overhang by 3 mm.
        in_room = [place for place in places if abs(place.real - self.room.centre[0]) < reach]
        return min(in_room or places, key=lambda place: round(abs(place - arrow), 3))

    def slide_in(self, goal: complex, which: int) -> complex:
        """Return where a picture comes to rest, as it moves up or down towards the goal."""
        width = self.marks.picture
        clear_of_maze = (self.scale * self.figure.box.height + width) / 2 + 1.5
        place = complex(goal.real, self.room.centre[1] + which * clear_of_maze)
        step = -which * SLIDE_STEP * width * 1j
        while which * (place - goal).imag > 0 and self.is_clear(place + step):
            place += step
        return place

    def is_clear(self, place: complex) -> bool:
        """Whether a picture that is centred here keeps clear of the outside of the maze."""
        point = (place - self.origin) / self.scale
        gaps = (distance((point.real, point.imag), points_of(line)) for line in self.figure.outside)
        return self.scale * min(gaps) >= CLEARANCE * self.marks.picture
