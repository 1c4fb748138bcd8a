"""Find where each square lies on a Fibonacci board, by formula and without laying the squares.

The board is a rectangle tiled by n squares. Square k has side f(k), the kth Fibonacci number. Each
square is laid against the rectangle of those before it: to the right, above, to the left, below,
and round again. Square x is the one that the puzzle fills with queens. Its position is returned as
a `Block`: its side, and its *margins* to the four edges of the board.

    4 4 4 3 3
    4 4 4 3 3     With n = 4, square 2 has a margin of 4 on its left and 2 above it.
    4 4 4 1 2

A parameter called `one` is the number 1 in the type to calculate with, such as int or Decimal.
"""

from functools import cache
from typing import NamedTuple

from clew.queens.rules import Block, Number

BELOW, RIGHT, ABOVE, LEFT = 1, 2, 3, 0
"""Square k is laid on side k mod 4."""
LARGEST_SMALL_N = 60
"""The largest n that `small_equivalent` returns."""


def fibonacci(k: int, one: Number) -> tuple[Number, Number]:
    """Return f(k) and f(k + 1) by the fast doubling method, as the same type as `one`."""
    if k == 0:
        return one - one, one
    a, b = fibonacci(k // 2, one)
    even, odd = a * (2 * b - a), a * a + b * b
    return (odd, even + odd) if k % 2 else (even, odd)


def place(n: int, x: int, one: Number) -> Block[Number]:
    """Return the position of square x on the board of n squares, in the same type as `one`."""
    return place_by_sides(n, x, fibonacci(n, one), fibonacci(x, one))


def place_by_sides(
    n: int, x: int, at_n: tuple[Number, Number], at_x: tuple[Number, Number]
) -> Block[Number]:
    """Return the position of square x, given the sides of squares n and n + 1, and x and x + 1.

    Each square after x widens the margin on the side where it is laid. So a margin is a sum of
    every fourth Fibonacci number, such as f(6) + f(10) + f(14).

    The Lucas numbers L (2, 1, 3, 4, 7 and so on) give f(k) = (L(k + 2) − L(k − 2))/5. In such a
    sum, all the terms then cancel except two, and the example is (L(16) − L(4))/5. `outer` has
    the larger of the two for each side, and `inner` has the smaller.
    """
    inner, outer = lucas_by_side(x, *at_x), lucas_by_side(n, *at_n)
    margins = {side: (outer[side] - inner[side]) // 5 for side in outer}
    # The squares before x lie in a strip of width f(x − 1), opposite the side where x was laid.
    margins[(x + 2) % 4] += at_x[1] - at_x[0]
    return Block(at_x[0], margins[LEFT], margins[RIGHT], margins[ABOVE], margins[BELOW])


def lucas_by_side(k: int, a: Number, b: Number) -> dict[int, Number]:
    """For each side of the board, return L(j + 2), where square j ≤ k was the last laid there.

    `a` and `b` are f(k) and f(k + 1).
    """
    lucas = 3 * a - b, 2 * b - a, 2 * a + b, a + 3 * b  # L(k − 1) to L(k + 2), from f(k), f(k + 1)
    return {j % 4: value for j, value in enumerate(lucas, start=k - 3)}


def small_equivalent(n: int, x: int) -> tuple[int, int]:
    """Return the (n, x) of a board that looks like this one, but is small enough for floats.

    Four more squares make one whole turn of the spiral, so they only scale the picture. The two
    boards differ by less than 10⁻¹⁰ of their width.
    """
    # The fewest whole turns to remove. Negating twice makes the division round up.
    turns = max(0, -((LARGEST_SMALL_N - n) // 4))
    return n - 4 * turns, max(1, x - 4 * turns)


class Square(NamedTuple):
    """One square of the board, measured in cells from the board's top left."""

    number: int
    left: int
    top: int
    side: int


@cache
def squares(n: int, most: int) -> list[Square]:
    """Return up to `most` of the board's largest squares, smallest first."""
    blocks = {k: place(n, k, 1) for k in range(max(1, n - most + 1), n + 1)}
    return [Square(k, block.left, block.above, block.side) for k, block in blocks.items()]
