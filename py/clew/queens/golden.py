"""Exact arithmetic with the golden ratio, φ = (1 + √5)/2.

`limits.py` measures a board whose squares grow by a factor of φ. Floats would lose the answer to
rounding, so it uses these numbers, which hold two integers. Only the operators that its formulas
need are defined.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Golden:
    """The number a + bφ. As φ² = 1 + φ, sums and products of such numbers have the same form."""

    a: int
    b: int = 0

    def __add__(self, other: "Golden | int") -> "Golden":
        other = golden(other)
        return Golden(self.a + other.a, self.b + other.b)

    def __sub__(self, other: "Golden") -> "Golden":
        return Golden(self.a - other.a, self.b - other.b)

    def __mul__(self, other: "Golden | int") -> "Golden":
        other = golden(other)
        # (a + bφ)(c + dφ) = (ac + bd) + (ad + bc + bd)φ, computed with three multiplications.
        wholes, phis = self.a * other.a, self.b * other.b
        return Golden(wholes + phis, (self.a + self.b) * (other.a + other.b) - wholes)

    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> "Golden":
        """Divide by an integer, which must divide both a and b exactly."""
        return Golden(self.a // divisor, self.b // divisor)

    def __gt__(self, other: int) -> bool:
        # Twice the difference is p + q√5. If the terms differ in sign, the larger square decides.
        p, q = 2 * (self.a - other) + self.b, self.b
        if (p > 0) == (q > 0):  # This saves squaring huge numbers.
            return p > 0
        return p * abs(p) + 5 * q * abs(q) > 0

    @property
    def conjugate(self) -> "Golden":
        """This number with √5 replaced by −√5. A number times its conjugate is an integer."""
        return Golden(self.a + self.b, -self.b)


PHI = Golden(0, 1)


def golden(number: Golden | int) -> Golden:
    """Return the number as a `Golden`, converting an integer."""
    return number if isinstance(number, Golden) else Golden(number)
