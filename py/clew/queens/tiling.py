"""Find where each square lies on a Fibonacci board, by formula and without laying the squares.

The board is a rectangle tiled by n squares. Square k has side f(k), the kth Fibonacci number. Each
square is laid against the rectangle of those before it: to the right, above, to the left, below,
and round again. Square x is the one that the puzzle fills with queens. Its position is returned as
a `Block`: its side, and its *margins* to the four edges of the board.

    4 4 4 3 3
    4 4 4 3 3     With n = 4, square 2 has a margin of 4 on its left and 2 above it.
    4 4 4 1 2

`locate_square` is the entry point. `locate_from_sides` does the same with other types of number.
"""

from functools import cache

from clew.queens.rules import Block, Number

LEFT, BELOW, RIGHT, ABOVE = 0, 1, 2, 3
"""The four edges of the board, numbered for `edge_laid_at`."""
LARGEST_SMALL_N = 60
"""The largest n that `small_equivalent` returns."""


def edge_laid_at(k: int) -> int:
    """Return the edge of the board at which square k is laid."""
    return k % 4


def fibonacci_pair(k: int, unit: Number) -> tuple[Number, Number]:
    """Return f(k) and f(k + 1), by the fast doubling method. `unit` is 1, in the type to use."""
    if k == 0:
        return unit - unit, unit
    a, b = fibonacci_pair(k // 2, unit)
    even, odd = a * (2 * b - a), a * a + b * b
    return (odd, even + odd) if k % 2 else (even, odd)


def locate_square(n: int, x: int) -> Block[int]:
    """Return the position of square x on the board of n squares."""
    return locate_from_sides(n, x, fibonacci_pair(n, unit=1), fibonacci_pair(x, unit=1))


def locate_from_sides(
    n: int, x: int, sides_n: tuple[Number, Number], sides_x: tuple[Number, Number]
) -> Block[Number]:
    """Return the position of square x, given (f(n), f(n + 1)) and (f(x), f(x + 1)).

    A margin is the sum of the squares that were laid at that edge after x: f(a) + f(a + 4) + … +
    f(b). With the Lucas numbers L = 2, 1, 3, 4, 7, 11, 18, …, each f(k) is (L(k + 2) − L(k − 2))/5.
    So the terms between cancel, and the sum is (L(b + 2) − L(a − 2))/5.

    In the picture above, only square 4 was laid on the left after square 2. That makes a margin of
    (L(6) − L(2))/5 = (18 − 3)/5 = 3. Square 1 was there already, and brings it to 4.
    """
    at_n, at_x = lucas_by_edge(n, *sides_n), lucas_by_edge(x, *sides_x)
    margins = {edge: (at_n[edge] - at_x[edge]) // 5 for edge in at_n}
    # The squares before x lie in a strip of width f(x − 1), opposite the edge where x was laid.
    side, next_side = sides_x
    margins[edge_laid_at(x + 2)] += next_side - side
    return Block(side, margins[LEFT], margins[RIGHT], margins[ABOVE], margins[BELOW])


def lucas_by_edge(k: int, side: Number, next_side: Number) -> dict[int, Number]:
    """Return L(b + 2) for each edge, where b is the last square laid there on a board of k squares.

    `side` and `next_side` are f(k) and f(k + 1).
    """
    return {
        edge_laid_at(k): side + 3 * next_side,  # L(k + 2)
        edge_laid_at(k - 1): 2 * side + next_side,  # L(k + 1)
        edge_laid_at(k - 2): 2 * next_side - side,  # L(k)
        edge_laid_at(k - 3): 3 * side - next_side,  # L(k − 1)
    }


def small_equivalent(n: int, x: int) -> tuple[int, int]:
    """Return the (n, x) of a board that looks like this one, but is small enough for floats.

    Four more squares make one whole turn of the spiral, so they only scale the picture. The two
    boards differ by less than 10⁻¹⁰ of their width.
    """
    # The fewest whole turns to remove. Negating twice makes the division round up.
    turns = max(0, -((LARGEST_SMALL_N - n) // 4))
    return n - 4 * turns, max(1, x - 4 * turns)


@cache
def largest_squares(n: int, most: int) -> dict[int, Block[int]]:
    """Return up to `most` of the board's largest squares by their numbers, smallest first."""
    return {k: locate_square(n, k) for k in range(max(1, n - most + 1), n + 1)}
