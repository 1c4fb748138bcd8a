"""Checks the options of a maze book as the user typed them, and generates the book."""

from typing import Any

from clew.drawing.page import parse_page
from clew.errors import InputError
from clew.maze.printing import book, contents, looks, options, planning, puzzles, sheets
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.rules import SEED


def read_book(**typed: Any) -> book.Book:
    """Return a book, or raise an InputError. The keywords are those of `maze.book`."""
    smallest, largest = read_sizes(typed["sizes"], typed.get("age"))
    paper = parse_page(options.PAPER.read(typed["page"]))
    per_page = int(options.PER_PAGE.read(typed["per_page"]))
    sheet = sheets.Sheet(paper, per_page, options.STORY.read(typed["story"]))
    title = options.TITLE.read(typed["title"])
    name = "" if typed["word"] is None else options.WORD.read(typed["word"])
    kinds = looks_of(options.GRID.read(typed["grid"]), options.SHAPE.read(typed["shape"]))
    count = options.COUNT.read(typed["count"])
    seed = SEED.read(typed["seed"])

    mazes = puzzles.puzzles(planning.plan(count, smallest, largest, kinds, name, sheet), seed)
    has_cover, has_answers = typed["cover"], typed["answers"]
    return book.Book(contents.Contents(mazes, count, sheet, title, name, has_cover, has_answers))


def read_sizes(sizes: str | None, age: int | str | None) -> tuple[int, int]:
    """Return the smallest and the largest size of maze, from whichever option was given."""
    if age is None:
        return options.SIZES.read(options.SIZES.default if sizes is None else sizes)
    if sizes is not None:
        raise InputError("Give the sizes or the age, but not both.", "age")
    return options.AGE.read(str(age))


def looks_of(grid: str, shape: str) -> list[looks.Look]:
    """Return the kinds of maze that take turns in the book. `shape` may be "none" or "mix"."""
    if shape == "none":
        return [looks.Look(grid)]
    if grid == "circle":
        message = "Rings can only be round. Choose square or hex cells, or no outline."
        raise InputError(message, "grid")
    return [looks.Look(grid, name) for name in SHAPES if shape in (name, "mix")]
