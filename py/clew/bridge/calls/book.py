"""For the page that prints a book of mazes, and for the designer's one sheet."""

from typing import TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import parsed
from clew.bridge.messages.protocol import File, file_of
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.maze.printing.book import Book, read_book, sheet_of, single_sheet
from clew.maze.printing.difficulty import GRADES
from clew.parameters import Choice

WORDS = {name: it.word for name, it in GRADES.items()}
EASIEST = Choice("easiest", "Easiest", WORDS, "easy", "How hard the first maze is")
HARDEST = Choice("hardest", "Hardest", WORDS, "hard", "How hard the last maze is")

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
    },
)


class BookSheet(TypedDict):
    svg: str
    number: int
    pages: int
    warnings: list[str]


def book_of(choices: BookChoices) -> Book:
    easiest, hardest = EASIEST.read(choices["easiest"]), HARDEST.read(choices["hardest"])
    if GRADES[easiest].smallest > GRADES[hardest].smallest:
        first = GRADES[easiest].word
        raise InputError(f"A book gets harder, so it must end at {first} or above.", HARDEST.name)
    layout = choices["page"], choices["per-page"], choices["title"]
    return read_book(choices["count"], f"{easiest}..{hardest}", *layout, choices["seed"])


@offered
def sheet(choices: BookChoices, number: int) -> BookSheet:
    """The page of that number, or the last one if the book is shorter."""
    book = book_of(choices)
    number = max(1, min(number, book.pages))
    svg = to_svg(sheet_of(book, number))
    return {"svg": svg, "number": number, "pages": book.pages, "warnings": book.warnings}


@offered
def file(choices: BookChoices) -> File:
    return file_of("mazes.pdf", book_of(choices).pdf())


@offered
def designed_sheet(maze: str, solution: bool) -> str:
    return to_svg(single_sheet(parsed(maze), solution=solution), prefix="printed-")
