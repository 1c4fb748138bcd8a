"""Draws a page of captioned mazes, or one maze as a worksheet. Lengths are in millimetres.

A `Sheet` gives each maze's *room*: the box that it must fit in, just below its caption.

    Maze 3  * *        Help the mouse find the cheese
    [ room                                          ]
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clew.drawing import paths, typeface
from clew.drawing.length import Length
from clew.drawing.shapes import Box, Copy, Drawing, Path, Shape, Symbol
from clew.maze.printing import difficulty, figures, heading, ink, placing
from clew.maze.printing.sheets import CAPTION, LINE_HEIGHT, MARGIN, ROW_GAP, Sheet, turned

STAR = "M0 -9 L1.4 -5.6 L5 -5.3 L2.2 -3 L3.1 .5 L0 -1.4 L-3.1 .5 L-2.2 -3 L-5 -5.3 L-1.4 -5.6 Z"
"""A star that stands on the baseline, in tenths of the font size."""
PNG_DPI = 300


class Captioned(NamedTuple):
    """A maze that is ready to draw, with its caption."""

    figure: figures.Figure
    caption: str = ""
    stars: int = 0
    number: int = 1
    """Its number in the book, which chooses the scene of the story."""
    grade: difficulty.Grade = difficulty.GRADES["medium"]
    """This chooses the size of its marks, which are the arrows or pictures at its ends."""
    is_turned: bool = False


def draw_page(
    sheet: Sheet, title: str, mazes: Sequence[Captioned], *, is_answers: bool, footer: str = ""
) -> Drawing:
    """Draw a page of puzzles or of answers. A page with no mazes invites the child to draw one."""
    paper = sheet.paper
    shapes = heading.draw_heading(paper.grown(-MARGIN), title, is_answers=is_answers)
    for position, maze in enumerate(mazes):
        shapes += draw_caption(sheet, sheet.room(position), maze)
        shapes += draw_maze(sheet, sheet.room(position), maze, is_solved=is_answers)
    if not mazes:
        shapes.append(ink.centred("Draw your own maze here", paper, sheet.room().top + 5, size=6))
    if footer:
        shapes.append(ink.centred(footer, paper, paper.height - MARGIN + 2.5, size=3))
    return Drawing(title, paper, shapes, sheet.page.width)


def draw_caption(sheet: Sheet, room: Box, maze: Captioned) -> Iterator[Shape]:
    """Yield a maze's caption, its stars and its story's line, and a rule if it is below another."""
    size = CAPTION * sheet.mark_scale
    baseline, right = room.top - size / 5, room.left + room.width
    if maze.caption:
        yield ink.text(maze.caption, room.left, baseline, size)
    x = room.left + size * (typeface.typeface().width(maze.caption) + 1)
    for _ in range(maze.stars):
        yield Path(paths.transformed(paths.parse_path(STAR), size / 10, (x, baseline)), ink.BLACK)
        x += 1.1 * size
    if scene := sheet.marks(maze.grade, maze.number).scene:
        sentence = f"Help the {scene.seeker} find the {scene.goal}"
        story_size = ink.size_to_fit(sentence, right - x, largest=1.25 * size)
        yield ink.text(sentence, right, baseline, story_size, ink.RIGHT)
    if room.top > sheet.room().top:
        y = room.top - LINE_HEIGHT * size - ROW_GAP / 3
        yield ink.rule(room.left, right, y, thickness=0.25, colour=ink.GREY)


def draw_maze(sheet: Sheet, room: Box, maze: Captioned, *, is_solved: bool) -> list[Shape]:
    """Draw a maze in its room. A turned one is drawn around the origin, and then rotated."""
    marks = sheet.marks(maze.grade, maze.number)
    if not maze.is_turned:
        return [*placing.Placement(maze.figure, room, marks).draw(is_solved=is_solved)]
    shapes = [*placing.Placement(maze.figure, turned(room), marks).draw(is_solved=is_solved)]
    symbol = Symbol(f"turned{maze.number}", shapes, turned(room).grown(MARGIN))
    return [Copy(symbol, room.centre, turn=90)]


def draw_worksheet(sheet: Sheet, maze: Captioned) -> Drawing:
    """Draw one maze with no page around it, upright and at the size that it has on this sheet."""
    box, marks = maze.figure.box, sheet.marks(maze.grade, maze.number)
    room = turned(sheet.room()) if maze.is_turned else sheet.room()
    scale = marks.scale_to_fit(box, room)
    width = min(room.width, box.width * scale + 2 * marks.picture)
    tight_room = Box(0, 0, width, box.height * scale + 2 * marks.margin)
    shapes = [*placing.Placement(maze.figure, tight_room, marks).draw(is_solved=False)]
    paper = tight_room.grown(marks.arrow + 1)
    return Drawing(maze.caption, paper, shapes, Length(paper.width, "mm")).on_paper(ink.WHITE)


def in_pixels(drawing: Drawing) -> Drawing:
    """Return a worksheet with the width in pixels that its PNG should have."""
    return replace(drawing, width=Length(round(drawing.size[0].to("in") * PNG_DPI), "px"))
