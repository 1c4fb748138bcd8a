"""A book of mazes: the puzzles, and then the answers under the same numbers."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from clew.drawing.page import Page, parse_page
from clew.drawing.shapes import Drawing
from clew.maze.printing import sheets
from clew.maze.printing.difficulty import GRADES, grade_of
from clew.maze.printing.options import COUNT, PAPER, PER_PAGE, SIZES, TITLE
from clew.maze.printing.puzzles import Puzzle, puzzles
from clew.maze.printing.sheets import Figure
from clew.maze.rules import SEED, Maze
from clew.words import counted

ANSWERS_TO_A_PAGE = {25: 12, 40: 6, 60: 4}
"""By the largest size that can still be read so."""
NARROWEST_CELL = 3.5
"""Millimetres, in which a pencil can still turn."""


@dataclass(frozen=True, repr=False)
class Book:
    puzzles: tuple[Puzzle, ...]
    """In order. Each has its `maze`, its `difficulty` and the `steps` of its solution."""
    _title: str
    _page: Page
    _per_page: int

    def __repr__(self) -> str:
        return f"<Book of {counted(len(self.puzzles), 'maze')} on {counted(self.pages, 'page')}>"

    @property
    def pages(self) -> int:
        return self._puzzle_pages + ceil(len(self.puzzles) / self._answers_per_page)

    @property
    def warnings(self) -> list[str]:
        size = self._largest
        sides = {int(it): sheets.squares(self._page, int(it))[0].width for it in PER_PAGE.titles}
        side = sides[self._per_page]
        if side / size >= NARROWEST_CELL:
            return []
        roomy = [count for count, it in sides.items() if it / size >= NARROWEST_CELL]
        fewer = f"{max(roomy)} to a page, or " if roomy else ""
        largest = int(side / NARROWEST_CELL)
        *_, fits = (grade for grade in GRADES.values() if grade.largest <= largest)
        return [
            f"The hardest mazes have cells of {int(10 * side / size) / 10} mm, which is narrow for a "
            f"pencil. Try {fewer}easier mazes: up to {fits.word}."
        ]

    def pdf(self) -> bytes:
        from clew.drawing.pdf import to_pdf

        return to_pdf(*(sheet_of(self, number) for number in range(1, self.pages + 1)))

    @property
    def _largest(self) -> int:
        return max(it.maze.size for it in self.puzzles)

    @property
    def _answers_per_page(self) -> int:
        return next(count for size, count in ANSWERS_TO_A_PAGE.items() if self._largest <= size)

    @property
    def _puzzle_pages(self) -> int:
        return ceil(len(self.puzzles) / self._per_page)


@lru_cache(maxsize=COUNT.high)
def figure_of(puzzle: Puzzle, number: int) -> Figure:
    """Kept, so that a PDF holds the walls once, for the puzzle and its answer."""
    caption = f"Maze {number} · {grade_of(puzzle.difficulty).word}, {puzzle.difficulty}"
    return Figure(puzzle.maze, sheets.walls_of(puzzle.maze, f"maze{number}"), caption)


def sheet_of(book: Book, number: int) -> Drawing:
    """One page, counted from 1."""
    key = number > book._puzzle_pages
    before = number - 1 - (book._puzzle_pages if key else 0)
    per_page = book._answers_per_page if key else book._per_page
    places = range(len(book.puzzles))[before * per_page :][:per_page]
    figures = [figure_of(book.puzzles[at], at + 1)._replace(is_solved=key) for at in places]
    return sheets.sheet(book._page, book._title, figures, per_page, key=key, foot=str(number))


def read_book(
    count: int | str, sizes: str, page: str, per_page: int | str, title: str, seed: int | str
) -> Book:
    layout = TITLE.read(title), parse_page(PAPER.read(page)), int(PER_PAGE.read(str(per_page)))
    return Book(puzzles(COUNT.read(count), *SIZES.read(sizes), SEED.read(seed)), *layout)


def single_sheet(maze: Maze, *, solution: bool) -> Drawing:
    """Any maze, on a sheet of its own."""
    figure = Figure(maze, sheets.walls_of(maze, "maze"), is_solved=solution)
    return sheets.sheet(parse_page(PAPER.default), "Find the way", [figure], 1, key=solution)
