"""`Book`, the public face of a printable book of mazes. `contents.py` does the work."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clew.drawing.files import write_svg
from clew.maze.printing import paper_maze, warnings
from clew.maze.printing.contents import Contents
from clew.maze.printing.looks import PLAIN
from clew.maze.rules import Maze
from clew.words import counted


class Puzzle(NamedTuple):
    """One maze of a book, with the length of its solution and its difficulty."""

    steps: int
    difficulty: float
    maze: Maze | paper_maze.PaperMaze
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

    contents: Contents
    """For Clew's own use, by the command and the website."""

    def __repr__(self) -> str:
        return f"<Book of {counted(len(self.puzzles), 'maze')} on {counted(self.pages, 'page')}>"

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """The puzzles in order. Each has its `maze`, its `difficulty` and its solution's `steps`."""
        return tuple(
            Puzzle(it.steps, it.difficulty, it.maze.as_square() if it.look == PLAIN else it.maze)
            for it in self.contents.mazes
        )

    @property
    def pages(self) -> int:
        """The number of pages, including the cover and the answers."""
        return len(self.contents.pages)

    @property
    def warnings(self) -> list[str]:
        """Sentences about anything that may disappoint, such as passages too narrow for a pencil."""
        return [*warnings.warnings_about(self.contents)]

    def pdf(self) -> bytes:
        """Return the bytes of the book as a PDF file."""
        from clew.drawing.pdf import to_pdf

        return to_pdf(*map(self.contents.draw_page, range(1, self.pages + 1)))

    def svg(self, number: int | str = 1) -> bytes:
        """Return one maze as an SVG file, at its printed size and with no page around it.

        Args:
            number: The maze's number in the book, counted from 1.

        Raises:
            InputError: If the book has no maze with that number.
        """
        return write_svg(self.contents.draw_worksheet(number))
