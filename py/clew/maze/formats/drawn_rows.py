"""Check the rows of a maze that is drawn in text, and restore the spaces that were stripped from them.

    +---+---+     A row of *posts* (+, o or O) and horizontal walls.
    | S     |     A row of cells and vertical walls.
    +---+   +

The input is `Line`s, each with its `number` in the file, its stripped `text`, and the `indent` that
was stripped. Blank lines have been dropped. But a maze may have gaps in its border, so some of those
spaces, and even whole blank lines, were part of the drawing. `checked_rows` is the entry point.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from clew.errors import quoted
from clew.maze.formats.lines import Line, ended_early

POST = "[+oO]"
POSTS = re.compile(rf"{POST}(?:\s+{POST})*?(?:-+{POST}|\s+{POST}$)")
"""The beginning of a row of posts: any gaps, and then either a wall or the end of the line.

It matches "+---+", "o   o---o" and "+   +   +", but not titles such as "+ notes" or "o o dear".
"""
MARK = re.compile("[SsGgEe]")
"""A letter in a cell: the start, or a goal."""


class Spacing(NamedTuple):
    """The horizontal measurements of a drawing. For "+---+---+", they are 9 and 4."""

    length: int
    """The number of characters in a row, from border to border."""
    pitch: int
    """The number of characters from one post to the next."""
    indent: str


def checked_rows(lines: list[Line], spacing: Spacing) -> list[Line]:
    """Return rows of posts and of cells in turn, all of full width. Raises InputError if malformed."""
    rows = list(with_blank_rows(lines, spacing))
    rows[1::2] = [with_side_gaps(cells, spacing) for cells in rows[1::2]]
    for at, row in enumerate(rows):
        check(row, spacing, is_posts=at % 2 == 0)
    if len(rows) % 2 == 0:
        raise ended_early(rows, "a last row of posts")
    return rows


def usual_spacing(lines: list[Line]) -> Spacing:
    """Return the spacing that most rows of posts have, so that an error blames the odd one out."""
    spacings = Counter(spacing_of(line) for line in lines if POSTS.match(line.text))
    return max(spacings, key=spacings.__getitem__)


def spacing_of(posts: Line) -> Spacing:
    between_first_two = re.split(POST, posts.text, maxsplit=2)[1]
    pitch = len(between_first_two) + 1
    cells = len(posts.text) // pitch
    return Spacing(cells * pitch + 1, pitch, posts.indent)


def with_blank_rows(lines: list[Line], spacing: Spacing) -> Iterator[Line]:
    """Put back each blank line between two rows of posts. It was a row of cells with no walls."""
    yield lines[0]
    for above, line in pairwise(lines):
        if line.number > above.number + 1 and POSTS.match(above.text) and POSTS.match(line.text):
            yield Line(above.number + 1, " " * spacing.length)
        yield line


def with_side_gaps(cells: Line, spacing: Spacing) -> Line:
    """Put back the spaces at the ends of a row of cells that has a gap in its left or right border."""
    if len(cells.text) >= spacing.length or not cells.indent.startswith(spacing.indent):
        return cells
    text = cells.indent.removeprefix(spacing.indent) + cells.text
    return Line(cells.number, text.ljust(spacing.length), spacing.indent)


def check(row: Line, spacing: Spacing, *, is_posts: bool) -> None:
    """Raise an InputError if a row of posts or of cells is malformed."""
    # A dot that does not follow a letter or a digit stands for an unknown wall.
    if re.search(r"(?<!\w)\.", row.text):
        raise row.refusal("every wall to be known", "unknown walls, marked “.”")
    # Check one cell's width at a time, such as "+---" or "| S ".
    if is_posts:
        piece = re.compile(rf"{POST}(-*| *)")
        expected = f"a post and {quoted('-' * (spacing.pitch - 1))} or a gap"
    else:
        piece = re.compile(rf"[| ] *({MARK.pattern} *)?")
        expected = "“|” or a gap, and S, G, E or a gap"
    for at in range(0, min(len(row.text), spacing.length), spacing.pitch):
        if not piece.fullmatch(found := row.text[at : at + spacing.pitch]):
            place = len(row.indent) + at + 1
            raise row.refusal(expected, f"{quoted(found)} at character {place:,}")
    if len(row.text) != spacing.length:
        raise row.refusal(f"{spacing.length:,} characters, border to border", f"{len(row.text):,}")
