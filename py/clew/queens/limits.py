"""Work out the value that the queens' coverage tends to on ever larger boards.

A board is tiled by n squares with Fibonacci sides, and a chess queen stands on every cell of square
x. The *coverage* is the share of the board that they stand on or attack.

If n grows while the *gap*, n − x, stays the same, the coverage settles to a limit. In that limit,
each square is exactly φ (the golden ratio) times as wide as the one before. So we apply the
ordinary formulas for counting cells to a board of those proportions. They work on `Golden` numbers,
a + bφ with whole a and b, and so the result is exact.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from clew.parameters import Whole
from clew.queens.answer import N, count, percentage
from clew.queens.golden import PHI, Golden
from clew.queens.quotient import Quotient, divide
from clew.queens.rules import Block
from clew.queens.tiling import fibonacci_pair, locate_from_sides

GAP = Whole("gap", "gap", 0, N.high - 1, 4, "How far square x is from the last: n − x")
UNIT_SIDE = 10
"""The side given to square x, so that the formulas' divisions by 2 and by 5 leave no remainder."""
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
        return Fraction(self._share.a, self._share.denominator) + self.root5

    @property
    def root5(self) -> Fraction:
        """The coefficient of √5 in the exact value."""
        return Fraction(self._share.b, 2 * self._share.denominator)

    @property
    def percent(self) -> str:
        """The percentage with two decimals, such as "95.49"."""
        return percentage(self._share.floor_times(HALF_HUNDREDTHS), HALF_HUNDREDTHS)

    @property
    def in_phi(self) -> str:
        """The share in terms of the golden ratio, such as "(10 − 5φ)/2"."""
        return str(self._share)

    def __float__(self) -> float:
        # The two terms nearly cancel, so adding them as floats would leave only noise.
        return self._share.floor_times(FLOAT_SCALE) / FLOAT_SCALE

    @cached_property
    def _share(self) -> Quotient:
        """The exact share, as (a + bφ)/denominator."""
        return divide(*areas(self.gap))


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
    """Return the queens' square, of this side, with its margins on the limiting board."""
    queens = Golden(side)
    largest = queens * power_of_phi(gap)
    # Each pair is a square's side and the next square's, which is φ times as long.
    sides_x, sides_n = (queens, queens * PHI), (largest, largest * PHI)
    # Given those, only n − x matters, so number the queens' square 0 and the last square `gap`.
    return locate_from_sides(n=gap, x=0, sides_n=sides_n, sides_x=sides_x)


def power_of_phi(k: int) -> Golden:
    """Return φᵏ, which is f(k − 1) + f(k)φ, where f is the Fibonacci numbers."""
    f_k, f_next = fibonacci_pair(k, unit=1)
    return Golden(f_next - f_k, f_k)
