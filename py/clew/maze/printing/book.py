"""A book of mazes: perhaps a cover, the puzzles, and then the answers under the same numbers."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from clew.drawing.shapes import Drawing
from clew.maze.dice import Dice
from clew.maze.printing import figures
from clew.maze.printing.cautions import cautions
from clew.maze.printing.difficulty import GRADES, grade_of
from clew.maze.printing.figures import Figure
from clew.maze.printing.looks import PLAIN
from clew.maze.printing.options import COUNT
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.puzzles import Made, nearest
from clew.maze.printing.sheets import Captioned, Sheet
from clew.maze.rules import Maze
from clew.words import counted

ANSWERS_TO_A_PAGE = {25: 12, 40: 6, 60: 4}
"""By the most cells across at which one can still be read so."""
LARGEST_ON_COVER = 12


class Puzzle(NamedTuple):
    steps: int
    difficulty: float
    maze: Maze | PaperMaze
    """A `Maze` if it is of plain squares. Any other has `passages`, `start` and `end`."""


@dataclass(frozen=True, repr=False)
class Book:
    _made: tuple[Made, ...]
    _title: str
    _sheet: Sheet
    _has_cover: bool

    def __repr__(self) -> str:
        return f"<Book of {counted(len(self._made), 'maze')} on {counted(self.pages, 'page')}>"

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """In order. Each has its `maze`, its `difficulty` and the `steps` of its solution."""
        return tuple(
            Puzzle(it.steps, it.difficulty, it.maze.as_square() if it.look == PLAIN else it.maze)
            for it in self._made
        )

    @property
    def pages(self) -> int:
        return len(contents(self))

    @property
    def warnings(self) -> list[str]:
        return cautions(self._made, self._sheet)

    def pdf(self) -> bytes:
        from clew.drawing.pdf import to_pdf

        return to_pdf(*(page_of(self, number) for number in range(1, self.pages + 1)))


class Page(NamedTuple):
    sheet: Sheet
    numbers: range
    """Of its mazes. The cover has none."""
    is_key: bool = False


def contents(book: Book) -> list[Page]:
    layouts = {it.maze.layout for it in book._made}
    across = max(it.box.width / it.pitch for it in layouts)
    answers = next((count for most, count in ANSWERS_TO_A_PAGE.items() if across <= most), 2)
    numbers, sheet = range(1, len(book._made) + 1), book._sheet
    pages = [Page(sheet, range(0))] if book._has_cover else []
    for it, is_key in ((sheet, False), (Sheet(sheet.page, answers), True)):
        firsts = range(0, len(numbers), it.per_page)
        pages += [Page(it, numbers[first : first + it.per_page], is_key) for first in firsts]
    return pages


@lru_cache(maxsize=COUNT.high)
def figure_of(made: Made, number: int) -> Figure:
    """Kept, so that a PDF holds the walls once, for the puzzle and its answer."""
    return figures.figure_of(made.maze, f"maze{number}")


def page_of(book: Book, number: int) -> Drawing:
    """Counted from 1."""
    sheet, numbers, is_key = contents(book)[number - 1]
    if not numbers:
        first = next((it for it in book._made if it.look.word), book._made[-1])
        made = next(nearest(first.look, min(first.size, LARGEST_ON_COVER), Dice(len(book._made))))
        return sheet.cover(book._title, figure_of(made, 0))
    mazes = [captioned(book._made[it - 1], it, is_key=is_key) for it in numbers]
    sheet = sheet.turned_for([book._made[it - 1].maze.layout for it in numbers])
    return sheet.drawing(book._title, mazes, key=is_key, foot=str(number))


def captioned(made: Made, number: int, *, is_key: bool) -> Captioned:
    figure, grade = figure_of(made, number), grade_of(made.difficulty)
    if is_key:
        return Captioned(figure, f"Maze {number} · {grade.word}, {made.difficulty}")
    return Captioned(figure, f"Maze {number}", stars=list(GRADES.values()).index(grade) + 1)


def facts_of(book: Book) -> list[dict[str, object]]:
    """Each maze, as plain data."""
    return [
        {"steps": it.steps, "difficulty": it.difficulty}
        | ({"maze": str(it.maze.as_square())} if it.look == PLAIN else {})
        | {"passages": it.maze.passages, "start": it.maze.start, "end": it.maze.end}
        for it in book._made
    ]
