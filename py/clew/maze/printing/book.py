"""A printable book of mazes: an optional cover, the puzzles, and then their answers.

`read_book` makes one from the user's options, and `page_of` draws each page.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from clew.drawing.page import parse_page
from clew.drawing.shapes import Drawing
from clew.errors import InputError
from clew.maze.dice import Dice
from clew.maze.printing import figures, options
from clew.maze.printing.difficulty import GRADES, grade_of, grade_of_size
from clew.maze.printing.figures import Figure
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.looks import PLAIN, Look, is_large_enough
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.puzzles import BookMaze, closest_mazes, plan, puzzles
from clew.maze.printing.sheets import Captioned, Sheet
from clew.maze.printing.stories import STORIES
from clew.maze.printing.warnings import warnings_about
from clew.maze.rules import SEED, Maze
from clew.words import counted

ANSWERS_TO_A_PAGE = {25: 12, 40: 6, 60: 4}
"""How many answers fit legibly on a page, by the most cells across that a maze has."""
LARGEST_ON_COVER = 12
"""The largest size of the extra maze on the cover."""


class Puzzle(NamedTuple):
    """One maze of a book, with the length of its solution and its difficulty."""

    steps: int
    difficulty: float
    maze: Maze | PaperMaze
    """A `Maze` if it is of plain squares. Any other has `passages`, `start` and `end`."""


@dataclass(frozen=True, repr=False)
class Book:
    """A book of mazes, as `maze.book` returns it.

    Example:
        >>> from clew import maze
        >>> book = maze.book(2, sizes="easy")
        >>> len(book.puzzles), book.pages, book.pdf()[:4]
        (2, 2, b'%PDF')
    """

    _mazes: tuple[BookMaze, ...]
    _title: str
    _sheet: Sheet
    _has_cover: bool

    def __repr__(self) -> str:
        return f"<Book of {counted(len(self._mazes), 'maze')} on {counted(self.pages, 'page')}>"

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """The puzzles in order. Each has its `maze`, its `difficulty` and its solution's `steps`."""
        return tuple(
            Puzzle(it.steps, it.difficulty, it.maze.as_square() if it.look == PLAIN else it.maze)
            for it in self._mazes
        )

    @property
    def pages(self) -> int:
        """The number of pages, including the cover and the answers."""
        return len(contents(self))

    @property
    def warnings(self) -> list[str]:
        """Sentences about anything that may disappoint, such as cells too narrow for a pencil."""
        return warnings_about(self._mazes, self._sheet)

    def pdf(self) -> bytes:
        """Return the bytes of the book as a PDF file."""
        from clew.drawing.pdf import to_pdf

        return to_pdf(*(page_of(self, number) for number in range(1, self.pages + 1)))


class BookPage(NamedTuple):
    """The plan of one page."""

    sheet: Sheet
    numbers: range
    """The numbers of its mazes, counted from 1. The cover has none."""
    is_answers: bool = False


def contents(book: Book) -> list[BookPage]:
    """Return the plan of every page, in order."""
    layouts = {it.maze.layout for it in book._mazes}
    across = max(it.box.width / it.pitch for it in layouts)
    answers = next((count for most, count in ANSWERS_TO_A_PAGE.items() if across <= most), 2)
    numbers, sheet = range(1, len(book._mazes) + 1), book._sheet
    pages = [BookPage(sheet, range(0))] if book._has_cover else []
    for it, is_answers in ((sheet, False), (Sheet(sheet.page, answers), True)):
        for first in range(0, len(numbers), it.per_page):
            pages.append(BookPage(it, numbers[first : first + it.per_page], is_answers))
    return pages


@lru_cache(maxsize=options.COUNT.high)
def figure_of(entry: BookMaze, number: int) -> Figure:
    """Return a maze's figure. It is cached, so that the puzzle and its answer share one symbol."""
    return figures.figure_of(entry.maze, f"maze{number}")


def page_of(book: Book, number: int) -> Drawing:
    """Draw one page of the book. Pages are numbered from 1."""
    sheet, numbers, is_answers = contents(book)[number - 1]
    if not numbers:
        first = next((it for it in book._mazes if it.look.word), book._mazes[-1])
        size, dice = min(first.size, LARGEST_ON_COVER), Dice(len(book._mazes))
        entry = next(closest_mazes(first.look, size, dice))
        return sheet.cover(book._title, figure_of(entry, 0))
    mazes = [captioned(book._mazes[it - 1], it, is_answers=is_answers) for it in numbers]
    sheet = sheet.turned_for([book._mazes[it - 1].maze.layout for it in numbers])
    return sheet.drawing(book._title, mazes, is_answers=is_answers, foot=str(number))


def captioned(entry: BookMaze, number: int, *, is_answers: bool) -> Captioned:
    """Return a maze with its caption: stars for a puzzle, or the grade in words for an answer."""
    figure, grade = figure_of(entry, number), grade_of(entry.difficulty)
    if is_answers:
        return Captioned(figure, f"Maze {number} · {grade.word}, {entry.difficulty}")
    return Captioned(figure, f"Maze {number}", stars=list(GRADES.values()).index(grade) + 1)


def facts_of(book: Book) -> list[dict[str, object]]:
    """Return each maze as plain data, for the command's JSON output."""
    return [
        {"steps": it.steps, "difficulty": it.difficulty}
        | ({"maze": str(it.maze.as_square())} if it.look == PLAIN else {})
        | {"passages": it.maze.passages, "start": it.maze.start, "end": it.maze.end}
        for it in book._mazes
    ]


def read_book(
    *,
    count: int | str,
    sizes: str,
    age: int | str | None = None,
    page: str,
    per_page: int | str,
    title: str,
    seed: int | str,
    grid: str,
    shape: str,
    word: str | None,
    story: str,
    cover: bool,
) -> Book:
    """Check the options as they were typed, and generate the book. `maze.book` describes them."""
    if age is not None and sizes != options.SIZES.default:
        raise InputError("Give the sizes or the age, but not both.", "age")
    smallest, largest = options.SIZES.read(sizes) if age is None else options.AGE.read(str(age))
    paper = parse_page(options.PAPER.read(page))
    to_a_page = int(options.PER_PAGE.read(str(per_page)))
    sheet = Sheet(paper, to_a_page, STORIES.get(options.STORY.read(story)))
    heading = options.TITLE.read(title)
    name = "" if word is None else options.WORD.read(word)
    looks = looks_of(options.GRID.read(grid), options.SHAPE.read(shape), name, smallest)
    planned = tuple(plan(options.COUNT.read(count), smallest, largest, looks))
    return Book(puzzles(planned, SEED.read(seed)), heading, sheet, cover)


def looks_of(grid: str, shape: str, word: str, smallest: int) -> list[Look]:
    """Return the looks that take turns in the book, or raise an InputError if the options conflict."""
    shapes = [it for it in SHAPES if shape in (it, "mix")]
    if word and grid != "square":
        raise InputError("A name is made of square cells. Choose square, or no name.", "grid")
    if shapes and grid == "circle":
        message = "Rings can only be round. Choose square or hex cells, or no outline."
        raise InputError(message, "grid")
    looks = [Look(word=word)] if word else []
    looks += [Look(grid, it) for it in shapes]
    if shape in SHAPES and not is_large_enough(looks[-1], smallest):
        least = SHAPES[shape].smallest
        others = ", ".join(it for it in SHAPES if is_large_enough(Look(grid, it), smallest))
        raise InputError(
            f"A {shape} needs more cells than that to look like one. "
            f"Begin at {grade_of_size(least).word}, or choose one of {others}.",
            "shape",
        )
    return looks or [Look(grid)]
