"""The daily guessing game on the queens page: estimate the coverage of five boards by eye.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.
"""

from datetime import date
from decimal import Decimal
from random import Random

from clew.queens.answer import coverage

BOARDS = 5
LARGEST_GAP, LARGEST_X, SMALLEST_N = 7, 5, 5
"""The limits within which a board's n − x, x and n are drawn. Raising n to SMALLEST_N raises x too."""
EMOJI = {3: "🟩", 8: "🟨", 15: "🟧", 100: "⬜"}
"""The symbol for a guess in a shared result, by the largest error that earns it."""


def boards_of(day: date) -> list[tuple[int, int]]:
    """Return the (n, x) of each of a day's boards. No two have the same gap, n − x."""
    # Only random() is promised to give the same sequence in every version of Python.
    random = Random(day.toordinal()).random
    gaps = sorted(range(1, LARGEST_GAP + 1), key=lambda _: random())[:BOARDS]
    ns = [max(SMALLEST_N, 1 + int(random() * LARGEST_X) + gap) for gap in gaps]
    return [(n, n - gap) for n, gap in zip(ns, gaps, strict=True)]


def error_of(board: tuple[int, int], guess: int) -> Decimal:
    """Return how far a guess is from the true coverage, in percentage points."""
    return abs(Decimal(coverage(*board).percent) - guess)


def emoji_for(points: Decimal) -> str:
    """Return the symbol for a guess that is wrong by this many percentage points."""
    return next(mark for most, mark in EMOJI.items() if points <= most)
