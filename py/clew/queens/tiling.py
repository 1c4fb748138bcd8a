"""Find where each square lies on a Fibonacci board, by formula and without laying the squares.

The board is a rectangle tiled by n squares. Square k has side f(k), the kth Fibonacci number. Each
square is laid against the rectangle of those before it: to the right, above, to the left, below,
and round again. Square x is the one that the puzzle fills with queens. Its position is returned as
a `Block`: its side, and its *margins* to the four edges of the board.

    4 4 4 3 3
    4 4 4 3 3     With n = 4, square 2 has a margin of 4 on its left and 2 above it.
    4 4 4 1 2

The numbers can have 200,000 digits, so the caller may choose their type, by giving its 1 as `one`.
"""

from functools import cache

from clew.queens.rules import Block, Number

LEFT, BELOW, RIGHT, ABOVE = 0, 1, 2, 3
"""The four edges of the board, numbered for `edge_of`."""
LARGEST_SMALL_N = 60
"""The largest n that `small_equivalent` returns."""


def edge_of(k: int) -> int:
    """Return the edge of the board at which square k is laid."""
    return k % 4


def fibonacci(k: int, one: Number) -> tuple[Number, Number]:
    """Return f(k) and f(k + 1), by the fast doubling method."""
    if k == 0:
        return one - one, one
    a, b = fibonacci(k // 2, one)
    even, odd = a * (2 * b - a), a * a + b * b
    return (odd, even + odd) if k % 2 else (even, odd)


def place(n: int, x: int, one: Number) -> Block[Number]:
    """Return the position of square x on the board of n squares."""
    return place_given(n, x, fib_n=fibonacci(n, one), fib_x=fibonacci(x, one))


def place_given(
    n: int, x: int, fib_n: tuple[Number, Number], fib_x: tuple[Number, Number]
) -> Block[Number]:
    """Return the position of square x, given (f(n), f(n + 1)) and (f(x), f(x + 1)).

    Each margin is how far that edge has moved out since the board had only x squares. In the picture
    above, with x = 2, the left edge has moved from 3/5 to 18/5, which is 3. Square 1 was already on
    the left of square 2, and brings that margin to 4.
    """
    now, then = edge_distances(n, *fib_n), edge_distances(x, *fib_x)
    margins = {edge: (now[edge] - then[edge]) // 5 for edge in now}
    # The squares before x lie in a strip of width f(x − 1), opposite the edge where x was laid.
    side, next_side = fib_x
    margins[edge_of(x + 2)] += next_side - side
    return Block(side, margins[LEFT], margins[RIGHT], margins[ABOVE], margins[BELOW])


def edge_distances(k: int, side: Number, next_side: Number) -> dict[int, Number]:
    """Return how far each edge of the board of k squares is from the spiral's centre, in fifths.

    `side` and `next_side` are f(k) and f(k + 1). The centre is a fixed point inside square 1.

    The distances are Lucas numbers: square 1 puts its edge at 4/5, and the next squares put theirs
    at 7/5, 11/5, 18/5 and so on. So the board in the picture above is (7 + 18)/5 wide.
    """
    return {
        edge_of(k): side + 3 * next_side,
        edge_of(k - 1): 2 * side + next_side,
        edge_of(k - 2): 2 * next_side - side,
        edge_of(k - 3): 3 * side - next_side,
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
    return {k: place(n, k, one=1) for k in range(max(1, n - most + 1), n + 1)}
