"""The two code golf challenges: their test cases, and our own entries.

An *entry* is a program or function that solves a challenge in as few bytes as it can. For "queens",
it gets the numbers n and x and prints a percentage. For "knot", it gets a degree and writes a
picture.
"""

from typing import NamedTuple

from clew.golf import inputs, knot, queens
from clew.knot.ribbon.guide import picture_size
from clew.parameters import Choice, Whole
from clew.queens import coverage
from clew.texts import packaged

TITLES = {"queens": "Queens", "knot": "Knot"}
CHALLENGE = Choice("challenge", "The challenge", TITLES, default="queens", help="Which puzzle")
INDEX = Whole("index", "Index", 0, 1, 1, "What the entry calls the first square, in n and x alike")
KNOWN = {"queens": {"Mathematica": 336, "Python 2": 499, "VB.NET": 1229}, "knot": {"Ruby": 932}}
"""The sizes in bytes of the published answers that we have seen. There may be shorter ones."""


class Entry(NamedTuple):
    """Code to judge, with the settings that say how it takes its input."""

    challenge: str
    source: bytes
    first_index: int = INDEX.default
    """Whether it counts the queens' squares from 0 or from 1."""
    form: str = inputs.INPUT.default
    """How it takes its numbers, such as on two lines or as arguments. See `inputs.py`."""


class Trial(NamedTuple):
    """One test case: its input and the expected answer."""

    numbers: tuple[int, ...]
    entry_numbers: list[int]
    """The numbers as the entry gets them, which are 1 less if it counts from 0."""
    expected: str


def trials_for(entry: Entry) -> list[Trial]:
    """Return the test cases of the entry's challenge."""
    if entry.challenge == "knot":
        return [Trial((n,), [n], f"{picture_size(n)} × {picture_size(n)}") for n in knot.DEGREES]
    less = 1 - entry.first_index
    return [Trial((n, x), [n - less, x - less], coverage(n, x).percent) for n, x in queens.BOARDS]


def example(challenge: str, *, explained: bool = False) -> str:
    """Return our own entry for a challenge: the shortest, or the one with comments."""
    suffix = "-explained" if explained else ""
    return packaged("clew.golf", f"entries/{CHALLENGE.read(challenge)}{suffix}.txt")


def starter(challenge: str) -> str:
    """Return the code with which the page's editor starts."""
    return packaged("clew.golf", f"starters/{CHALLENGE.read(challenge)}.txt")
