"""Shares a book's mazes out among its pages, and measures their passages as printed.

The book is of mazes to solve with a pencil, so their passages must not be too narrow. A *grade* is
a band of difficulty, such as "Easy", which has an age and a least width of passage. A `Sheet` holds
a page's settings, such as the paper's size and the mazes per page.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clew.maze.printing.difficulty import grade_of_size
from clew.maze.printing.looks import PLAIN
from clew.maze.printing.puzzles import BookMaze
from clew.maze.printing.sheets import GRIDS, Sheet

ANSWERS_TO_A_PAGE = {25: 12, 40: 6, 60: 4}
"""How many answers fit legibly on a page, by the most cells across that a maze has."""


class BookPage(NamedTuple):
    """The plan of one page."""

    sheet: Sheet
    numbers: range
    """The numbers of its mazes, counted from 1."""
    is_answers: bool = False


def fit(entry: BookMaze, sheet: Sheet) -> tuple[float, bool]:
    """Return a maze's narrowest passage on this sheet in millimetres, and whether it is turned."""
    return sheet.fit(entry.maze.layout.box, entry.maze.narrowest, grade_of_size(entry.size))


def is_wide_enough(entry: BookMaze, sheet: Sheet) -> bool:
    return fit(entry, sheet)[0] >= grade_of_size(entry.size).narrowest


def puzzle_pages(mazes: Sequence[BookMaze], sheet: Sheet) -> Iterator[BookPage]:
    """Yield the pages of puzzles. One holds fewer than the sheet says if a maze needs the room.

    Plain squares do not ask for room, so that an adult with a fine pen can save paper.
    """
    sheets = [sheet._replace(per_page=it) for it in reversed(GRIDS) if it <= sheet.per_page]
    first = 0
    while first < len(mazes):
        # Take the fullest sheet on which the next mazes are wide enough. If there is none, the loop
        # ends on the last sheet, which has one maze to the page.
        for chosen in sheets:
            together = mazes[first : first + chosen.per_page]
            others = [it for it in together if it.look != PLAIN]
            is_alone = others and len(together) == 1  # It may as well fill the page.
            if not is_alone and all(is_wide_enough(it, chosen) for it in others):
                break
        yield BookPage(chosen, range(first + 1, first + 1 + len(together)))
        first += len(together)


def answer_pages(mazes: Sequence[BookMaze], sheet: Sheet) -> Iterator[BookPage]:
    across = max(it.maze.layout.box.width / it.maze.layout.pitch for it in mazes)
    count = next((count for most, count in ANSWERS_TO_A_PAGE.items() if across <= most), 2)
    numbers = range(1, len(mazes) + 1)
    for first in range(0, len(mazes), count):
        yield BookPage(Sheet(sheet.page, count), numbers[first : first + count], is_answers=True)
