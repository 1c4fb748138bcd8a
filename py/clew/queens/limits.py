"""What coverage tends to as n grows and the gap n − x stays the same.

In the limit each square is φ times the one before. The ordinary rules, applied to a board of those
proportions, give the answer exactly.
"""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import isqrt, lcm

from clew.parameters import Whole
from clew.queens.answer import N, count, percentage
from clew.queens.golden import PHI, Golden
from clew.queens.rules import Block
from clew.queens.tiling import fibonacci, place_by_sides

GAP = Whole("gap", "gap", 0, N.high - 1, 4, "How far square x is from the last: n − x")
SIDE = 10
"""The rules divide by 5 and by 2. With a multiple of this for square x, nothing remains."""
FLOAT_SCALE: int = 2**1200
"""Its reciprocal is far below the smallest float."""


@dataclass(frozen=True)
class Limit:
    """The share of the board, `rational + root5 * √5`, that coverage tends to at this `gap`."""

    gap: int

    def __post_init__(self) -> None:
        vars(self)["gap"] = GAP.read(self.gap)

    @property
    def rational(self) -> Fraction:
        return self._share[0] + self.root5

    @property
    def root5(self) -> Fraction:
        return self._share[1] / 2

    @property
    def percent(self) -> str:
        """The percentage with two decimals, such as "95.49"."""
        # Rounding turns only at halves of a hundredth, so nothing finer can matter.
        return percentage(self._floor(20_000), 20_000)

    @property
    def in_phi(self) -> str:
        """The share in terms of the golden ratio, such as "(10 − 5φ)/2"."""
        return written(*self._share)

    def __float__(self) -> float:
        # The two terms nearly cancel, so adding them as floats would leave only noise.
        return self._floor(FLOAT_SCALE) / FLOAT_SCALE

    def _floor(self, scale: int) -> int:
        """The share times `scale`, rounded down."""
        denominator = lcm(self.rational.denominator, self.root5.denominator)
        p, q = (int(term * denominator) * scale for term in (self.rational, self.root5))
        root = isqrt(5 * q * q)
        return (p + (root if q >= 0 else -root - 1)) // denominator

    @cached_property
    def _share(self) -> tuple[Fraction, Fraction]:
        """As a + bφ."""
        covered, cells = areas(self.gap)
        above, below = covered * cells.conjugate, cells * cells.conjugate
        return Fraction(above.a, below.a), Fraction(above.b, below.a)


def limit(gap: int | str) -> Limit:
    """The share of the board, from 0 to 1, that coverage tends to when n − x = gap."""
    return Limit(GAP.read(gap))


def areas(gap: int) -> tuple[Golden, Golden]:
    """The covered area and the whole area, in some unit.

    At scale t a count is At² + Bt, where the second term comes from the steps of the staircases and
    fades as t grows. The count at 2, less twice that at 1, is 2A.
    """
    covered, cells = count(golden_board(gap, SIDE))
    covered_at_2, cells_at_2 = count(golden_board(gap, 2 * SIDE))
    return covered_at_2 - 2 * covered, cells_at_2 - 2 * cells


def golden_board(gap: int, side: int) -> Block[Golden]:
    """The limiting board. Another x would only turn it, so x is 0."""
    this, following = fibonacci(gap, 1)
    first = Golden(side)
    last = first * Golden(following - this, this)  # φᵏ = f(k − 1) + f(k)φ
    return place_by_sides(gap, 0, (last, last * PHI), (first, first * PHI))


def written(whole: Fraction, phis: Fraction) -> str:
    """whole + phis × φ over one denominator, with a positive term first."""
    denominator = lcm(whole.denominator, phis.denominator)
    # Unlike int, Decimal prints any number of digits.
    a, b = (str(Decimal(abs(int(term * denominator)))) for term in (whole, phis))
    b = "φ" if b == "1" else f"{b}φ"
    if not (whole and phis):
        top = b if phis else a
    else:
        top = f"{b} − {a}" if whole < 0 else f"{a} {'−' if phis < 0 else '+'} {b}"
        top = f"({top})" if denominator > 1 else top
    return f"{top}/{denominator}" if denominator > 1 else top
