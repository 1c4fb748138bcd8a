"""Sheets of paper, in black and grey. All lengths here are millimetres."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from clew.drawing.page import Page
from clew.drawing.paths import moved, outlines_in
from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape, Text
from clew.drawing.typeface import typeface
from clew.maze.printing.figures import BLACK, Figure, fitted, placed
from clew.maze.printing.layouts.layout import Layout
from clew.maze.printing.stories import Story

MARGIN, HEADING, FOOT, GAP = 13, 15, 3, 9
CAPTION = 4.2
NAME_LINE = 62
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
"""Columns and rows, by the number of mazes on a sheet."""
STAR = "M0 -9 L1.4 -5.6 L5 -5.3 L2.2 -3 L3.1 .5 L0 -1.4 L-3.1 .5 L-2.2 -3 L-5 -5.3 L-1.4 -5.6 Z"
"""On a baseline, in tenths of the text's size."""


class Captioned(NamedTuple):
    figure: Figure
    caption: str = ""
    stars: int = 0


class Sheet(NamedTuple):
    page: Page
    per_page: int
    story: Story | None = None

    @property
    def paper(self) -> Box:
        return Box(0, 0, self.page.width.to("mm"), self.page.height.to("mm"))

    @property
    def shrunk(self) -> float:
        """Captions, arrows and pictures are smaller on a crowded sheet."""
        return {1: 1.2, 2: 0.9, 4: 0.9}.get(self.per_page, 0.7)

    def rooms(self) -> list[Box]:
        """Where the mazes go, in the order of reading. A caption stands above each."""
        room, (columns, rows) = self.paper.grown(-MARGIN), GRIDS[self.per_page]
        width, height = (room.width + GAP) / columns, (room.height - HEADING - FOOT) / rows
        above = 1.4 * CAPTION * self.shrunk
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
        return layout.pitch * fitted(layout.box, room_on(self), self.shrunk, self.story)

    def turned_for(self, layouts: Sequence[Layout]) -> "Sheet":
        """On its side, if that makes the narrowest cells clearly wider."""
        turned = self._replace(page=self.page.landscape)
        upright, sideways = (min(map(it.cell_width, layouts)) for it in (self, turned))
        return turned if sideways > 1.15 * upright else self

    def drawing(
        self, title: str, mazes: Sequence[Captioned], *, key: bool, foot: str = ""
    ) -> Drawing:
        paper = self.paper
        shapes: list[Shape] = [*heading(paper.grown(-MARGIN), title, key=key)]
        for maze, room in zip(mazes, self.rooms(), strict=False):
            shapes += caption(maze, room, CAPTION * self.shrunk)
            shapes += placed(maze.figure, room, self.shrunk, self.story, is_solved=key)
        shapes += [centred(foot, paper, paper.height - MARGIN + 2, 3)] if foot else []
        return Drawing(title, paper, shapes, self.page.width)

    def cover(self, title: str, figure: Figure) -> Drawing:
        """The title, a maze to try, and a line for the owner's name."""
        paper, face = self.paper, typeface()
        frame = paper.grown(-MARGIN)
        room = frame.grown(-12)
        lines = wrap(title, max(16, len(title) // 3 + 4))
        size = min([24, 60 / max(1, len(lines)), *(room.width / face.width(it) for it in lines)])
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
            *placed(figure, middle, 1.4, self.story, is_solved=False),
            centred("This book belongs to", paper, bottom - 24, 8),
        ]
        return Drawing(title, paper, shapes, self.page.width)


@cache
def room_on(sheet: Sheet) -> Box:
    return sheet.rooms()[0]


def centred(text: str, paper: Box, base: float, size: float) -> Text:
    return Text(text, ((paper.width - size * typeface().width(text)) / 2, base), size, BLACK)


def caption(maze: Captioned, room: Box, size: float) -> Iterator[Shape]:
    base = room.top - 0.2 * size
    if maze.caption:
        yield Text(maze.caption, (room.left, base), size, BLACK)
    first = room.left + size * (typeface().width(maze.caption) + 1)
    for star in range(maze.stars):
        yield Path(
            moved(outlines_in(STAR), size / 10, (first + 1.1 * size * star, base)), fill=BLACK
        )


def heading(room: Box, title: str, *, key: bool) -> Iterator[Shape]:
    """The title, as large as fits, and then a line for a name or the word Answers."""
    face, base, right = typeface(), room.top + 7, room.left + room.width
    beside_name = room.width - NAME_LINE - GAP
    is_long = 5 * face.width(title) > beside_name  # Then it has a line to itself.
    size = min(5, room.width / face.width(title)) if is_long else 8
    if title and not is_long:
        size = min(size, beside_name / face.width(title))
    yield Text(title, (room.left, base - 4 if is_long else base), size, BLACK)
    base += 4 if is_long else 0
    if key:
        yield Text("Answers", (right - 5 * face.width("Answers"), base), 5, BLACK)
    else:
        yield Text("Name", (right - NAME_LINE, base), 3.8, BLACK)
        line = Outline([(right - NAME_LINE + 11, base + 0.5), (right, base + 0.5)])
        yield Path([line], stroke=BLACK, width=0.2)
