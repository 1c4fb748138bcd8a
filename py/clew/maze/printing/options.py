"""What can be chosen for a book."""

import unicodedata

from clew.drawing.typeface import typeface
from clew.errors import quoted
from clew.maze.printing.difficulty import GRADES
from clew.parameters import LONGEST_TEXT, Choice, Typed, Whole, ends_of

SMALLEST, LARGEST = GRADES["very-easy"].smallest, GRADES["fiendish"].largest


def parse_sizes(text: str) -> tuple[int, int]:
    """`6..30`, `easy..hard`, `12` or `medium`."""
    (smallest, _), (_, largest) = map(sizes_named, ends_of(text.lower()))
    if smallest > largest:
        raise ValueError("the easier one comes first")
    return smallest, largest


def sizes_named(name: str) -> tuple[int, int]:
    if grade := GRADES.get(name.replace(" ", "-")):
        return grade.smallest, grade.largest
    if not (name.isdecimal() and SMALLEST <= int(name) <= LARGEST):
        raise ValueError(f"{quoted(name)} is neither")
    return int(name), int(name)


def parse_title(text: str) -> str:
    title = " ".join(unicodedata.normalize("NFC", text).split())
    for character in title:
        if character not in typeface().glyphs:
            raise ValueError(f"the font has no {quoted(character)} (U+{ord(character):04X})")
    return title


COUNT = Whole("count", "Mazes", 1, 200, 12, "How many mazes")
SIZES = Typed(
    "sizes",
    "Sizes",
    "easy..hard",
    "From how easy to how hard, as in 6..30",
    f"sizes from {SMALLEST} to {LARGEST}, or grades ({', '.join(GRADES)})",
    parse_sizes,
)
PAPER = Choice("page", "Paper", {"a4": "A4", "letter": "Letter"}, "a4", "The size of the paper")
PER_PAGE = Choice(
    "per-page", "Mazes to a page", {it: it for it in "1246"}, "2", "Mazes on each page"
)
TITLE = Typed(
    "title",
    "Title",
    "Mazes",
    "At the top of each page",
    f"up to {LONGEST_TEXT} Latin, Greek or Cyrillic characters",
    parse_title,
)
