"""The contents of a maze book: an optional cover, the puzzles, and then their answers.

Pages and mazes are both numbered from 1. A *grade* is a band of difficulty, such as "Easy".
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from clew.drawing.shapes import Drawing
from clew.maze.printing import cover, difficulty, figures, generating, looks, options, paging
from clew.maze.printing.pages import Captioned, draw_page, draw_worksheet
from clew.maze.printing.sheets import Sheet
from clew.parameters import Whole


@dataclass(frozen=True)
class Contents:
    """A book's mazes and settings, from which any page can be drawn."""

    mazes: tuple[generating.BookMaze, ...]
    count_asked: int
    """There are more mazes than this if the name needs them."""
    sheet: Sheet
    title: str
    name: str
    """The name whose letters some mazes fill, or ""."""
    has_cover: bool
    has_answers: bool

    @cached_property
    def pages(self) -> list[paging.BookPage]:
        """The plan of every page, in order. The cover's is blank."""
        blank = paging.BookPage(self.sheet, range(0))
        planned = [blank] if self.has_cover else []
        planned += paging.puzzle_pages(self.mazes, self.sheet)
        # The answers start a new sheet of paper, so that none is on the back of a maze.
        spare = [blank] if len(planned) % 2 else []
        answers = paging.answer_pages(self.mazes, self.sheet)
        return [*planned, *spare, *answers] if self.has_answers else planned

    @property
    def has_fewer_per_page(self) -> bool:
        """Whether a page holds fewer puzzles than were asked for, although more follow it."""
        return any(self.sheet_of(number) != self.sheet for number in range(1, len(self.mazes)))

    def draw_page(self, number: int) -> Drawing:
        if number == 1 and self.has_cover:
            return cover.draw_cover(self.sheet, self.title, self.name, self.mazes)
        sheet, numbers, is_answers = self.pages[number - 1]
        mazes = [self.answer(it) if is_answers else self.puzzle(it) for it in numbers]
        return draw_page(sheet, self.title, mazes, is_answers=is_answers, footer=str(number))

    def draw_worksheet(self, number: int | str) -> Drawing:
        """Draw one maze with no page around it. Raise an InputError if there is no such maze."""
        number = Whole("number", "The maze's number", 1, len(self.mazes), 1, "").read(number)
        return draw_worksheet(self.sheet_of(number), self.puzzle(number))

    def sheet_of(self, number: int) -> Sheet:
        """Return the settings of the page that has this maze as a puzzle."""
        return next(page.sheet for page in self.pages if number in page.numbers)

    def puzzle(self, number: int) -> Captioned:
        """Return a maze with a caption that has a star for each grade that it reaches."""
        entry, sheet = self.mazes[number - 1], self.sheet_of(number)
        shows_name = entry.whole_name and sheet.per_page <= 2
        caption = f"Maze {number} · {entry.whole_name}" if shows_name else f"Maze {number}"
        stars = [*difficulty.GRADES.values()].index(difficulty.grade_of(entry.difficulty)) + 1
        age_grade = difficulty.grade_of_size(entry.size)
        is_turned = paging.fit(entry, sheet).is_turned
        return Captioned(figure_of(entry, number), caption, stars, number, age_grade, is_turned)

    def answer(self, number: int) -> Captioned:
        """Return a maze with a caption that has its grade and its difficulty."""
        entry = self.mazes[number - 1]
        word = difficulty.grade_of(entry.difficulty).word
        return Captioned(figure_of(entry, number), f"Maze {number} · {word}, {entry.difficulty}")

    def facts(self) -> list[dict[str, object]]:
        """Return each maze as plain data, for the command's JSON output."""
        return [
            {"steps": entry.steps, "difficulty": entry.difficulty}
            | {"corridor": round(paging.fit(entry, self.sheet_of(number)).narrowest, 2)}
            | ({"maze": str(entry.maze.as_square())} if entry.look == looks.PLAIN else {})
            | {"passages": entry.maze.passages, "start": entry.maze.start, "end": entry.maze.end}
            for number, entry in enumerate(self.mazes, 1)
        ]


@lru_cache(maxsize=options.COUNT.high)
def figure_of(entry: generating.BookMaze, number: int) -> figures.Figure:
    """Return a maze's figure. It is cached, so that a PDF stores a puzzle's and its answer's once."""
    return figures.figure_of(entry.maze, f"maze{number}")
