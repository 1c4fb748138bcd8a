"""The calls that the print page makes to preview and download a maze book.

The designer also uses `designed_sheet` to print one maze. The four menus declared here exist only
on the page, and `book_of` translates them into the options of `maze/printing/options.py`.
"""

from typing import NotRequired, TypedDict, cast

from clew.bridge import offered
from clew.bridge.messages.mazes import parsed
from clew.bridge.messages.protocol import File, file_of
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.maze.printing import options
from clew.maze.printing.book import Book, page_of, read_book
from clew.maze.printing.designed import single_sheet
from clew.maze.printing.difficulty import GRADES
from clew.parameters import Choice

GRADE_TITLES = {name: f"{it.word}, {it.age}+" for name, it in GRADES.items()}
EASIEST = Choice(
    "easiest", "Easiest", GRADE_TITLES, "easy", "How hard the first maze is, and from what age"
)
HARDEST = Choice(
    "hardest", "Hardest", GRADE_TITLES, "hard", "How hard the last maze is, and from what age"
)
SHAPE = Choice(
    "shape", "Outline", {**options.SHAPE.titles, "name": "A name"}, "none", options.SHAPE.help
)
COVER = Choice("cover", "Cover", {"no": "None", "yes": "With a cover"}, "no", "Add a cover page")

FALLBACKS = {
    "title": {"title": ""},
    "word": {"word": "", "shape": "none"},
    "shape": {"shape": "none"},
    "grid": {"grid": "square"},
}
"""For each field that may be invalid without stopping the preview, the values used instead."""

BookChoices = TypedDict(
    "BookChoices",
    {
        "count": str,
        "easiest": str,
        "hardest": str,
        "page": str,
        "per-page": str,
        "title": str,
        "seed": str,
        "grid": str,
        "shape": str,
        "word": NotRequired[str],
        "story": str,
        "cover": str,
    },
)


class Problem(TypedDict):
    """An error message, and the field that it belongs to."""

    field: str
    message: str


class BookSheet(TypedDict):
    """The preview of one page, with its number and the number of pages in the book."""

    svg: str
    number: int
    pages: int
    warnings: list[str]
    problem: Problem | None
    """An invalid field, if any. The preview ignores that field, and the book cannot be downloaded."""


def book_of(choices: BookChoices) -> Book:
    """Return the book that the form describes, or raise an InputError."""
    easiest, hardest = EASIEST.read(choices["easiest"]), HARDEST.read(choices["hardest"])
    if GRADES[easiest].smallest > GRADES[hardest].smallest:
        first = GRADES[easiest].word
        raise InputError(f"A book gets harder, so it must end at {first} or above.", HARDEST.name)
    shape, word = SHAPE.read(choices["shape"]), choices.get("word", "")
    return read_book(
        count=choices["count"],
        sizes=f"{easiest}..{hardest}",
        page=choices["page"],
        per_page=choices["per-page"],
        title=choices["title"],
        seed=choices["seed"],
        grid=choices["grid"],
        shape="none" if shape == "name" else shape,
        word=word if word.strip() or shape == "name" else None,
        story=choices["story"],
        cover=COVER.read(choices["cover"]) == "yes",
    )


@offered
def sheet(choices: BookChoices, number: int) -> BookSheet:
    """Preview the page with this number, or the last page if the book is shorter."""
    try:
        book = book_of(choices)
    except InputError as error:
        field = error.field or ""
        if field not in FALLBACKS:
            raise
        without = cast(BookChoices, choices | FALLBACKS[field])
        return sheet(without, number) | {"problem": {"field": field, "message": str(error)}}
    number = max(1, min(number, book.pages))
    svg = to_svg(page_of(book, number))
    return {
        "svg": svg,
        "number": number,
        "pages": book.pages,
        "warnings": book.warnings,
        "problem": None,
    }


@offered
def file(choices: BookChoices) -> File:
    """Return the whole book as a PDF."""
    return file_of("mazes.pdf", book_of(choices).pdf())


@offered
def designed_sheet(maze: str, solution: bool) -> str:
    """Return an SVG of one maze on an A4 sheet, with or without its solution."""
    return to_svg(single_sheet(parsed(maze), solution=solution), prefix="printed-")
