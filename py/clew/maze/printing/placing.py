"""Draws a maze in a box on the page, with marks at its two ends. The entry point is `Placement.draw`.

An end inside the maze gets a letter or a picture. An end in the outer wall gets an arrow, and may
have a picture (such as a mouse) beside it. A maze may be any shape, so that place is found by trial:

     3  1    2        The start's picture is tried in three columns. In each, it slides down from
     :  : |  :        above the maze until it is level with the arrow or meets a wall. The place
          v           that is nearest to the arrow wins.
    +----   ----+     For the end's picture, turn this diagram upside down.

Lengths are in millimetres, and points are complex numbers, x + yj, with y running down.
"""

from collections.abc import Iterator

from clew.drawing.paths import points_of, transformed
from clew.drawing.shapes import Box, Copy, Outline, Shape
from clew.maze.printing import figures, ink
from clew.maze.printing.layouts.geometry import distance
from clew.maze.printing.marks import Marks, draw_arrow, draw_letter, draw_picture

COLUMNS = -1, 1.4, -1.8
"""The diagram's columns, as distances to the right of the arrow. At 1, a picture just clears it."""
SLIDE_STEP, CLEARANCE = 0.1, 0.65
"""A picture's step, and the least distance from its centre to a wall, as fractions of its width."""


class Placement:
    """A maze that is centred in the box `room`, as large as fits along with its arrows and pictures.

    The maze's point p is at `origin + scale * p` on the page.
    """

    def __init__(self, figure: figures.Figure, room: Box, marks: Marks) -> None:
        self.figure, self.room, self.marks = figure, room, marks
        self.scale = marks.scale_to_fit(figure.box, room)
        self.origin = complex(*room.centre) - self.scale * complex(*figure.box.centre)

    def draw(self, *, is_solved: bool) -> Iterator[Shape]:
        """Yield the solution if it is wanted, then the walls, and then the marks at the two ends."""
        origin = self.origin.real, self.origin.imag
        if is_solved:  # The line is 40% as wide as a cell, up to 2 mm.
            solution = transformed([Outline(self.figure.solution)], self.scale, origin)
            yield ink.pen(solution, min(2, 0.4 * self.figure.pitch * self.scale), ink.GREY)
        yield Copy(self.figure.walls, origin, scale=self.scale)
        seeker, goal = self.marks.scene or ("", "")
        yield from self.draw_end(self.figure.start, seeker, is_start=True)
        yield from self.draw_end(self.figure.end, goal, is_start=False)

    def draw_end(self, end: figures.End, picture: str, *, is_start: bool) -> Iterator[Shape]:
        """Yield the marks at the start or the end. `picture` is a picture's name, or "" for none."""
        at = self.origin + self.scale * complex(*end.at)
        # A mark inside the maze covers about three quarters of its cell's width, up to a limit.
        cell_radius = self.scale * end.radius
        if end.letter:
            yield from draw_letter(end.letter, at, radius=min(4, 0.76 * cell_radius))
        elif not end.outward:  # The centre of a circular maze.
            yield from draw_picture(picture or "star", at, width=min(30, 1.45 * cell_radius))
        else:
            # The arrow takes the middle 70% of the space that is kept for it outside the wall.
            near, far = (at + share * self.marks.arrow * end.outward for share in (0.15, 0.85))
            tail, tip = (far, near) if is_start else (near, far)
            yield draw_arrow(tail, tip, width=0.1 * self.marks.arrow)
            if picture:
                centre = self.picture_centre(arrow=(tail + tip) / 2, is_start=is_start)
                yield from draw_picture(picture, centre, self.marks.picture)

    def picture_centre(self, arrow: complex, *, is_start: bool) -> complex:
        """Return the best place for the picture that goes with the arrow at this point."""
        flip = 1 if is_start else -1
        spacing = flip * (self.marks.picture + self.marks.arrow) / 2
        places = [self.slide(arrow + column * spacing, direction=flip) for column in COLUMNS]
        reach = (self.room.width - self.marks.picture) / 2 + 3  # It may overhang the room by 3 mm.
        in_room = [place for place in places if abs(place.real - self.room.centre[0]) < reach]
        return min(in_room or places, key=lambda place: round(abs(place - arrow), 3))

    def slide(self, goal: complex, direction: int) -> complex:
        """Return where a picture stops, as it moves down (1) or up (-1) towards the goal."""
        # It sets out 1.5 mm beyond the top or the bottom of the maze.
        from_centre = (self.scale * self.figure.box.height + self.marks.picture) / 2 + 1.5
        place = complex(goal.real, self.room.centre[1] - direction * from_centre)
        step = direction * SLIDE_STEP * self.marks.picture * 1j
        while direction * (goal - place).imag > 0 and self.is_clear(place + step):
            place += step
        return place

    def is_clear(self, place: complex) -> bool:
        """Whether a picture that is centred here keeps clear of the outside of the maze."""
        point = (place - self.origin) / self.scale
        gaps = (distance((point.real, point.imag), points_of(line)) for line in self.figure.outside)
        return self.scale * min(gaps) >= CLEARANCE * self.marks.picture
