"""Parses the options of a maze book that are typed as text: sizes, ages, the title and a name.

A *size* is the number of cells across a maze, and a *grade* is a band of sizes, such as "easy".
A parser raises a ValueError whose message completes a sentence such as "Sizes must be …:".
"""

import unicodedata
from collections.abc import Container

from clew.drawing.typeface import typeface
from clew.errors import quoted
from clew.maze.printing.difficulty import GRADES
from clew.maze.printing.layouts.glyphs import PUNCTUATION, thick_glyphs
from clew.parameters import ends_of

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
    # Each age gets the hardest grade that it is old enough for.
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
