"""The answer to the queens puzzle: the share of the board that the queens cover.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

`tiling.py` finds where square x lies, and `rules.py` counts the cells. This module checks the input
and formats the result. All arithmetic is exact, and only the final percentage is rounded.
"""

from dataclasses import dataclass, replace
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cache, cached_property

from clew.display import Displayed
from clew.parameters import Whole
from clew.queens.rules import Block, Number, gains
from clew.queens.tiling import fibonacci_pair, locate_from_sides, locate_square, small_equivalent

N = Whole("n", "n", 1, 1_000_000, 8, "How many squares the board has")
X = Whole("x", "x", 1, N.high, 4, "Which square the queens stand on")
EXAMPLES = ((8, 4), (8, 8), (8, 1), (4, 1), (4, 2), (5, 3), (5, 1))
"""The example (n, x) pairs in the Code Golf challenge that the puzzle comes from."""

EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)
"""A context in which Decimal never rounds, so that it works as a large integer."""
TWO_FIGURES = Context(prec=2, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)
SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def read(n: int | str, x: int | str) -> tuple[int, int]:
    """Return n and x as integers, or raise InputError if either is out of range."""
    n = N.read(n)
    return n, replace(X, high=n, too_high="is more than n").read(x)


def count(block: Block[Number]) -> tuple[Number, Number]:
    """Return the number of covered cells, and the number of cells on the whole board."""
    rows, columns, falling, rising = gains(block).values()
    return rows + columns + falling + rising, block.width * block.height


def percentage(covered: int | Decimal, cells: int | Decimal) -> str:
    """Return covered / cells as a percentage with two decimals, rounded half up."""
    with localcontext(EXACT):
        # This is 10,000 × covered / cells + 1/2, rounded down, in whole numbers.
        hundredths = int((20_000 * covered + cells) // (2 * cells))
    return f"{hundredths // 100}.{hundredths % 100:02}"


@dataclass(frozen=True)
class Coverage(Displayed):
    """How much of a Fibonacci board the queens cover. `coverage` returns one.

    Each value is computed when it is first used. A notebook shows this object as a picture.

    Args:
        n: The number of squares on the board, from 1 to 1,000,000.
        x: The square that holds the queens, from 1 to n.

    Raises:
        InputError: If n or x is not a whole number in its range.

    Example:
        >>> Coverage(25, 1).scientific
        '3.6 × 10⁻³'
    """

    n: int
    x: int

    def __post_init__(self) -> None:
        # The class is frozen, so the checked values are stored through `vars`.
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
        """`covered` and `cells` as strings. Unlike `str`, this works for numbers of any length."""
        covered, cells = self._decimals
        return str(covered), str(cells)

    @property
    def covered(self) -> int:
        """The number of cells that a queen stands on or attacks."""
        return self._integers[0]

    @property
    def cells(self) -> int:
        """The number of cells on the board."""
        return self._integers[1]

    @cached_property
    def _decimals(self) -> tuple[Decimal, Decimal]:
        # Decimal multiplies and prints 400,000 digits many times faster than int does.
        with localcontext(EXACT):
            sides_n, sides_x = (fibonacci_pair(k, unit=Decimal(1)) for k in (self.n, self.x))
            return count(locate_from_sides(self.n, self.x, sides_n, sides_x))

    @cached_property
    def _integers(self) -> tuple[int, int]:
        return count(locate_square(self.n, self.x))


def coverage(n: int | str, x: int | str) -> Coverage:
    """Return how much of a Fibonacci board is covered by the queens on one of its squares.

    Args:
        n: The number of squares on the board, from 1 to 1,000,000.
        x: The square that holds the queens, from 1 (the first and smallest) to n.

    Returns:
        A `Coverage`, with the percentage and the exact numbers of cells.

    Raises:
        InputError: If n or x is not a whole number in its range.

    Example:
        >>> answer = coverage(8, 4)
        >>> answer.percent, answer.covered, answer.cells
        ('43.28', 309, 714)
    """
    return Coverage(*read(n, x))


_cached_coverage = cache(Coverage)


def quick_percent(n: int, x: int) -> str:
    """Return only the percentage, in a time that does not grow with the board."""
    return _cached_coverage(*small_equivalent(n, x)).percent
