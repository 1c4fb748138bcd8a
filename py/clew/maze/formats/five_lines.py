"""The challenge's text: five lines for a maze. A solver's view begins with the same five."""

import re

from clew.errors import InputError, quoted
from clew.maze.formats.lines import Line
from clew.maze.grid import Cell
from clew.maze.rules import SIZE, Maze
from clew.words import counted

PARTS = (
    "the size",
    "the start",
    "the end",
    "the horizontal walls",
    "the vertical walls",
    "the solver's cell",
    "the solver's choices",
)
CELL = re.compile(r"[(\[]?\s{0,9}([0-9]{1,9})(?:\s{0,9},\s{0,9}|\s+)([0-9]{1,9})\s{0,9}[)\]]?")


def find_five(lines: list[Line]) -> int | None:
    """Where the five lines begin: at one that is followed by just two cells."""
    return next((at for at in range(len(lines)) if is_before_two_cells(lines[at : at + 4])), None)


def is_before_two_cells(lines: list[Line]) -> bool:
    are_cells = [cell_in(line.text) is not None for line in lines]
    return are_cells in ([False, True, True], [False, True, True, False])


def begins_as_five(lines: list[Line]) -> bool:
    """Whether these may be the five lines, cut short or with a mistake in the first three."""
    if not lines or re.fullmatch(r"[+-]?\d{1,4}", lines[0].text):
        return True
    return len(lines) <= 5 and any(cell_in(line.text) for line in lines[:3])


def read_maze(lines: list[Line]) -> Maze:
    maze = Maze(*read_five(lines, "01"))
    if len(lines) > 5:
        raise lines[5].refusal("nothing after the five lines", quoted(lines[5].text))
    return maze


def read_five(lines: list[Line], marks: str) -> tuple[int, Cell, Cell, str, str]:
    size = read_size(part(lines, 0))
    start, end = (read_cell(part(lines, at), PARTS[at], size) for at in (1, 2))
    horizontal, vertical = (read_walls(part(lines, at), PARTS[at], size, marks) for at in (3, 4))
    return size, start, end, horizontal, vertical


def part(lines: list[Line], at: int) -> Line:
    if at >= len(lines):
        following = Line(lines[-1].number + 1 if lines else 1, "")
        raise following.refusal(PARTS[at], "the end of the text")
    return lines[at]


def read_size(line: Line) -> int:
    try:
        return SIZE.read(line.text)
    except InputError:
        raise line.refusal(f"the size, {SIZE.range}", quoted(line.text)) from None


def cell_in(text: str) -> Cell | None:
    """The cell that this text is: `4 2`, `4,2` or `(4, 2)`."""
    found = CELL.fullmatch(text.strip())
    return (int(found[1]), int(found[2])) if found else None


def read_cell(line: Line, name: str, size: int) -> Cell:
    cell = cell_in(line.text)
    if cell is None or max(cell) >= size:
        raise line.refusal(f"{name}, as a row and a column from 0 to {size - 1}", quoted(line.text))
    return cell


def read_walls(line: Line, name: str, size: int, marks: str) -> str:
    expected = f"{name}, {size * (size - 1):,} characters, each {' or '.join(marks)}"
    if stray := re.search(f"[^{marks}]", line.text):
        raise line.refusal(expected, f"{quoted(stray[0])} at character {stray.start() + 1:,}")
    if len(line.text) != size * (size - 1):
        raise line.refusal(expected, counted(len(line.text), "character"))
    return line.text
