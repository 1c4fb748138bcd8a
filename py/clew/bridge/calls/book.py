"""The calls that the print page makes to preview and download a maze book.

The designer also uses `designed_sheet` to print one maze. The menus declared here exist only
on the page, and `book_of` translates them into the options of `maze/printing/options.py`.

A *book* is a PDF of mazes that get harder, with their answers at the back. A *grade* is a band of
difficulty, such as "easy".
"""

from typing import Literal, Never, NotRequired, TypedDict, cast

from clew.bridge import offered
from clew.bridge.messages.mazes import parse_maze
from clew.bridge.messages.protocol import File, Work, draw_png, file_of
from clew.drawing.png import with_resolution
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.maze.printing import designed, difficulty, pages, reading
from clew.maze.printing.book import Book
from clew.parameters import Choice

GRADE_TITLES = {name: f"{it.word}, {it.age}+" for name, it in difficulty.GRADES.items()}
EASIEST = Choice("easiest", "Easiest", GRADE_TITLES, "easy", "The first maze's grade and age")
HARDEST = Choice("hardest", "Hardest", GRADE_TITLES, "hard", "The last maze's grade and age")
COVER = Choice("cover", "Cover", {"no": "None", "yes": "With a cover"}, "no", "Add a cover page")
ANSWERS = Choice("answers", "Answers", {"yes": "At the back", "no": "None"}, "yes", "Add answers")

FALLBACKS = {"title": "", "word": "", "shape": "none", "grid": "square"}
"""For each field that may be invalid without stopping the preview, the value used instead."""

PerPage = TypedDict("PerPage", {"per-page": str})


class BookChoices(PerPage):
    """The text of the form's fields. "per-page" is inherited, as it is not a Python name."""

    count: str
    easiest: str
    hardest: str
    page: str
    title: str
    seed: str
    grid: str
    shape: str
    word: NotRequired[str]
    story: str
    cover: str
    answers: NotRequired[str]


SheetFormat = Literal["svg", "png"]


class Problem(TypedDict):
    """An error message, and the field that it belongs to."""

    field: str
    message: str


class BookSheet(TypedDict):
    """The preview of one page, with its number and the number of pages in the book."""

    svg: str
    number: int
    pages: int
    mazes: int
    has_fewer_per_page: bool
    """Whether some page holds fewer mazes than the form asks for."""
    warnings: list[str]
    problem: Problem | None
    """An invalid field, if any. The preview ignores that field, and the book cannot be downloaded."""


def book_of(choices: BookChoices) -> Book:
    """Return the book that the form describes, or raise an InputError."""
    easiest, hardest = EASIEST.read(choices["easiest"]), HARDEST.read(choices["hardest"])
    if difficulty.GRADES[easiest].smallest > difficulty.GRADES[hardest].smallest:
        first = difficulty.GRADES[easiest].word
        raise InputError(f"A book gets harder, so it must end at {first} or above.", HARDEST.name)
    shape, word = choices["shape"], choices.get("word", "")
    translated = {
        "sizes": f"{easiest}..{hardest}",
        "per_page": choices["per-page"],
        "shape": "none" if shape == "name" else shape,  # Stored links say "name" for no outline.
        "word": word if word.strip() else None,
        "cover": COVER.read(choices["cover"]) == "yes",
        "answers": ANSWERS.read(choices.get("answers", ANSWERS.default)) == "yes",
    }
    return reading.read_book(**{**choices, **translated})


@offered
def sheet(choices: BookChoices, number: int) -> BookSheet:
    """Preview the page with this number, or the last page if the book is shorter."""
    try:
        book = book_of(choices)
    except InputError as error:
        field = error.field or ""
        if field not in FALLBACKS:
            raise
        without = cast(BookChoices, choices | {field: FALLBACKS[field]})
        return sheet(without, number) | {"problem": {"field": field, "message": str(error)}}
    number = max(1, min(number, book.pages))
    return {
        "svg": to_svg(book.contents.draw_page(number)),
        "number": number,
        "pages": book.pages,
        "mazes": len(book.puzzles),
        "has_fewer_per_page": book.contents.has_fewer_per_page,
        "warnings": book.warnings,
        "problem": None,
    }


@offered
def file(choices: BookChoices) -> File:
    """Return the whole book as a PDF."""
    return file_of("mazes.pdf", book_of(choices).pdf())


@offered
def worksheet(choices: BookChoices, number: int, format: SheetFormat) -> Work[Never, File]:
    """Return one maze of the book as a picture, with no page around it. The page draws a PNG."""
    book, name = book_of(choices), f"maze-{number}.{format}"
    if format == "svg":
        return file_of(name, book.svg(number))
    drawing = pages.in_pixels(book.contents.draw_worksheet(number))
    width, height = (round(it.amount) for it in drawing.size)
    picture = file_of("maze.svg", to_svg(drawing).encode())
    refusal = "This browser cannot make the PNG. Try SVG."
    png = yield from draw_png([picture], width, height, refusal)
    return file_of(name, with_resolution(png, pages.PNG_DPI))


@offered
def designed_sheet(maze: str, solution: bool) -> str:
    """Return an SVG of one maze on an A4 sheet, with or without its solution."""
    return to_svg(designed.single_sheet(parse_maze(maze), solution=solution), prefix="printed-")
