"""Draws the cover of a maze book. Lengths and font sizes are in millimetres.

    +==========================+
    |          Title           |
    |     [a solved maze]      |     The maze is only a decoration. It spells the child's name, or
    |   This book belongs to   |     else it looks like the book's last maze.
    |   ____________________   |
    +==========================+

A book has a cover only if the user asks for one.
"""

from textwrap import wrap

from clew.drawing.shapes import Box, Drawing, Outline, Path, Shape
from clew.maze.dice import Dice
from clew.maze.printing import difficulty, figures, generating, ink, looks, names, placing, sheets
from clew.maze.printing.layouts.typesetting import extent

PADDING, OWNER_HEIGHT = 12, 40
"""The space inside the frame, and the height of the part at the bottom for the owner's name."""
TITLE_SIZE, TITLE_HEIGHT, LINE_HEIGHT = 24, 60, 1.15
"""The title's largest font size, the most that its lines' sizes may add up to, and their spacing."""
LARGEST_MAZE, LETTER_CELL_WIDTH = 12, 82


def draw_cover(
    sheet: sheets.Sheet, title: str, name: str, mazes: tuple[generating.BookMaze, ...]
) -> Drawing:
    frame = sheet.paper.grown(-sheets.MARGIN)
    left, top, width, height = frame.grown(-PADDING)
    owner_line = Outline([(x, top + height - 4) for x in (left + 15, left + width - 15)])
    shapes: list[Shape] = [ink.pen([frame.outline], thickness=1.2)]
    shapes.append(Path([frame.grown(-2.5).outline, owner_line], stroke=ink.BLACK, width=0.3))

    lines = wrap(title, width=max(16, len(title) // 3 + 4))  # About three lines at most.
    largest = min(TITLE_SIZE, TITLE_HEIGHT / max(1, len(lines)))
    size = min((ink.size_to_fit(line, width, largest) for line in lines), default=largest)
    for number, line in enumerate(lines):
        shapes.append(ink.centred(line, frame, top + size * (LINE_HEIGHT * number + 1), size))
    title_height = size * (LINE_HEIGHT * len(lines) + 0.3)  # With room for descenders.

    look = look_of_name(name) if name else mazes[-1].look
    maze_size = min(mazes[-1].size, LARGEST_MAZE)
    entry = generating.generate(look, maze_size, Dice(len(mazes)), is_puzzle=False)
    figure = figures.figure_of(entry.maze, "maze0")
    room = Box(left, top + title_height, width, height - title_height - OWNER_HEIGHT)
    marks = sheet._replace(per_page=1).marks(difficulty.grade_of_size(mazes[0].size))
    shapes += placing.Placement(figure, room, marks).draw(is_solved=True)
    shapes.append(ink.centred("This book belongs to", frame, y=top + height - 24, size=8))
    return Drawing(title, sheet.paper, shapes, sheet.page.width)


def look_of_name(name: str) -> looks.Look:
    """Return the name on the rows that make it largest in a square, with a penalty of 15% a row."""

    def cost(rows: tuple[str, ...]) -> float:
        box = extent(rows, names.WIDEST_CELL)
        return max(box.width, box.height) * 1.15 ** len(rows)

    return looks.Look(rows=min(names.ways_to_set(name), key=cost), cell_width=LETTER_CELL_WIDTH)
