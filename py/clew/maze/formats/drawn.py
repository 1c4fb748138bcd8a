"""A micromouse maze drawn in text: rows of posts and walls, with rows of cells between them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import quoted
from clew.maze.formats.lines import Line
from clew.maze.formats.micromouse import Course
from clew.maze.grid import DOWN, RIGHT
from clew.maze.rules import SIZE

MOST_LINES = 2 * SIZE.high + 1
POST = "[+oO]"
POSTS = re.compile(rf"{POST}(?:\s+{POST})*?(?:-+{POST}|\s+{POST}$)")
"""The beginning of a row of posts, which may have gaps before its first wall."""
MARK = re.compile("[SsGgEe]")


class Grid(NamedTuple):
    length: int
    """The characters in a row, from border to border."""
    pitch: int
    """The characters from one post to the next."""
    indent: str


def is_drawn(lines: list[Line]) -> bool:
    return any(POSTS.match(line.text) for line in lines)


def read_drawn(lines: list[Line]) -> Course:
    lines = without_titles(lines)
    if len(lines) > MOST_LINES:
        raise lines[MOST_LINES].refusal(f"at most {SIZE.high} rows of cells", "more")
    lines = [with_plain_spaces(line) for line in lines]
    grid = grid_of(lines)
    rows = list(whole_rows(lines, grid))
    course = Course.empty(grid.length // grid.pitch, len(rows) // 2)
    for row, (cells, floor) in enumerate(zip(rows[1::2], rows[2::2], strict=True)):
        for column in range(course.size):
            left = grid.pitch * column
            if cells.text[left + grid.pitch] == "|":
                course.build((row, column), RIGHT)
            if floor.text[left + 1] == "-":
                course.build((row, column), DOWN)
    place_marks(course, rows[1::2], grid.pitch)
    course.note = note_on_gaps(rows)
    return course


def without_titles(lines: list[Line]) -> list[Line]:
    """The drawing, without the words above and below it."""
    drawn = [at for at, line in enumerate(lines) if POSTS.match(line.text) or has_side(line)]
    first, last = drawn[0], drawn[-1]
    # Beyond a row of cells there should be posts: a mistake in those does not make them a title.
    if first > 0 and has_side(lines[first]):
        first -= 1
    if has_side(lines[last]):
        last += 1
    return lines[first : last + 1]


def has_side(line: Line) -> bool:
    return "|" in (line.text[0], line.text[-1])


def with_plain_spaces(line: Line) -> Line:
    """Tabs stay, since their width is anyone's guess."""
    text, indent = (re.sub(r"[^\S\t]", " ", part) for part in (line.text, line.indent))
    return Line(line.number, text, indent)


def grid_of(lines: list[Line]) -> Grid:
    """As most rows of posts have it, so that the odd one out is the one that is blamed."""
    grids = Counter(measured(line) for line in lines if POSTS.match(line.text))
    return grids.most_common(1)[0][0]


def measured(posts: Line) -> Grid:
    pitch = len(re.split(POST, posts.text, maxsplit=2)[1]) + 1
    return Grid(pitch * (len(posts.text) // pitch) + 1, pitch, posts.indent)


def whole_rows(lines: list[Line], grid: Grid) -> Iterator[Line]:
    """Rows of posts and of cells in turn, each checked, and running from border to border."""
    yield checked(above := lines[0], grid, posts=True)
    at = 1
    while at < len(lines):
        if POSTS.match(lines[at].text) and lines[at].number > above.number + 1:
            cells = Line(above.number + 1, " " * grid.length)  # Open from side to side, so blank.
        else:
            cells, at = lines[at], at + 1
        yield checked(aligned(cells, grid), grid, posts=False)
        if at == len(lines):
            raise Line(cells.number + 1, "").refusal("a last row of posts", "the end of the text")
        yield checked(above := lines[at], grid, posts=True)
        at += 1


def aligned(cells: Line, grid: Grid) -> Line:
    """A row of cells, with the spaces that stand for a gap in its left or right border."""
    if len(cells.text) >= grid.length or not cells.indent.startswith(grid.indent):
        return cells
    text = cells.indent.removeprefix(grid.indent) + cells.text
    return Line(cells.number, text.ljust(grid.length), grid.indent)


def checked(line: Line, grid: Grid, *, posts: bool) -> Line:
    if re.search(r"(?<!\w)\.", line.text):
        raise line.refusal("every wall to be known", "unknown walls, marked “.”")
    if posts:
        piece = re.compile(rf"{POST}(-*| *)")
        expected = f"a post and {quoted('-' * (grid.pitch - 1))} or a gap"
    else:
        piece = re.compile(rf"[| ] *({MARK.pattern} *)?")
        expected = "“|” or a gap, and S, G, E or a gap"
    for at in range(0, min(len(line.text), grid.length), grid.pitch):
        if not piece.fullmatch(found := line.text[at : at + grid.pitch]):
            place = len(line.indent) + at + 1
            raise line.refusal(expected, f"{quoted(found)} at character {place:,}")
    if len(line.text) != grid.length:
        raise line.refusal(f"{grid.length:,} characters, border to border", f"{len(line.text):,}")
    return line


def place_marks(course: Course, rows: list[Line], pitch: int) -> None:
    goal_letters = set()
    for row, line in enumerate(rows):
        for mark in MARK.finditer(line.text):
            cell, letter = (row, mark.start() // pitch), mark[0].upper()
            if letter != "S":
                course.goals.append(cell)
                goal_letters.add(letter)
            elif course.start:
                raise line.refusal("one start", "a second S")
            else:
                course.start = cell
            if len(goal_letters) > 1:
                raise line.refusal("one letter for goals", "G and E, which may mean an entrance")


def note_on_gaps(rows: list[Line]) -> str:
    """Our mazes have no gaps in their borders. A row that was cut short looks like one, too."""
    gaps = [row.number for row in (rows[0], rows[-1]) if " " in row.text]
    gaps += [row.number for row in rows[1::2] if " " in (row.text[0], row.text[-1])]
    if not gaps:
        return ""
    first, *others = sorted(gaps)
    where = f"line {first}" + (f" and {len(others)} more" if others else "")
    return f"The border is open in {where}. We close it: only S and G mark the start and the end."
