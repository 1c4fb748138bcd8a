"""A printable book of mazes: an optional cover, the puzzles, and then their answers.

`read_book` makes one from the user's options, and `page_of` draws each page.

A maze's *look* is its kind of cell, with any outline or letters that it fills. A *grade* is a band
of difficulty, such as "Easy", which has an age and a least width of passage. A `Sheet` holds a
page's settings, and a `Figure` is a maze that is ready to draw.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from clew.drawing.files import write_svg
from clew.drawing.length import Length
from clew.drawing.page import parse_page
from clew.drawing.shapes import Drawing
from clew.errors import InputError
from clew.maze.dice import Dice
from clew.maze.printing import figures, options
from clew.maze.printing.difficulty import GRADES, grade_of, grade_of_size
from clew.maze.printing.figures import Figure
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.looks import PLAIN, Look
from clew.maze.printing.names import cover_look
from clew.maze.printing.paging import BookPage, answer_pages, fit, puzzle_pages
from clew.maze.printing.paper_maze import PaperMaze
from clew.maze.printing.planning import plan
from clew.maze.printing.puzzles import BookMaze, closest_mazes, puzzles
from clew.maze.printing.sheets import Captioned, Sheet
from clew.maze.printing.warnings import warnings_about
from clew.maze.rules import SEED, Maze
from clew.parameters import Whole
from clew.words import counted

LARGEST_ON_COVER = 12
"""The largest size of the extra maze on the cover."""
PNG_DPI = 300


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
        (2, 3, b'%PDF')
    """

    _mazes: tuple[BookMaze, ...]
    _title: str
    _sheet: Sheet
    _name: str
    _count: int
    """The number of mazes that was asked for."""
    _has_cover: bool
    _has_answers: bool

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
        return len(self._contents)

    @property
    def warnings(self) -> list[str]:
        """Sentences about anything that may disappoint, such as passages too narrow for a pencil."""
        return warnings_about(self._mazes, self._sheet, self._count)

    def pdf(self) -> bytes:
        """Return the bytes of the book as a PDF file."""
        from clew.drawing.pdf import to_pdf

        return to_pdf(*(page_of(self, number) for number in range(1, self.pages + 1)))

    def svg(self, number: int | str = 1) -> bytes:
        """Return one maze as an SVG file, at its printed size and with no page around it.

        Args:
            number: The maze's number in the book, counted from 1.

        Raises:
            InputError: If the book has no maze with that number.
        """
        return write_svg(worksheet_of(self, number))

    @cached_property
    def _contents(self) -> list[BookPage]:
        """The plan of every page, in order."""
        empty = BookPage(self._sheet, range(0))
        pages = [empty] * self._has_cover + [*puzzle_pages(self._mazes, self._sheet)]
        if self._has_answers:
            # The answers start a new sheet of paper, so that none is on the back of a maze.
            pages += [empty] * (len(pages) % 2) + [*answer_pages(self._mazes, self._sheet)]
        return pages


@lru_cache(maxsize=options.COUNT.high)
def figure_of(entry: BookMaze, number: int) -> Figure:
    """Return a maze's figure. It is cached, so that the puzzle and its answer share one symbol."""
    return figures.figure_of(entry.maze, f"maze{number}")


def page_of(book: Book, number: int) -> Drawing:
    """Draw one page of the book. Pages are numbered from 1."""
    page = book._contents[number - 1]
    if number == 1 and book._has_cover:
        first, last = book._mazes[0], book._mazes[-1]
        look = cover_look(book._name) if book._name else last.look
        entry = next(closest_mazes(look, min(last.size, LARGEST_ON_COVER), Dice(len(book._mazes))))
        return page.sheet.cover(book._title, figure_of(entry, 0), grade_of_size(first.size))
    mazes = [captioned(book, it, page) for it in page.numbers]
    return page.sheet.drawing(book._title, mazes, is_answers=page.is_answers, foot=str(number))


def page_with(book: Book, number: int) -> BookPage:
    """Return the page that has this maze as a puzzle."""
    return next(it for it in book._contents if number in it.numbers)


def worksheet_of(book: Book, number: int | str) -> Drawing:
    """Draw one maze with no page around it. Raise an InputError if there is no such maze."""
    number = Whole("number", "The maze's number", 1, len(book._mazes), 1, "").read(number)
    page = page_with(book, number)
    return page.sheet.worksheet(captioned(book, number, page))


def in_pixels(drawing: Drawing) -> Drawing:
    """Return the drawing with the width in pixels that its PNG should have."""
    return replace(drawing, width=Length(round(drawing.size[0].to("in") * PNG_DPI), "px"))


def captioned(book: Book, number: int, page: BookPage) -> Captioned:
    """Return a maze with its caption: stars for a puzzle, or the grade in words for an answer."""
    entry = book._mazes[number - 1]
    figure, grade = figure_of(entry, number), grade_of(entry.difficulty)
    if page.is_answers:
        return Captioned(figure, f"Maze {number} · {grade.word}, {entry.difficulty}")
    stars, (_, is_turned) = list(GRADES.values()).index(grade) + 1, fit(entry, page.sheet)
    shows_name = entry.part_of and page.sheet.per_page <= 2
    caption = f"Maze {number} · {entry.part_of}" if shows_name else f"Maze {number}"
    return Captioned(figure, caption, stars, number, grade_of_size(entry.size), is_turned)


def facts_of(book: Book) -> list[dict[str, object]]:
    """Return each maze as plain data, for the command's JSON output."""
    return [
        {"steps": it.steps, "difficulty": it.difficulty}
        | {"corridor": round(fit(it, page_with(book, number).sheet)[0], 2)}
        | ({"maze": str(it.maze.as_square())} if it.look == PLAIN else {})
        | {"passages": it.maze.passages, "start": it.maze.start, "end": it.maze.end}
        for number, it in enumerate(book._mazes, 1)
    ]


def read_book(
    *,
    count: int | str,
    sizes: str | None,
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
    answers: bool,
) -> Book:
    """Check the options as they were typed, and generate the book. `maze.book` describes them."""
    if age is not None and sizes is not None:
        raise InputError("Give the sizes or the age, but not both.", "age")
    sizes = options.SIZES.default if sizes is None else sizes
    smallest, largest = options.SIZES.read(sizes) if age is None else options.AGE.read(str(age))
    paper = parse_page(options.PAPER.read(page))
    sheet = Sheet(paper, int(options.PER_PAGE.read(str(per_page))), options.STORY.read(story))
    heading = options.TITLE.read(title)
    name = "" if word is None else options.WORD.read(word)
    looks = looks_of(options.GRID.read(grid), options.SHAPE.read(shape))
    count, seed = options.COUNT.read(count), SEED.read(seed)
    mazes = puzzles(plan(count, smallest, largest, looks, name, sheet), seed)
    return Book(mazes, heading, sheet, name, count, cover, answers)


def looks_of(grid: str, shape: str) -> list[Look]:
    """Return the looks that take turns in the book, or raise an InputError if the options conflict."""
    shapes = [it for it in SHAPES if shape in (it, "mix")]
    if shapes and grid == "circle":
        message = "Rings can only be round. Choose square or hex cells, or no outline."
        raise InputError(message, "grid")
    return [Look(grid, it) for it in shapes] or [Look(grid)]
