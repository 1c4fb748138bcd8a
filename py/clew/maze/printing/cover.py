"""Draws the cover of a maze book. Lengths and font sizes are in millimetres.

    +==========================+
    |          Title           |
    |     [a solved maze]      |     The maze is only a decoration. It spells the child's name, or
    |   This book belongs to   |     else it looks like the book's last maze.
    |   ____________________   |
    +==========================+

`draw_cover` is the entry point.
"""

from textwrap import wrap

from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape, Text
from clew.maze.dice import Dice
from clew.maze.printing import difficulty, figures, ink, looks, names, placing, sheets
from clew.maze.printing.generating import BookMaze, generate
from clew.maze.printing.layouts.typesetting import extent

PADDING, OWNER_HEIGHT = 12, 40
"""The space inside the frame, and the height of the part at the bottom for the owner's name."""
TITLE_SIZE, TITLE_HEIGHT, LINE_HEIGHT = 24, 60, 1.15
"""The title's largest font size, the most that its lines' sizes may add up to, and their spacing."""
LARGEST_MAZE, LETTER_CELL_WIDTH = 12, 82
"""These keep the maze bold: its most cells across, and a letter's cell in thousandths of an em."""


def draw_cover(sheet: sheets.Sheet, title: str, name: str, mazes: tuple[BookMaze, ...]) -> Drawing:
    frame = sheet.paper.grown(-sheets.MARGIN)
    left, top, width, height = inside = frame.grown(-PADDING)
    # The frame is a thick line and a thin one. The line for the owner's name is also thin.
    owner_line = Outline([(x, top + height - 4) for x in (left + 15, left + width - 15)])
    shapes: list[Shape] = [ink.pen([frame.outline], thickness=1.2)]
    shapes.append(Path([frame.grown(-2.5).outline, owner_line], stroke=ink.BLACK, width=0.3))

    title_lines, title_height = draw_title(title, inside)
    shapes += title_lines

    # The maze fills what is left. Its arrows and pictures have the size that suits the first puzzle.
    room = Box(left, top + title_height, width, height - title_height - OWNER_HEIGHT)
    marks = sheet._replace(per_page=1).marks(difficulty.grade_of_size(mazes[0].size))
    shapes += placing.Placement(decorative_maze(name, mazes), room, marks).draw(is_solved=True)
    shapes.append(ink.centred("This book belongs to", frame, y=top + height - 24, size=8))
    return Drawing(title, sheet.paper, shapes, sheet.page.width)


def draw_title(title: str, box: Box) -> tuple[list[Text], float]:
    """Return the title's lines, as large as fits at the top of the box, and their total height."""
    lines = wrap(title, width=max(16, len(title) // 3 + 4))  # About three lines at most.
    largest = min(TITLE_SIZE, TITLE_HEIGHT / max(1, len(lines)))
    size = min((ink.size_to_fit(line, box.width, largest) for line in lines), default=largest)
    baselines = (box.top + size * (LINE_HEIGHT * number + 1) for number in range(len(lines)))
    texts = [ink.centred(line, box, y, size) for line, y in zip(lines, baselines, strict=True)]
    return texts, size * (LINE_HEIGHT * len(lines) + 0.3)  # With room for descenders.


def decorative_maze(name: str, mazes: tuple[BookMaze, ...]) -> figures.Figure:
    look = look_of_name(name) if name else mazes[-1].look
    entry = generate(look, min(mazes[-1].size, LARGEST_MAZE), Dice(len(mazes)), is_puzzle=False)
    return figures.figure_of(entry.maze, name="maze0")


def look_of_name(name: str) -> looks.Look:
    """Return the name on the rows that make it largest in a square, with a penalty of 15% a row."""

    def cost(rows: tuple[str, ...]) -> float:
        box = extent(rows, names.WIDEST_CELL)
        return max(box.width, box.height) * 1.15 ** len(rows)

    return looks.Look(rows=min(names.ways_to_set(name), key=cost), cell_width=LETTER_CELL_WIDTH)
