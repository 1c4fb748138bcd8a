"""Find the outline of a *band*: the cells that a square of chess queens covers in one direction.

The directions are rows, columns, falling diagonals (top left to bottom right) and rising diagonals.
A `Block` gives the square's side and its margins to the board's edges. A diagonal's edge is *stepped*
if it goes round each cell, and straight if the cells are too small to see.
"""

from clew.drawing.shapes import Box, Point
from clew.queens.rules import Band, Block


def band_corners(block: Block[int], band: Band, *, stepped: bool) -> list[Point]:
    """Return the corners of the polygon that a band covers, as (x, y) in cells."""
    diagonal = staircase if stepped else slope
    match band:
        case "rows":
            return Box(0, block.above, block.width, block.side).corners
        case "columns":
            return Box(block.left, 0, block.side, block.height).corners
        case "falling":
            return diagonal(block, block.left - block.above)
        case "rising":
            # Make the falling band of the board's mirror image, and mirror it back.
            return [(block.width - x, y) for x, y in diagonal(block, block.right - block.above)]


def staircase(block: Block[int], shift: int) -> list[Point]:
    """Return the stepped outline of a falling diagonal band.

    `shift` is column − row for the cells along the middle of the band. The band extends side − 1
    cells each way from there. The outline goes down its left edge, and back up its right edge.
    """
    left: list[Point] = []
    right: list[Point] = []
    for row in range(block.height):
        start = max(0, row + shift - block.side + 1)
        stop = min(block.width, row + shift + block.side)
        if start < stop:
            left += [(start, row), (start, row + 1)]
            right += [(stop, row), (stop, row + 1)]
    return left + right[::-1]


def slope(block: Block[int], shift: int) -> list[Point]:
    """Return the outline of the same band as `staircase`, but with straight edges.

    a───b─────┐
    │####╲    │     The band (#) lies between two parallel lines. The left one is off the
    c#####╲   │     board above c, so that edge follows the border from a to c, and bends there.
    │╲#####╲  │
    └─d─────e─┘
    """
    # Each edge is a line x = y + offset, which is `reach` to the left or right of the band's
    # middle. `top` and `bottom` are the heights between which some of the band is on the board.
    reach = block.side - 0.5
    top = max(0, -shift - reach)
    bottom = min(block.height, block.width - shift + reach)

    def edge(offset: float) -> list[Point]:
        # Where the line is off the board, follow the border instead. So the edge bends where the
        # line crosses x = 0 or x = width.
        bends = [y for y in (-offset, block.width - offset) if top < y < bottom]
        return [(min(max(y + offset, 0), block.width), y) for y in (top, *bends, bottom)]

    return edge(shift - reach) + edge(shift + reach)[::-1]
