"""The answer to the puzzle: exact, and rounded only at the very end."""

from dataclasses import dataclass, replace
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cached_property

from clew.display import Displayed
from clew.parameters import Whole
from clew.queens.rules import Block, Number, gains
from clew.queens.tiling import place

N = Whole("n", "n", 1, 1_000_000, 8, "How many squares the board has")
X = Whole("x", "x", 1, N.high, 4, "Which square the queens stand on")
EXAMPLES = ((8, 4), (8, 8), (8, 1), (4, 1), (4, 2), (5, 3), (5, 1))
"""The challenge's own."""

EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)
TWO_FIGURES = Context(prec=2, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)
SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def read(n: int | str, x: int | str) -> tuple[int, int]:
    n = N.read(n)
    return n, replace(X, high=n, too_high="is more than n").read(x)


def count(block: Block[Number]) -> tuple[Number, Number]:
    """Covered cells, and all cells."""
    rows, columns, falling, rising = gains(block).values()
    return rows + columns + falling + rising, block.width * block.height


def percentage(covered: int | Decimal, cells: int | Decimal) -> str:
    """Two decimals, rounded half up."""
    with localcontext(EXACT):
        hundredths = int((20_000 * covered + cells) // (2 * cells))
    return f"{hundredths // 100}.{hundredths % 100:02}"


@dataclass(frozen=True)
class Coverage(Displayed):
    """How much of the board of `n` squares the queens on square `x` cover."""

    n: int
    x: int

    def __post_init__(self) -> None:
        vars(self)["n"], vars(self)["x"] = read(self.n, self.x)

    @property
    def percent(self) -> str:
        """The percentage with two decimals, such as "43.28"."""
        return percentage(*self._decimals)

    @property
    def scientific(self) -> str:
        """The percentage to two figures, however small, such as "3.6 × 10⁻³"."""
        mantissa, exponent = f"{TWO_FIGURES.divide(*self._decimals):.1e}".split("e")
        return f"{mantissa} × 10{str(int(exponent) + 2).translate(SUPERSCRIPT)}"

    @property
    def digits(self) -> tuple[str, str]:
        """`covered` and `cells`, written out. Unlike `str`, this is quick at any length."""
        covered, cells = self._decimals
        return str(covered), str(cells)

    @property
    def covered(self) -> int:
        return self._integers[0]

    @property
    def cells(self) -> int:
        return self._integers[1]

    @cached_property
    def _decimals(self) -> tuple[Decimal, Decimal]:
        # Decimal multiplies and prints 400,000 digits many times faster than int does.
        with localcontext(EXACT):
            return count(place(self.n, self.x, Decimal(1)))

    @cached_property
    def _integers(self) -> tuple[int, int]:
        return count(place(self.n, self.x, 1))


def coverage(n: int | str, x: int | str) -> Coverage:
    """The coverage of the board of n squares from square x, counting squares from 1."""
    return Coverage(*read(n, x))
