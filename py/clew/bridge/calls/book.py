"""For the page that prints a book of mazes, and for the designer's one sheet."""

from typing import NotRequired, TypedDict, cast

from clew.bridge import offered
from clew.bridge.messages.mazes import parsed
from clew.bridge.messages.protocol import File, file_of
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.maze.printing import options
from clew.maze.printing.book import Book, page_of
from clew.maze.printing.difficulty import GRADES
from clew.maze.printing.reading import read_book, single_sheet
from clew.parameters import Choice

WORDS = {name: f"{it.word}, {it.age}+" for name, it in GRADES.items()}
EASIEST = Choice(
    "easiest", "Easiest", WORDS, "easy", "How hard the first maze is, and from what age"
)
HARDEST = Choice(
    "hardest", "Hardest", WORDS, "hard", "How hard the last maze is, and from what age"
)
SHAPE = Choice(
    "shape", "Outline", {**options.SHAPE.titles, "name": "A name"}, "none", options.SHAPE.help
)
COVER = Choice("cover", "Cover", {"no": "None", "yes": "With a cover"}, "no", "Whether it has one")

IN_PLACE_OF = {
    "title": {"title": ""},
    "word": {"word": "", "shape": "none"},
    "shape": {"shape": "none"},
    "grid": {"grid": "square"},
}
"""What is shown meanwhile, if that field is refused."""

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
    field: str
    message: str


class BookSheet(TypedDict):
    svg: str
    number: int
    pages: int
    warnings: list[str]
    problem: Problem | None
    """A choice that was refused. The sheet is shown without it, and there is no file."""


def book_of(choices: BookChoices) -> Book:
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
    """The page of that number, or the last one if the book is shorter."""
    try:
        book = book_of(choices)
    except InputError as refusal:
        field = refusal.field or ""
        if field not in IN_PLACE_OF:
            raise
        without = cast(BookChoices, choices | IN_PLACE_OF[field])
        return sheet(without, number) | {"problem": {"field": field, "message": str(refusal)}}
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
    return file_of("mazes.pdf", book_of(choices).pdf())


@offered
def designed_sheet(maze: str, solution: bool) -> str:
    return to_svg(single_sheet(parsed(maze), solution=solution), prefix="printed-")
