"""Lays out the pages of a maze book: heading, mazes, captions and cover. Lengths are millimetres."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from clew.drawing.page import Page
from clew.drawing.paths import parse_path, transformed
from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape, Text
from clew.drawing.typeface import typeface
from clew.maze.printing.figures import BLACK, Figure, draw_figure, scale_to_fit
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.stories import Story

MARGIN, HEADING, FOOT, GAP = 13, 15, 3, 9
CAPTION = 4.2
"""The font size of a caption, before `Sheet.mark_scale`."""
NAME_LINE = 62
"""The width of the place in the heading where a child writes their name."""
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""The columns and rows of mazes, by the number of mazes on a sheet."""
STAR = "M0 -9 L1.4 -5.6 L5 -5.3 L2.2 -3 L3.1 .5 L0 -1.4 L-3.1 .5 L-2.2 -3 L-5 -5.3 L-1.4 -5.6 Z"
"""A star that stands on the baseline, in tenths of the font size."""


class Captioned(NamedTuple):
    """A maze's figure with its caption, and the number of stars that show its grade."""

    figure: Figure
    caption: str = ""
    stars: int = 0


class Sheet(NamedTuple):
    """The settings that a page is laid out with: paper size, mazes per page, and story pictures."""

    page: Page
    per_page: int
    story: Story | None = None

    @property
    def paper(self) -> Box:
        return Box(0, 0, self.page.width.to("mm"), self.page.height.to("mm"))

    @property
    def mark_scale(self) -> float:
        """The scale of captions, arrows and pictures, which are smaller on a crowded sheet."""
        return {1: 1.2, 2: 0.9, 4: 0.9}.get(self.per_page, 0.7)

    def rooms(self) -> list[Box]:
        """Return the boxes for the mazes in reading order, with space for a caption above each."""
        room, (columns, rows) = self.paper.grown(-MARGIN), GRIDS[self.per_page]
        width, height = (room.width + GAP) / columns, (room.height - HEADING - FOOT) / rows
        above = 1.4 * CAPTION * self.mark_scale
        return [
            Box(
                room.left + column * width,
                room.top + HEADING + row * height + above,
                width - GAP,
                height - above,
            )
            for row in range(rows)
            for column in range(columns)
        ]

    def cell_width(self, layout: Layout) -> float:
        """Return how wide a layout's cells are when printed on this sheet."""
        return layout.pitch * scale_to_fit(layout.box, room_on(self), self.mark_scale, self.story)

    def turned_for(self, layouts: Sequence[Layout]) -> "Sheet":
        """Return this sheet, in landscape if that makes the narrowest cells over 15% wider."""
        turned = self._replace(page=self.page.landscape)
        upright, sideways = (min(map(it.cell_width, layouts)) for it in (self, turned))
        return turned if sideways > 1.15 * upright else self

    def drawing(
        self, title: str, mazes: Sequence[Captioned], *, is_answers: bool, foot: str = ""
    ) -> Drawing:
        """Draw a page of puzzles or of answers. `foot` is the text at the bottom."""
        paper = self.paper
        shapes: list[Shape] = [*heading(paper.grown(-MARGIN), title, is_answers=is_answers)]
        for maze, room in zip(mazes, self.rooms(), strict=False):
            shapes += caption(maze, room, CAPTION * self.mark_scale)
            shapes += draw_figure(
                maze.figure, room, self.mark_scale, self.story, is_solved=is_answers
            )
        shapes += [centred(foot, paper, paper.height - MARGIN + 2, 3)] if foot else []
        return Drawing(title, paper, shapes, self.page.width)

    def cover(self, title: str, figure: Figure) -> Drawing:
        """Draw the cover: the title, a maze to try, and a line for the owner's name."""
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
            *draw_figure(figure, middle, 1.4, self.story, is_solved=False),
            centred("This book belongs to", paper, bottom - 24, 8),
        ]
        return Drawing(title, paper, shapes, self.page.width)


@cache
def room_on(sheet: Sheet) -> Box:
    """Return the box for one maze. It is cached, since the warnings ask for it many times."""
    return sheet.rooms()[0]


def centred(text: str, paper: Box, base: float, size: float) -> Text:
    """Return text centred across the paper, with its baseline at `base`."""
    return Text(text, ((paper.width - size * typeface().width(text)) / 2, base), size, BLACK)


def caption(maze: Captioned, room: Box, size: float) -> Iterator[Shape]:
    """Yield a maze's caption and stars, just above its box."""
    base = room.top - 0.2 * size
    if maze.caption:
        yield Text(maze.caption, (room.left, base), size, BLACK)
    first = room.left + size * (typeface().width(maze.caption) + 1)
    for star in range(maze.stars):
        at = first + 1.1 * size * star, base
        yield Path(transformed(parse_path(STAR), size / 10, at), fill=BLACK)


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
