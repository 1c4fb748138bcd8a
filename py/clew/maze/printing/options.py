"""The options of a maze book. Each is declared once, with its label, default, help and parser.

The page's form and the command are built from these. A parser raises a ValueError whose message
completes a sentence such as "Sizes must be …:".
"""

import unicodedata
from collections.abc import Container

from clew.drawing.typeface import typeface
from clew.errors import quoted
from clew.maze.printing.difficulty import GRADES
from clew.maze.printing.layouts.glyphs import PUNCTUATION, thick_glyphs
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.stories import STORIES
from clew.parameters import LONGEST_TEXT, Choice, Typed, Whole, ends_of

SMALLEST, LARGEST = GRADES["very-easy"].smallest, GRADES["fiendish"].largest
YOUNGEST, OLDEST = GRADES["very-easy"].age, 120
MOST_LETTERS = 20
"""The most letters in a name. Spaces, hyphens and apostrophes do not count."""


def parse_sizes(text: str) -> tuple[int, int]:
    """Return the smallest and largest size meant by `6..30`, `easy..hard`, `12` or `medium`."""
    (smallest, _), (_, largest) = map(sizes_named, ends_of(text.lower()))
    if smallest > largest:
        raise ValueError("the easier one comes first")
    return smallest, largest


def sizes_named(name: str) -> tuple[int, int]:
    """Return the smallest and largest size meant by one grade or one number."""
    if grade := GRADES.get(name.replace(" ", "-")):
        return grade.smallest, grade.largest
    if not (name.isdecimal() and SMALLEST <= int(name) <= LARGEST):
        raise ValueError(f"{quoted(name)} is neither")
    return int(name), int(name)


def parse_ages(text: str) -> tuple[int, int]:
    """Return the smallest and largest size that suit an age such as `5`, or ages such as `5..8`."""
    ends = ends_of(text)
    if not all(it.isdecimal() and YOUNGEST <= int(it) <= OLDEST for it in ends):
        raise ValueError(f"{quoted(text)} is not")
    if int(ends[0]) > int(ends[1]):
        raise ValueError("the younger comes first")
    first, last = ([grade for grade in GRADES.values() if grade.age <= int(it)][-1] for it in ends)
    return first.smallest, last.largest


def in_font(text: str, glyphs: Container[str]) -> str:
    """Return the text with its spaces tidied, or raise a ValueError if the font lacks a character.

    If that is a symbol, such as an emoji, the error suggests the text without it. It never suggests
    leaving out a letter or an accent, which would misspell a name.
    """
    tidied = " ".join(unicodedata.normalize("NFC", text).split())
    if lacking := [it for it in tidied if it != " " and it not in glyphs]:
        rest = " ".join("".join(it for it in tidied if it not in lacking).split())
        is_spelling = any(it.isalpha() or unicodedata.combining(it) for it in lacking)
        advice = f", but “{rest}” would do" if letters_in(rest) and not is_spelling else ""
        raise ValueError(f"the font has no {quoted(lacking[0])}{advice}")
    return tidied


def letters_in(text: str) -> int:
    return sum(it not in PUNCTUATION for it in text)


def parse_title(text: str) -> str:
    return in_font(text, typeface().glyphs)


def parse_word(text: str) -> str:
    """Return the name for mazes to fill, if it can be drawn."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    # The length comes first, so that a name which `in_font` suggests is never too long.
    if letters_in(text) > MOST_LETTERS or len(text) > 2 * MOST_LETTERS:
        raise ValueError(f"it has {len(text)} characters")
    word = in_font(text, thick_glyphs())
    if not letters_in(word):
        raise ValueError("it has no letter" if word else "it is empty. Type one, such as Mia")
    return word


# What each typed option accepts, for its help and its error message.
SIZE_RULE = f"sizes from {SMALLEST} to {LARGEST}, or grades ({', '.join(GRADES)})"
AGE_RULE = f"years from {YOUNGEST} to {OLDEST}, as in 5 or 5..8"
TITLE_RULE = f"up to {LONGEST_TEXT} Latin, Greek or Cyrillic characters"
WORD_RULE = f"up to {MOST_LETTERS} Latin, Greek or Cyrillic letters"

# The values of each menu, with their titles.
MAZES_PER_PAGE = {"1": "1", "2": "Up to 2", "4": "Up to 4", "6": "Up to 6"}
GRIDS = {"square": "Squares", "hex": "Hexagons", "circle": "Rings"}
OUTLINES = {"none": "None", **{name: it.title for name, it in SHAPES.items()}, "mix": "A mix"}
PICTURES = {"none": "Arrows", **{name: it.title for name, it in STORIES.items()}, "mix": "A mix"}

# Typed takes: name, label, default, help, rule and parser. Choice takes: name, label, menu, default
# and help. Whole takes: name, label, least, most, default and help. "Grades" are in `difficulty.py`.
COUNT = Whole("count", "Mazes", 1, 200, 12, "How many mazes")
SIZES_HELP = "From how easy to how hard, as in 6..30"
SIZES = Typed("sizes", "Sizes", "easy..hard", SIZES_HELP, SIZE_RULE, parse_sizes)
AGE = Typed("age", "The age", "", "The solver's age, which chooses the sizes", AGE_RULE, parse_ages)
TITLE = Typed("title", "Title", "Mazes", "The heading of each page", TITLE_RULE, parse_title)
WORD = Typed("word", "The name", "", "A name whose letters the mazes fill", WORD_RULE, parse_word)
PAPER = Choice("page", "Paper", {"a4": "A4", "letter": "Letter"}, "a4", "The size of the paper")
PER_PAGE = Choice("per-page", "Mazes to a page", MAZES_PER_PAGE, "2", "The most mazes on a page")
GRID = Choice("grid", "Cells", GRIDS, "square", "The shape of the cells")
SHAPE = Choice("shape", "Outline", OUTLINES, "none", "The outline that the mazes fill")
STORY = Choice("story", "Story", PICTURES, "none", "The pictures at the start and the goal")
