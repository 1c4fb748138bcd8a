"""Read a micromouse maze that is drawn in text, like this:

    +---+---+
    | S     |
    +---+   +
    | G     |
    +---+---+

Rows of *posts* (+, o or O) and horizontal walls alternate with rows of cells and vertical walls.
S marks the start, and G or E a goal. The cells may be any number of characters wide.

Micromouse is a contest for maze-solving robots, and this is the usual format of its mazes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import quoted
from clew.maze.formats.lines import Line, ended_early
from clew.maze.formats.micromouse import MouseMaze
from clew.maze.grid import DOWN, RIGHT
from clew.maze.rules import SIZE

MOST_LINES = 2 * SIZE.high + 1
POST = "[+oO]"
POSTS = re.compile(rf"{POST}(?:\s+{POST})*?(?:-+{POST}|\s+{POST}$)")
"""The beginning of a row of posts, which may have gaps before its first wall."""
MARK = re.compile("[SsGgEe]")


class Spacing(NamedTuple):
    """The horizontal measurements of a drawing."""

    length: int
    """The number of characters in a row, from border to border."""
    pitch: int
    """The number of characters from one post to the next."""
    indent: str


def is_drawn(lines: list[Line]) -> bool:
    """Return whether any of these lines looks like a row of posts."""
    return any(POSTS.match(line.text) for line in lines)


def read_drawn(lines: list[Line]) -> MouseMaze:
    """Read a drawing. Raises InputError, with the line's number, if it is malformed."""
    lines = without_titles(lines)
    if len(lines) > MOST_LINES:
        raise lines[MOST_LINES].refusal(f"at most {SIZE.high} rows of cells", "more")
    lines = [with_plain_spaces(line) for line in lines]
    spacing = spacing_of(lines)
    rows = list(whole_rows(lines, spacing))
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


def spacing_of(lines: list[Line]) -> Spacing:
    """Return the spacing that most rows of posts have, so that an error blames the odd one out."""
    spacings = Counter(measured(line) for line in lines if POSTS.match(line.text))
    return spacings.most_common(1)[0][0]


def measured(posts: Line) -> Spacing:
    """Return the spacing of one row of posts."""
    # In "+---+---+", the first two posts have "---" between them, so the pitch is 4.
    pitch = len(re.split(POST, posts.text, maxsplit=2)[1]) + 1
    return Spacing(pitch * (len(posts.text) // pitch) + 1, pitch, posts.indent)


def whole_rows(lines: list[Line], spacing: Spacing) -> Iterator[Line]:
    """Yield rows of posts and of cells in turn, each checked and padded to its full width."""
    yield checked(above := lines[0], spacing, posts=True)
    at = 1
    while at < len(lines):
        if POSTS.match(lines[at].text) and lines[at].number > above.number + 1:
            # A row of cells with no walls at all is a blank line, which `lines_of` has dropped.
            cells = Line(above.number + 1, " " * spacing.length)
        else:
            cells, at = lines[at], at + 1
        yield checked(aligned(cells, spacing), spacing, posts=False)
        if at == len(lines):
            raise ended_early([cells], "a last row of posts")
        yield checked(above := lines[at], spacing, posts=True)
        at += 1


def aligned(cells: Line, spacing: Spacing) -> Line:
    """Restore the spaces that were stripped from a row of cells with a gap in its side border."""
    if len(cells.text) >= spacing.length or not cells.indent.startswith(spacing.indent):
        return cells
    text = cells.indent.removeprefix(spacing.indent) + cells.text
    return Line(cells.number, text.ljust(spacing.length), spacing.indent)


def checked(line: Line, spacing: Spacing, *, posts: bool) -> Line:
    """Return a row of posts or of cells unchanged, or raise InputError if it is malformed."""
    # A dot that does not follow a letter or a digit stands for an unknown wall.
    if re.search(r"(?<!\w)\.", line.text):
        raise line.refusal("every wall to be known", "unknown walls, marked “.”")
    if posts:
        piece = re.compile(rf"{POST}(-*| *)")
        expected = f"a post and {quoted('-' * (spacing.pitch - 1))} or a gap"
    else:
        piece = re.compile(rf"[| ] *({MARK.pattern} *)?")
        expected = "“|” or a gap, and S, G, E or a gap"
    # Check one cell's width at a time, such as "+---" in a row of posts or "| S " in a row of
    # cells.
    for at in range(0, min(len(line.text), spacing.length), spacing.pitch):
        if not piece.fullmatch(found := line.text[at : at + spacing.pitch]):
            place = len(line.indent) + at + 1
            raise line.refusal(expected, f"{quoted(found)} at character {place:,}")
    if len(line.text) != spacing.length:
        expected = f"{spacing.length:,} characters, border to border"
        raise line.refusal(expected, f"{len(line.text):,}")
    return line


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
    return f"The border is open in {where}. We close it: only S and G mark the start and the end."
