"""How coverage falls as x moves inwards, and the limits that it tends to as n grows."""

from functools import cache
from typing import NamedTuple

from clew.queens.answer import Coverage
from clew.queens.tiling import model

WIDEST_GAP = 24
"""From this gap between n and x on, coverage reads 0.00."""
FAR = 200
"""A board so large that its coverage is the limit, to far more places than we show."""


class Bar(NamedTuple):
    x: int
    percent: str
    limit: str


def trend(n: int) -> list[Bar]:
    """The coverage from each of the outermost squares."""
    gaps = reversed(range(min(n, WIDEST_GAP + 1)))
    return [Bar(n - gap, _percent(*model(n, n - gap)), _percent(FAR, FAR - gap)) for gap in gaps]


@cache
def _percent(n: int, x: int) -> str:
    return Coverage(n, x).percent
