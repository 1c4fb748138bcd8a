"""Divide two numbers of the form a + bφ exactly, and round or write the result.

φ is the golden ratio, (1 + √5)/2, and a `Golden` is such a number with whole a and b.
"""

from decimal import Decimal
from math import gcd, isqrt
from typing import NamedTuple

from clew.queens.golden import Golden


class Quotient(NamedTuple):
    """The positive number (a + bφ)/denominator, in lowest terms."""

    a: int
    b: int
    denominator: int

    def floor_times(self, scale: int) -> int:
        """Return this number times `scale`, rounded down."""
        # As φ = (1 + √5)/2, that is (p + q√5) / (2 × denominator), for these p and q.
        p, q = (2 * self.a + self.b) * scale, self.b * scale
        # Round q√5 down. For q = 2 that is isqrt(20) = 4, and for q = −2 it is −4 − 1.
        root = isqrt(5 * q * q)
        return (p + (root if q >= 0 else -root - 1)) // (2 * self.denominator)

    def __str__(self) -> str:
        """Write it as "(10 − 5φ)/2", "φ/2" or "1", for example."""
        if self.denominator == 1:
            return self._numerator()
        top = f"({self._numerator()})" if self.a and self.b else self._numerator()
        return f"{top}/{self.denominator}"

    def _numerator(self) -> str:
        """Write a + bφ, with a positive term first."""
        # Unlike int, Decimal prints any number of digits.
        whole = str(Decimal(abs(self.a)))
        phis = "φ" if abs(self.b) == 1 else f"{Decimal(abs(self.b))}φ"
        if not (self.a and self.b):
            return phis if self.b else whole
        if self.a < 0:
            return f"{phis} − {whole}"
        return f"{whole} − {phis}" if self.b < 0 else f"{whole} + {phis}"


def divide(dividend: Golden, divisor: Golden) -> Quotient:
    """Return dividend / divisor."""
    # Multiplying both by the divisor's conjugate makes the denominator a plain integer.
    top, bottom = dividend * divisor.conjugate, (divisor * divisor.conjugate).a
    common = gcd(bottom, top.a, top.b) * (1 if bottom > 0 else -1)
    return Quotient(top.a // common, top.b // common, bottom // common)
