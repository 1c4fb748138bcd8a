"""A `Sheet`: the settings of a page of mazes, and the room that they leave for each maze.

    +--------------------------+     Lengths are in millimetres. MARGIN is left all round.
    |  HEADING                 |
    |  caption      caption    |     A *room* is the box that one maze must fit in, together with
    |  [room]  GAP  [room]     |     its `Marks`, which are the arrows or pictures at its ends.
    |  ROW_GAP                 |
    |  caption      caption    |     A `Grade` is a band of difficulty, with the age that it suits
    |  [room]       [room]     |     and the narrowest passage for a pencil at that age.
    |  FOOTER                  |
    +--------------------------+

`pages.py` does the drawing.
"""

from typing import NamedTuple

from clew.drawing.page import Page
from clew.drawing.shapes import Box
from clew.maze.printing import difficulty, stories
from clew.maze.printing.marks import Marks

MARGIN, HEADING, FOOTER, GAP, ROW_GAP = 13, 15, 3, 9, 5
CAPTION, ARROW, PICTURE = 4.2, 6, 13
"""The sizes of a caption's font, an arrow and a story's picture, before `Sheet.mark_scale`."""
LINE_HEIGHT = 1.4
LARGER_FOR_AGE = {3: 1.8, 5: 1.35}
"""How many times larger the arrows and pictures are, by the youngest age of the grade."""
COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""By the number of mazes on a sheet."""


class Fit(NamedTuple):
    """How a maze comes out on a sheet."""

    narrowest: float
    """The printed width of its narrowest passage."""
    is_wide_enough: bool
    is_turned: bool


class Sheet(NamedTuple):
    """The paper's size, the number of mazes on it, and the story whose pictures mark their ends."""

    page: Page
    per_page: int
    story: str = "none"

    @property
    def paper(self) -> Box:
        return Box(0, 0, self.page.width.to("mm"), self.page.height.to("mm"))

    @property
    def mark_scale(self) -> float:
        """The scale of captions, arrows and pictures, which are smaller on a crowded sheet."""
        return {1: 1.2, 2: 0.9, 4: 0.9}.get(self.per_page, 0.7)

    def marks(self, grade: difficulty.Grade, maze_number: int = 1) -> Marks:
        scale = LARGER_FOR_AGE.get(grade.age, 1) * self.mark_scale
        return Marks(ARROW * scale, PICTURE * scale, stories.scene_of(self.story, maze_number))

    def room(self, position: int = 0) -> Box:
        """Return the room of the maze at this position, in reading order. All are the same size."""
        inside = self.paper.grown(-MARGIN)
        columns, rows = COLUMNS_AND_ROWS[self.per_page]
        column_step = (inside.width + GAP) / columns
        row_step = (inside.height - HEADING - FOOTER + ROW_GAP) / rows
        caption = LINE_HEIGHT * CAPTION * self.mark_scale
        left = inside.left + position % columns * column_step
        top = inside.top + HEADING + position // columns * row_step + caption
        return Box(left, top, column_step - GAP, row_step - caption - ROW_GAP)

    def fit(self, box: Box, narrowest: float, grade: difficulty.Grade) -> Fit:
        """Fit a maze, given its box and its narrowest passage in its own units.

        It is turned if it has a page to itself, is too narrow upright, and gains over 10% by it.
        """
        room, marks = self.room(), self.marks(grade)
        upright = narrowest * marks.scale_to_fit(box, room)
        sideways = narrowest * marks.scale_to_fit(box, turned(room))
        is_turned = self.per_page == 1 and upright < grade.narrowest and sideways > 1.1 * upright
        printed = round(sideways if is_turned else upright, 6)
        return Fit(printed, printed >= grade.narrowest, is_turned)


def turned(room: Box) -> Box:
    """Return a room on its side, centred on the origin, and 4 mm smaller to clear the caption."""
    return Box(-room.height / 2, -room.width / 2, room.height, room.width).grown(-4)
