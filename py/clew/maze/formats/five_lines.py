"""Read Clew's own maze format, which comes from the original Code Golf challenge.

It has five lines: the size, the start, the end, the horizontal walls and the vertical walls.

    2
    0 0
    1 1
    10
    00

`Maze` describes the strings of walls. A solver's view (`view_text.py`) begins with the same lines.
"""

import re

from clew.errors import InputError, quoted
from clew.maze.formats.lines import Line, ended_early
from clew.maze.grid import Cell
from clew.maze.rules import SIZE, Maze
from clew.words import counted

NAMES = "the size", "the start", "the end", "the horizontal walls", "the vertical walls"
"""What each line holds, for error messages."""
CELL = re.compile(r"[(\[]?\s{0,9}([0-9]{1,9})(?:\s{0,9},\s{0,9}|\s+)([0-9]{1,9})\s{0,9}[)\]]?")


def find_five_lines(lines: list[Line]) -> int | None:
    """Return the index of the first line that is followed by exactly two cells, if any is.

    That is the size. Any lines before it are a title, or other text that was pasted with the maze.
    """
    return next((at for at in range(len(lines)) if is_before_two_cells(lines[at : at + 4])), None)


def is_before_two_cells(lines: list[Line]) -> bool:
    are_cells = [cell_in(line.text) is not None for line in lines]
    return are_cells in ([False, True, True], [False, True, True, False])


def resembles_five_lines(lines: list[Line]) -> bool:
    """Return whether this may be the five lines, cut short or with a mistake in the first three."""
    if not lines or re.fullmatch(r"[+-]?\d{1,4}", lines[0].text):
        return True
    return len(lines) <= 5 and any(cell_in(line.text) for line in lines[:3])


def read_maze(lines: list[Line]) -> Maze:
    """Read exactly five lines. Raises InputError, with the line's number, if they are malformed."""
    maze = Maze(*read_five(lines, "01"))
    if len(lines) > 5:
        raise lines[5].refusal("nothing after the five lines", quoted(lines[5].text))
    return maze


def read_five(lines: list[Line], allowed: str) -> tuple[int, Cell, Cell, str, str]:
    """Return the five values. `allowed` is the characters that a string of walls may contain."""
    size = read_size(line_at(lines, 0, NAMES[0]))
    start, end = (read_cell(line_at(lines, at, NAMES[at]), NAMES[at], size) for at in (1, 2))
    horizontal = read_walls(line_at(lines, 3, NAMES[3]), NAMES[3], size, allowed)
    vertical = read_walls(line_at(lines, 4, NAMES[4]), NAMES[4], size, allowed)
    return size, start, end, horizontal, vertical


def line_at(lines: list[Line], at: int, name: str) -> Line:
    """Return the line at an index, or raise an InputError that says what is missing."""
    if at >= len(lines):
        raise ended_early(lines, name)
    return lines[at]


def read_size(line: Line) -> int:
    try:
        return SIZE.read(line.text)
    except InputError:
        raise line.refusal(f"the size, {SIZE.range}", quoted(line.text)) from None


def cell_in(text: str) -> Cell | None:
    """Parse a cell written as `4 2`, `4,2` or `(4, 2)`. Return None for any other text."""
    found = CELL.fullmatch(text.strip())
    return (int(found[1]), int(found[2])) if found else None


def read_cell(line: Line, name: str, size: int) -> Cell:
    cell = cell_in(line.text)
    if cell is None or max(cell) >= size:
        raise line.refusal(f"{name}, as a row and a column from 0 to {size - 1}", quoted(line.text))
    return cell


def read_walls(line: Line, name: str, size: int, allowed: str) -> str:
    expected = f"{name}, {size * (size - 1):,} characters, each {' or '.join(allowed)}"
    if stray := re.search(f"[^{allowed}]", line.text):
        raise line.refusal(expected, f"{quoted(stray[0])} at character {stray.start() + 1:,}")
    if len(line.text) != size * (size - 1):
        raise line.refusal(expected, counted(len(line.text), "character"))
    return line.text
