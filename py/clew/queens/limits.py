"""Work out the value that the queens' coverage tends to on ever larger boards.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

If n grows while the *gap*, n − x, stays the same, the coverage settles to a limit. In that limit,
each square is exactly φ (the golden ratio) times as wide as the one before. So we apply the
ordinary formulas for counting cells to a board of those proportions. They work on `Golden` numbers,
a + bφ with whole a and b, and so the result is exact.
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
UNIT_SIDE = 10
"""The side given to square x, chosen so that no division leaves a remainder.

The formulas divide by 5 to sum Fibonacci numbers (`tiling.py`), and by 2 to count the cells in a
triangle (`rules.py`).
"""
HALF_HUNDREDTHS = 20_000
"""100% in halves of a hundredth of a percent. Nothing finer affects rounding to two decimals."""
FLOAT_SCALE: int = 2**1200
"""The denominator used to convert to a float. It is fine enough for the smallest float."""


@dataclass(frozen=True)
class Limit:
    """The share of the board, from 0 to 1, that coverage tends to. `limit` returns one.

    The exact value is `rational + root5 * √5`. Use `float()` for an approximation.

    Args:
        gap: n − x, from 0 to 999,999.

    Raises:
        InputError: If the gap is not a whole number in that range.

    Example:
        >>> share = Limit(1)
        >>> share.rational, share.root5
        (Fraction(15, 4), Fraction(-5, 4))
    """

    gap: int

    def __post_init__(self) -> None:
        # The class is frozen, so the checked value is stored through `vars`.
        vars(self)["gap"] = GAP.read(self.gap)

    @property
    def rational(self) -> Fraction:
        """The rational term of the exact value."""
        # As φ = (1 + √5)/2, a + bφ is (a + b/2) + (b/2)√5.
        return self._share[0] + self.root5

    @property
    def root5(self) -> Fraction:
        """The coefficient of √5 in the exact value."""
        return self._share[1] / 2

    @property
    def percent(self) -> str:
        """The percentage with two decimals, such as "95.49"."""
        return percentage(self._floor(HALF_HUNDREDTHS), HALF_HUNDREDTHS)

    @property
    def in_phi(self) -> str:
        """The share in terms of the golden ratio, such as "(10 − 5φ)/2"."""
        return format_in_phi(*self._share)

    def __float__(self) -> float:
        # The two terms nearly cancel, so adding them as floats would leave only noise.
        return self._floor(FLOAT_SCALE) / FLOAT_SCALE

    def _floor(self, scale: int) -> int:
        """Return the share times `scale`, rounded down."""
        denominator = lcm(self.rational.denominator, self.root5.denominator)
        p, q = (int(term * denominator) * scale for term in (self.rational, self.root5))
        # The value is (p + q√5) / denominator. An integer square root gives |q|√5, rounded down.
        # If q is negative, rounding down goes away from zero, which takes off one more.
        root = isqrt(5 * q * q)
        return (p + (root if q >= 0 else -root - 1)) // denominator

    @cached_property
    def _share(self) -> tuple[Fraction, Fraction]:
        """The pair (a, b) for which the share is a + bφ."""
        covered, cells = areas(self.gap)
        # Multiplying by the conjugate makes the denominator a plain integer.
        top, bottom = covered * cells.conjugate, cells * cells.conjugate
        return Fraction(top.a, bottom.a), Fraction(top.b, bottom.a)


def limit(gap: int | str) -> Limit:
    """Return the share of the board that coverage tends to as n grows and n − x stays the same.

    Args:
        gap: n − x, from 0 to 999,999. A gap of 100,000 takes seconds, and a wider one far longer.

    Returns:
        A `Limit`, with the exact value and the percentage.

    Raises:
        InputError: If the gap is not a whole number in that range.

    Example:
        >>> share = limit(1)
        >>> share.percent, share.in_phi
        ('95.49', '(10 − 5φ)/2')
    """
    return Limit(GAP.read(gap))


def areas(gap: int) -> tuple[Golden, Golden]:
    """Return the covered area and the whole area of the limiting board, in an arbitrary unit.

    On a board scaled by t, a count of cells is At² + Bt, where Bt comes from the stepped edges of
    the diagonals. Only the area, A, matters in the limit. To remove B, take the count at t = 2
    minus twice that at t = 1: (4A + 2B) − 2(A + B) = 2A. The factor of 2 cancels in the share.
    """
    covered, cells = count(golden_board(gap, UNIT_SIDE))
    covered_at_2, cells_at_2 = count(golden_board(gap, 2 * UNIT_SIDE))
    return covered_at_2 - 2 * covered, cells_at_2 - 2 * cells


def golden_board(gap: int, side: int) -> Block[Golden]:
    """Return the limiting board, on which the queens' square has the given side.

    The value of x would only rotate the board, so it is taken as 0.
    """
    this, following = fibonacci(gap, 1)
    first = Golden(side)
    last = first * Golden(following - this, this)  # φᵏ = f(k − 1) + f(k)φ
    # This takes the sides of the last square and of the queens' square, each with the side of the
    # square after it. It returns the queens' square with its margins to the board's edges.
    return place_by_sides(gap, 0, (last, last * PHI), (first, first * PHI))


def format_in_phi(whole: Fraction, phis: Fraction) -> str:
    """Write whole + phis × φ over one denominator, with a positive term first."""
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
