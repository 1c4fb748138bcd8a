"""Five boards a day, whose coverage is to be guessed."""

from datetime import date
from decimal import Decimal
from random import Random

from clew.queens.answer import coverage

BOARDS = 5
NEARNESS = {3: "🟩", 8: "🟨", 15: "🟧", 100: "⬜"}
"""By the most points that a guess is off."""


def boards_of(day: date) -> list[tuple[int, int]]:
    """Each has another gap. Only `random()` is used, since it alone keeps its sequence."""
    chance = Random(day.toordinal()).random
    gaps = sorted(range(1, 8), key=lambda _: chance())[:BOARDS]
    xs = [1 + int(chance() * 5) for _ in gaps]
    return [(max(5, x + gap), max(5, x + gap) - gap) for x, gap in zip(xs, gaps, strict=True)]


def miss(board: tuple[int, int], guess: int) -> Decimal:
    return abs(Decimal(coverage(*board).percent) - guess)


def mark_for(points: Decimal) -> str:
    return next(mark for most, mark in NEARNESS.items() if points <= most)
