"""Shares a book's mazes out among its pages, so that their passages are wide enough for a pencil.

A `Sheet` holds a page's settings, such as the paper's size and the mazes per page.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clew.maze.printing import difficulty, generating, looks
from clew.maze.printing.sheets import Fit, Sheet

ANSWERS_TO_A_PAGE = {25: 12, 40: 6, 60: 4}
"""How many answers fit legibly on a page, by the most cells across that a maze has."""


class BookPage(NamedTuple):
    """The plan of one page."""

    sheet: Sheet
    numbers: range
    """The numbers of its mazes, counted from 1."""
    is_answers: bool = False


def fit(entry: generating.BookMaze, sheet: Sheet) -> Fit:
    """Return how a maze comes out on this sheet."""
    layout = entry.maze.layout
    return sheet.fit(layout.box, layout.narrowest, difficulty.grade_of_size(entry.size))


def puzzle_pages(mazes: Sequence[generating.BookMaze], sheet: Sheet) -> Iterator[BookPage]:
    """Yield the pages of puzzles. One holds fewer than the sheet says if a maze needs the room."""
    numbers = range(1, len(mazes) + 1)
    while mazes:
        chosen = fullest_sheet(mazes, sheet)
        yield BookPage(chosen, numbers[: chosen.per_page])
        mazes, numbers = mazes[chosen.per_page :], numbers[chosen.per_page :]


def fullest_sheet(mazes: Sequence[generating.BookMaze], sheet: Sheet) -> Sheet:
    """Return the sheet that holds the most of the first mazes, up to `sheet.per_page`.

    Plain squares never ask for room, so that an adult with a fine pen can save paper.
    """
    # A last maze that is not plain may as well fill its page.
    is_alone = len(mazes) == 1 and mazes[0].look != looks.PLAIN
    for count in (6, 4, 2):
        tried = sheet._replace(per_page=count)
        fits = (fit(entry, tried) for entry in mazes[:count] if entry.look != looks.PLAIN)
        if count <= sheet.per_page and not is_alone and all(it.is_wide_enough for it in fits):
            return tried
    return sheet._replace(per_page=1)


def answer_pages(mazes: Sequence[generating.BookMaze], sheet: Sheet) -> Iterator[BookPage]:
    across = max(entry.maze.layout.box.width / entry.maze.layout.pitch for entry in mazes)
    count = next((count for most, count in ANSWERS_TO_A_PAGE.items() if across <= most), 2)
    numbers = range(1, len(mazes) + 1)
    for first in range(0, len(mazes), count):
        yield BookPage(Sheet(sheet.page, count), numbers[first : first + count], is_answers=True)
