"""Read a micromouse maze that is a table of numbers, with one line for each cell.

A line has the cell's X and Y, counted from the bottom left, and then 1 or 0 for each of its north,
east, south and west walls. Spaces, commas or semicolons separate them. An optional header may give
the columns in another order.

    X,Y,N,E,S,W
    0,0,0,1,1,1     The bottom left cell is open only to the north.
"""

import re
from itertools import takewhile

from clew.errors import quoted
from clew.maze.formats.lines import Line, ended_early
from clew.maze.formats.micromouse import MouseMaze, from_cells

COLUMNS = ("x", "y", "n north up top", "e east right", "s south down bottom", "w west left")
"""The names that a header may give each column, in the columns' usual order."""
COLUMN_BY_NAME = {name: at for at, names in enumerate(COLUMNS) for name in names.split()}
USUAL_ORDER = list(range(len(COLUMNS)))
WALLS = 4
"""The number of columns that are walls."""
LONGEST_HEADER = 200
EXPECTED = "X, Y and four walls of 0 or 1"
# A whole number as a spreadsheet may save it: 7, 7.0 or "7". A row is six of those.
NUMBER = r'"?([0-9]{1,3})(?:\.0+)?"?'
ROW = re.compile(r"(?:\s*[,;]\s*|\s+)".join([NUMBER] * len(COLUMNS)) + r"[\s,;]*")


def is_numbers(lines: list[Line]) -> bool:
    """Return whether any of these lines looks like a row or the header of such a table."""
    return any(is_cell(line) or names_all_columns(line) for line in lines)


def is_cell(line: Line) -> bool:
    found = ROW.fullmatch(line.text)
    return found is not None and sum(it in ("0", "1") for it in found.groups()) >= WALLS


def names_all_columns(line: Line) -> bool:
    return sorted(columns_in(line)) == USUAL_ORDER


def columns_in(header: Line) -> list[int]:
    """Return the index in COLUMNS of each column that a line names, in the line's order."""
    # Reduce a name such as "has_north_wall" or "CellX" to "north" or "x".
    names = (re.sub(r"wall|cell|has|[\W_]", "", field.lower()) for field in fields(header))
    return [COLUMN_BY_NAME[name] for name in names if name in COLUMN_BY_NAME]


def fields(line: Line) -> list[str]:
    return re.findall(r'[^\s,;"#]+', line.text[:LONGEST_HEADER])


def has_content(line: Line) -> bool:
    """Return false for a spreadsheet's empty row, which is written as separators alone."""
    return not re.fullmatch(r"[\s,;]+", line.text)


def is_header(line: Line) -> bool:
    """Return whether a line has too few numbers to be a cell, even one with a mistake in it."""
    return sum(field[0].isdigit() for field in fields(line)) < WALLS


def read_numbers(lines: list[Line]) -> MouseMaze:
    """Read the table. Raises InputError, with the line's number, if it is malformed."""
    headers = list(takewhile(is_header, lines))
    if len(headers) == len(lines):
        raise ended_early(lines, EXPECTED)
    # Titles may come before the table. The last such line that names the columns gives their order.
    order = next(filter(None, map(order_in, reversed(headers))), USUAL_ORDER)
    cells: dict[tuple[int, int], tuple[str, list[bool]]] = {}
    for line in filter(has_content, lines[len(headers) :]):
        x, y, *walls = read_row(line, order)
        if (x, y) in cells:
            raise line.refusal("each cell once", f"X = {x}, Y = {y} again")
        cells[x, y] = f"Line {line.number}", [bool(wall) for wall in walls]
    return from_cells(cells)


def order_in(header: Line) -> list[int] | None:
    """Return the position of each of COLUMNS in a header, or None if the line is only a title."""
    known = columns_in(header)
    if names_all_columns(header):
        return [known.index(column) for column in USUAL_ORDER]
    # Six fields with some known names are a faulty header. Guessing the order could misread the
    # maze.
    if len(fields(header)) == len(COLUMNS) and len(known) >= 2:
        expected = "the columns X, Y, N, E, S and W in any order, with Y counted from the bottom"
        raise header.refusal(expected, quoted(header.text, 40))
    return None


def read_row(line: Line, order: list[int]) -> list[int]:
    """Return a line's six numbers in the usual order."""
    found = ROW.fullmatch(line.text)
    row = [int(found[at + 1]) for at in order] if found else []
    if not row or max(row[2:]) > 1:
        raise line.refusal(EXPECTED, quoted(line.text))
    return row
