"""Where the Fibonacci squares lie."""

from functools import cache
from typing import NamedTuple

from clew.queens.rules import Block, Number

BELOW, RIGHT, ABOVE, LEFT = 1, 2, 3, 0
"""Square k is laid on side k mod 4."""
LARGEST_MODEL = 60


def fibonacci(k: int, one: Number) -> tuple[Number, Number]:
    """f(k) and f(k + 1), by doubling, in the kind of number that `one` is."""
    if k == 0:
        return one - one, one
    a, b = fibonacci(k // 2, one)
    even, odd = a * (2 * b - a), a * a + b * b
    return (odd, even + odd) if k % 2 else (even, odd)


def place(n: int, x: int, one: Number) -> Block[Number]:
    """Square x on the board of n squares."""
    return place_by_sides(n, x, fibonacci(n, one), fibonacci(x, one))


def place_by_sides(
    n: int, x: int, at_n: tuple[Number, Number], at_x: tuple[Number, Number]
) -> Block[Number]:
    """The same, given the sides of squares n and n + 1, and of x and x + 1.

    A margin is the sum of every fourth Fibonacci number from x to n. As f(k) is
    (L(k + 2) − L(k − 2))/5 in Lucas numbers, the sum telescopes to its two ends.
    """
    inner, outer = edges(x, *at_x), edges(n, *at_n)
    margins = {side: (outer[side] - inner[side]) // 5 for side in outer}
    # The squares before x lie in a strip of width f(x − 1), opposite the side where x was laid.
    margins[(x + 2) % 4] += at_x[1] - at_x[0]
    return Block(at_x[0], margins[LEFT], margins[RIGHT], margins[ABOVE], margins[BELOW])


def edges(k: int, a: Number, b: Number) -> dict[int, Number]:
    """For each side, L(j + 2), where j is the last of k squares to be laid there."""
    lucas = 3 * a - b, 2 * b - a, 2 * a + b, a + 3 * b  # L(k − 1) to L(k + 2), from f(k), f(k + 1)
    return {j % 4: value for j, value in enumerate(lucas, start=k - 3)}


def model(n: int, x: int) -> tuple[int, int]:
    """A board small enough for floats that differs from this one by less than 10⁻¹⁰ of its side.

    Four more squares make one whole turn, so they only scale the picture.
    """
    turns = max(0, -((LARGEST_MODEL - n) // 4))
    return n - 4 * turns, max(1, x - 4 * turns)


class Square(NamedTuple):
    number: int
    left: int
    top: int
    side: int


@cache
def squares(n: int, most: int) -> list[Square]:
    """The largest squares of the board, `most` of them at most, smallest first."""
    blocks = {k: place(n, k, 1) for k in range(max(1, n - most + 1), n + 1)}
    return [Square(k, block.left, block.above, block.side) for k, block in blocks.items()]
