"""Read a micromouse maze that is drawn in text, like this:

    +---+---+
    | S     |
    +---+   +
    | G     |
    +---+---+

Rows of *posts* (+, o or O) and horizontal walls alternate with rows of cells and vertical walls.
S marks the start, and G or E a goal. The cells may be any number of characters wide.

Micromouse is a contest for maze-solving robots, and this is the usual format of its mazes.
The input is the `Line`s that are not blank, each with its `number`, stripped `text` and `indent`.
"""

import re

from clew.maze.formats.drawn_rows import MARK, POSTS, checked_rows, usual_spacing
from clew.maze.formats.lines import Line
from clew.maze.formats.micromouse import MouseMaze
from clew.maze.grid import DOWN, RIGHT
from clew.maze.rules import SIZE

MOST_LINES = 2 * SIZE.high + 1


def is_drawn(lines: list[Line]) -> bool:
    """Return whether any of these lines looks like a row of posts."""
    return any(POSTS.match(line.text) for line in lines)


def read_drawn(lines: list[Line]) -> MouseMaze:
    """Read a drawing. Raises InputError, with the line's number, if it is malformed."""
    lines = without_titles(lines)
    if len(lines) > MOST_LINES:
        raise lines[MOST_LINES].refusal(f"at most {SIZE.high} rows of cells", "more")
    lines = [with_plain_spaces(line) for line in lines]
    spacing = usual_spacing(lines)
    rows = checked_rows(lines, spacing)
    maze = MouseMaze.empty(spacing.length // spacing.pitch, len(rows) // 2)
    # Each row of cells is followed by the row of posts that is its floor. Only the wall on the
    # right of each cell and the one below it are read, since the others belong to its neighbours.
    for row, (cells, floor) in enumerate(zip(rows[1::2], rows[2::2], strict=True)):
        for column in range(maze.size):
            left = spacing.pitch * column
            if cells.text[left + spacing.pitch] == "|":
                maze.add_wall((row, column), RIGHT)
            if floor.text[left + 1] == "-":
                maze.add_wall((row, column), DOWN)
    place_marks(maze, rows[1::2], spacing.pitch)
    maze.note = note_on_gaps(rows)
    return maze


def without_titles(lines: list[Line]) -> list[Line]:
    """Return the lines of the drawing, without any text above or below it."""
    drawn = [at for at, line in enumerate(lines) if POSTS.match(line.text) or has_side(line)]
    first, last = drawn[0], drawn[-1]
    # The line beyond a row of cells should be posts. Keep it, so that a mistake in it is reported.
    if first > 0 and has_side(lines[first]):
        first -= 1
    if has_side(lines[last]):
        last += 1
    return lines[first : last + 1]


def has_side(line: Line) -> bool:
    """Return whether a line begins or ends with a vertical wall, as a row of cells does."""
    return "|" in (line.text[0], line.text[-1])


def with_plain_spaces(line: Line) -> Line:
    """Replace unusual spaces with plain ones. Tabs are kept, since their width is unknown."""
    text, indent = (re.sub(r"[^\S\t]", " ", part) for part in (line.text, line.indent))
    return Line(line.number, text, indent)


def place_marks(maze: MouseMaze, rows: list[Line], pitch: int) -> None:
    """Set the maze's start and goals from the letters in its rows of cells."""
    goal_letters = set()
    for row, line in enumerate(rows):
        for mark in MARK.finditer(line.text):
            cell, letter = (row, mark.start() // pitch), mark[0].upper()
            if letter != "S":
                maze.goals.append(cell)
                goal_letters.add(letter)
            elif maze.start:
                raise line.refusal("one start", "a second S")
            else:
                maze.start = cell
            if len(goal_letters) > 1:
                raise line.refusal("one letter for goals", "G and E, which may mean an entrance")


def note_on_gaps(rows: list[Line]) -> str:
    """Return a note that gaps in the border were closed, or an empty string if there were none.

    The user should know, because a row that was cut short by accident also looks like a gap.
    """
    gaps = [row.number for row in (rows[0], rows[-1]) if " " in row.text]
    gaps += [row.number for row in rows[1::2] if " " in (row.text[0], row.text[-1])]
    if not gaps:
        return ""
    first, *others = sorted(gaps)
    where = f"line {first}" + (f" and {len(others)} more" if others else "")
    return f"The border is open in {where}. We close it: only letters mark the start and the end."
