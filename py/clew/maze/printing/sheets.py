"""Lays out the pages of a maze book: heading, mazes, captions and cover. Lengths are millimetres.

A `Figure` is a maze that is ready to draw, and a *room* is the box on the page that it must fit in.
`Marks` are the arrows or pictures at its two ends, and a *story* chooses those pictures. A *grade*
is a band of difficulty, such as "Easy", which has an age and a least width of passage.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.drawing.paths import parse_path, transformed
from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Shape, Symbol, Text
from clew.drawing.typeface import typeface
from clew.maze.printing.difficulty import GRADES, Grade
from clew.maze.printing.figures import BLACK, GREY, WHITE, Figure, Marks, draw_figure, scale_to_fit
from clew.maze.printing.stories import scene_of

MARGIN, HEADING, FOOT = 13, 15, 3
GAP, ROW_GAP = 9, 5
CAPTION, ARROW, PICTURE = 4.2, 6, 13
"""The sizes of a caption's font, an arrow and a story's picture, before `Sheet.mark_scale`."""
LARGER_FOR_AGE = {3: 1.8, 5: 1.35}
"""How many times larger the arrows and pictures are, by the youngest age of the grade."""
NAME_LINE = 62
"""The width of the place in the heading where a child writes their name."""
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""The columns and rows of mazes, by the number of mazes on a sheet."""
STAR = "M0 -9 L1.4 -5.6 L5 -5.3 L2.2 -3 L3.1 .5 L0 -1.4 L-3.1 .5 L-2.2 -3 L-5 -5.3 L-1.4 -5.6 Z"
"""A star that stands on the baseline, in tenths of the font size."""


class Captioned(NamedTuple):
    """A maze's figure, with its caption and all else that decides how it is drawn."""

    figure: Figure
    caption: str = ""
    stars: int = 0
    number: int = 1
    """Its number in the book, which chooses the scene of the story."""
    grade: Grade = GRADES["medium"]
    """The grade that was asked for, which chooses the size of the pictures."""
    is_turned: bool = False


class Sheet(NamedTuple):
    """The settings that a page is laid out with: paper size, mazes per page, and story."""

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

    def marks(self, grade: Grade, number: int = 1) -> Marks:
        scale = LARGER_FOR_AGE.get(grade.age, 1) * self.mark_scale
        return Marks(ARROW * scale, PICTURE * scale, scene_of(self.story, number))

    def fit(self, box: Box, narrowest: float, grade: Grade) -> tuple[float, bool]:
        """Return how wide a maze's narrowest passage is when printed, and whether the maze is turned.

        It is turned if it has a page to itself, is too narrow upright, and gains over 10% by it.
        """
        room, marks = rooms(self)[0], self.marks(grade)
        upright = narrowest * scale_to_fit(box, room, marks)
        sideways = narrowest * scale_to_fit(box, turned(room), marks)
        is_turned = self.per_page == 1 and upright < grade.narrowest and sideways > 1.1 * upright
        return round(sideways if is_turned else upright, 6), is_turned

    def drawing(
        self, title: str, mazes: Sequence[Captioned], *, is_answers: bool, foot: str = ""
    ) -> Drawing:
        """Draw a page of puzzles or of answers. `foot` is the text at the bottom."""
        paper, size = self.paper, CAPTION * self.mark_scale
        shapes: list[Shape] = [*heading(paper.grown(-MARGIN), title, is_answers=is_answers)]
        for maze, room in zip(mazes, rooms(self), strict=False):
            marks = self.marks(maze.grade, maze.number)
            shapes += caption(maze, marks.scene.line if marks.scene else "", room, size)
            if room.top > rooms(self)[0].top:  # A rule keeps it apart from the maze above.
                y = room.top - 1.4 * size - ROW_GAP / 3
                rule = Outline([(room.left, y), (room.left + room.width, y)])
                shapes.append(Path([rule], stroke=GREY, width=0.25))
            if maze.is_turned:
                drawn = [*draw_figure(maze.figure, turned(room), marks, is_solved=is_answers)]
                symbol = Symbol(f"turned{maze.number}", drawn, turned(room).grown(MARGIN))
                shapes.append(Copy(symbol, room.centre, turn=90))
            else:
                shapes += draw_figure(maze.figure, room, marks, is_solved=is_answers)
        if not mazes:
            shapes.append(centred("Draw your own maze here", paper, rooms(self)[0].top + 5, 6))
        shapes += [centred(foot, paper, paper.height - MARGIN + 2.5, 3)] if foot else []
        return Drawing(title, paper, shapes, self.page.width)

    def worksheet(self, maze: Captioned) -> Drawing:
        """Draw one maze with no page around it, upright and at the size that it has on this sheet."""
        box, marks = maze.figure.box, self.marks(maze.grade, maze.number)
        room = turned(rooms(self)[0]) if maze.is_turned else rooms(self)[0]
        height = box.height * scale_to_fit(box, room, marks) + 2 * marks.margin
        width = min(room.width, box.width * scale_to_fit(box, room, marks) + 2 * marks.picture)
        room = Box(0, 0, width, height)
        shapes = [*draw_figure(maze.figure, room, marks, is_solved=False)]
        paper = room.grown(marks.arrow + 1)
        return Drawing(maze.caption, paper, shapes, Length(paper.width, "mm")).on_paper(WHITE)

    def cover(self, title: str, figure: Figure, grade: Grade) -> Drawing:
        """Draw the cover: the title, a solved maze as decoration, and a line for the owner's name."""
        paper, font = self.paper, typeface()
        frame = paper.grown(-MARGIN)
        room = frame.grown(-12)
        lines = wrap(title, max(16, len(title) // 3 + 4))
        size = min([24, 60 / max(1, len(lines)), *(room.width / font.width(it) for it in lines)])
        top, bottom = room.top + size * (1.15 * len(lines) + 0.3), room.top + room.height
        line = Outline([(room.left + 15, bottom - 4), (room.left + room.width - 15, bottom - 4)])
        middle = Box(room.left, top, room.width, bottom - 40 - top)
        shapes: list[Shape] = [
            Path([frame.outline], stroke=BLACK, width=1.2, rounded=True),
            Path([frame.grown(-2.5).outline, line], stroke=BLACK, width=0.3),
            *(
                centred(text, paper, room.top + size * (1.15 * at + 1), size)
                for at, text in enumerate(lines)
            ),
            *draw_figure(figure, middle, self._replace(per_page=1).marks(grade), is_solved=True),
            centred("This book belongs to", paper, bottom - 24, 8),
        ]
        return Drawing(title, paper, shapes, self.page.width)


@cache
def rooms(sheet: Sheet) -> list[Box]:
    """Return the boxes for the mazes in reading order, with space for a caption above each."""
    room, (columns, rows) = sheet.paper.grown(-MARGIN), GRIDS[sheet.per_page]
    width, height = (room.width + GAP) / columns, (room.height - HEADING - FOOT + ROW_GAP) / rows
    above = 1.4 * CAPTION * sheet.mark_scale
    lefts = [room.left + column * width for column in range(columns)]
    tops = [room.top + HEADING + row * height + above for row in range(rows)]
    return [Box(left, top, width - GAP, height - above - ROW_GAP) for top in tops for left in lefts]


def turned(room: Box) -> Box:
    """Return a room on its side, centred on the origin, and short enough to clear the caption."""
    return Box(-room.height / 2, -room.width / 2, room.height, room.width).grown(-4)


def centred(text: str, paper: Box, base: float, size: float) -> Text:
    """Return text centred across the paper, with its baseline at `base`."""
    return Text(text, ((paper.width - size * typeface().width(text)) / 2, base), size, BLACK)


def caption(maze: Captioned, line: str, room: Box, size: float) -> Iterator[Shape]:
    """Yield a maze's caption, its stars and its story's line, just above its box."""
    base = room.top - 0.2 * size
    if maze.caption:
        yield Text(maze.caption, (room.left, base), size, BLACK)
    first = room.left + size * (typeface().width(maze.caption) + 1)
    for star in range(maze.stars):
        at = first + 1.1 * size * star, base
        yield Path(transformed(parse_path(STAR), size / 10, at), fill=BLACK)
    if line:
        right, width = room.left + room.width, typeface().width(line)
        size = min(1.25 * size, (right - first - 1.1 * size * maze.stars) / width)
        yield Text(line, (right - size * width, base), size, BLACK)


def heading(room: Box, title: str, *, is_answers: bool) -> Iterator[Shape]:
    """Yield the title, as large as fits, and then a line for a name or the word "Answers"."""
    font, base, right = typeface(), room.top + 7, room.left + room.width
    beside_name = room.width - NAME_LINE - GAP
    is_long = 5 * font.width(title) > beside_name  # A long title gets a line to itself.
    size = min(5, room.width / font.width(title)) if is_long else 8
    if title and not is_long:
        size = min(size, beside_name / font.width(title))
    yield Text(title, (room.left, base - 4 if is_long else base), size, BLACK)
    base += 4 if is_long else 0
    if is_answers:
        yield Text("Answers", (right - 5 * font.width("Answers"), base), 5, BLACK)
    else:
        yield Text("Name", (right - NAME_LINE, base), 3.8, BLACK)
        line = Outline([(right - NAME_LINE + 11, base + 0.5), (right, base + 0.5)])
        yield Path([line], stroke=BLACK, width=0.2)
