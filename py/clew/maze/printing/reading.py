"""The entry points of maze printing: `read_book` for a book, and `single_sheet` for one maze."""

from clew.drawing.page import parse_page
from clew.drawing.shapes import Drawing
from clew.errors import InputError
from clew.maze.printing import options as o
from clew.maze.printing.book import Book
from clew.maze.printing.designed import figure_of_designed
from clew.maze.printing.difficulty import grade_of_size
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.looks import Look, is_large_enough
from clew.maze.printing.puzzles import plan, puzzles
from clew.maze.printing.sheets import Captioned, Sheet
from clew.maze.printing.stories import STORIES
from clew.maze.rules import SEED, Maze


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
    if age is not None and sizes != o.SIZES.default:
        raise InputError("Give the sizes or the age, but not both.", o.AGE.name)
    smallest, largest = o.SIZES.read(sizes) if age is None else o.AGE.read(str(age))
    paper, to_a_page = parse_page(o.PAPER.read(page)), int(o.PER_PAGE.read(str(per_page)))
    sheet, heading = Sheet(paper, to_a_page, STORIES.get(o.STORY.read(story))), o.TITLE.read(title)
    name = "" if word is None else o.WORD.read(word)
    looks = looks_of(o.GRID.read(grid), o.SHAPE.read(shape), name, smallest)
    planned = tuple(plan(o.COUNT.read(count), smallest, largest, looks))
    return Book(puzzles(planned, SEED.read(seed)), heading, sheet, cover)


def looks_of(grid: str, shape: str, word: str, smallest: int) -> list[Look]:
    """Return the looks that take turns in the book, or raise an InputError if the options conflict."""
    shapes = [it for it in SHAPES if shape in (it, "mix")]
    if word and grid != "square":
        raise InputError("A name is made of square cells. Choose square, or no name.", o.GRID.name)
    if shapes and grid == "circle":
        message = "Rings can only be round. Choose square or hex cells, or no outline."
        raise InputError(message, o.GRID.name)
    looks = [Look(word=word)] if word else []
    looks += [Look(grid, it) for it in shapes]
    if shape in SHAPES and not is_large_enough(looks[-1], smallest):
        least = SHAPES[shape].smallest
        others = ", ".join(it for it in SHAPES if is_large_enough(Look(grid, it), smallest))
        raise InputError(
            f"A {shape} needs more cells than that to look like one. "
            f"Begin at {grade_of_size(least).word}, or choose one of {others}.",
            o.SHAPE.name,
        )
    return looks or [Look(grid)]


def single_sheet(maze: Maze, *, solution: bool) -> Drawing:
    """Draw any square maze, such as one from the designer, on an A4 sheet of its own."""
    figure = Captioned(figure_of_designed(maze, with_way=solution))
    sheet = Sheet(parse_page(o.PAPER.default), per_page=1)
    return sheet.drawing("Find the way", [figure], is_answers=solution)
