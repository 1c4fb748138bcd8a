"""A micromouse maze as a table of numbers: a line for each cell, with X, Y and four walls."""

import re
from itertools import takewhile

from clew.errors import quoted
from clew.maze.formats.lines import Line
from clew.maze.formats.micromouse import Course, from_cells

COLUMNS = ("x", "y", "n north up top", "e east right", "s south down bottom", "w west left")
"""What a header may call each column, in their usual order."""
NAMED = {name: at for at, names in enumerate(COLUMNS) for name in names.split()}
USUAL_ORDER = list(range(len(COLUMNS)))
LONGEST_HEADER = 200
EXPECTED = "X, Y and four walls of 0 or 1"
NUMBER = r'"?([0-9]{1,3})(?:\.0+)?"?'
ROW = re.compile(r"(?:\s*[,;]\s*|\s+)".join([NUMBER] * len(COLUMNS)) + r"[\s,;]*")


def is_numbers(lines: list[Line]) -> bool:
    return any(is_cell(line) or names_all(line) for line in lines)


def is_cell(line: Line) -> bool:
    found = ROW.fullmatch(line.text)
    return found is not None and sum(it in ("0", "1") for it in found.groups()) >= 4


def names_all(line: Line) -> bool:
    return sorted(columns_in(line)) == USUAL_ORDER


def columns_in(header: Line) -> list[int]:
    """Those of our columns that a line names, in its order."""
    names = (re.sub(r"wall|cell|has|[\W_]", "", field.lower()) for field in fields(header))
    return [NAMED[name] for name in names if name in NAMED]


def fields(line: Line) -> list[str]:
    return re.findall(r'[^\s,;"#]+', line.text[:LONGEST_HEADER])


def has_content(line: Line) -> bool:
    """A spreadsheet writes an empty row as its separators."""
    return not re.fullmatch(r"[\s,;]+", line.text)


def is_header(line: Line) -> bool:
    """A first cell with a mistake in it must not pass for a header."""
    return sum(field[0].isdigit() for field in fields(line)) < 4


def read_numbers(lines: list[Line]) -> Course:
    headers = list(takewhile(is_header, lines))
    if len(headers) == len(lines):
        raise Line(lines[-1].number + 1, "").refusal(EXPECTED, "the end of the text")
    order = next(filter(None, map(order_in, reversed(headers))), USUAL_ORDER)
    cells: dict[tuple[int, int], tuple[str, list[bool]]] = {}
    for line in filter(has_content, lines[len(headers) :]):
        x, y, *walls = read_row(line, order)
        if (x, y) in cells:
            raise line.refusal("each cell once", f"X = {x}, Y = {y} again")
        cells[x, y] = f"Line {line.number}", [bool(wall) for wall in walls]
    return from_cells(cells)


def order_in(header: Line) -> list[int] | None:
    """Where each of our columns is, if this line names them."""
    known = columns_in(header)
    if names_all(header):
        return [known.index(column) for column in USUAL_ORDER]
    if len(fields(header)) == len(COLUMNS) and len(known) >= 2:
        expected = "the columns X, Y, N, E, S and W in any order, with Y counted from the bottom"
        raise header.refusal(expected, quoted(header.text, 40))
    return None


def read_row(line: Line, order: list[int]) -> list[int]:
    found = ROW.fullmatch(line.text)
    row = [int(found[at + 1]) for at in order] if found else []
    if not row or max(row[2:]) > 1:
        raise line.refusal(EXPECTED, quoted(line.text))
    return row
