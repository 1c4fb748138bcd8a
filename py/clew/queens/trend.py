"""How coverage falls as x moves inwards, and the limits that it tends to as n grows."""

from functools import cache
from typing import NamedTuple

from clew.queens.answer import Coverage
from clew.queens.limits import Limit
from clew.queens.tiling import model

WIDEST_GAP = 24
"""From this gap between n and x on, coverage reads 0.00."""


class Bar(NamedTuple):
    x: int
    percent: str
    limit: Limit


def trend(n: int) -> list[Bar]:
    """The coverage from each of the outermost squares."""
    gaps = reversed(range(min(n, WIDEST_GAP + 1)))
    return [Bar(n - gap, quick_percent(n, n - gap), _limit(gap)) for gap in gaps]


def quick_percent(n: int, x: int) -> str:
    """The percentage alone, in the same short time on any board."""
    return _percent(*model(n, x))


@cache
def _percent(n: int, x: int) -> str:
    return Coverage(n, x).percent


_limit = cache(Limit)
