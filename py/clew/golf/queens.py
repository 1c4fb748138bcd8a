"""The test cases for a code golf solution of the queens puzzle, and the check of its answers.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

The Code Golf challenge that the puzzle comes from asks for a program (an *entry*) that reads n and
x, and prints the coverage as a percentage. We accept an answer within 0.01 of the exact value.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from clew.queens import coverage
from clew.queens.answer import EXAMPLES

LARGER = ((10, 1), (10, 3), (11, 2), (11, 4))
"""Larger boards, as (n, x). A plain simulation can still do them, since x is small."""
SMALL = [(n, x) for n in range(1, 10) for x in range(1, n + 1)]
BOARDS = tuple(dict.fromkeys([*EXAMPLES, *SMALL, *LARGER]))
"""Every test case, as (n, x), with the challenge's own examples first."""
TOLERANCE = Fraction(1, 100)
NUMBER = re.compile(
    r"""["']?\+?((?:\d{1,9}[.,]?\d{0,200}|\.\d{1,200})(?:[eE][-+]?\d{1,3})?) ?%?["']?"""
)


def exact(n: int, x: int) -> Fraction:
    """Return the exact percentage of the board that the queens cover."""
    answer = coverage(n, x)
    return Fraction(100 * answer.covered, answer.cells)


def number_in(text: str) -> Fraction | None:
    """Read a number written as 60, 60.0, 60,00 % or 6e1. Return None for any other text."""
    found = NUMBER.fullmatch(text)
    return Fraction(found[1].replace(",", ".")) if found else None


def flaw(n: int, x: int, answer: str) -> str:
    """Return why an answer is wrong, or "" if it is right."""
    if not answer:
        return "It gave no answer."
    if (number := number_in(answer)) is None:
        return "The answer must be one number, and nothing else."
    if abs(number - exact(n, x)) > TOLERANCE:
        return "It is not within 0.01 of the exact value."
    return ""


def rounding(answers: Sequence[str]) -> str:
    """Describe how an entry rounds, judging by its answers to all of `BOARDS`."""
    numbers = [number_in(answer) or 0 for answer in answers]
    pairs = [(number, exact(*board)) for number, board in zip(numbers, BOARDS, strict=True)]
    manners: dict[str, Callable[[Fraction], Fraction]] = {
        "is not rounded": lambda value: value,
        "is rounded to the nearest hundredth": lambda value: round(value, 2),
        "is rounded down to two decimals": lambda value: value - value % TOLERANCE,
        "is rounded up to two decimals": lambda value: value + -value % TOLERANCE,
    }
    for manner, rounded in manners.items():
        if all(abs(given - rounded(value)) < 1e-4 for given, value in pairs):
            return manner
    return "is within 0.01 of the exact value"
