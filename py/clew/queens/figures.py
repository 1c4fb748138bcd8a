"""The small pictures in the explanation on the queens page.

The board is tiled by n squares with Fibonacci sides, and a queen stands on every cell of square x.

A *band* is the cells that the queens cover in one direction: along rows, columns or one of the two
diagonals. A `Block` is a square of queens with its margins to the board's edges, and a `Panel`
places such a board in a picture.
"""

from clew.drawing.palette import FAINT, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Path, Shape, circle
from clew.queens.panel import Panel, board, ink_lines, queen
from clew.queens.rules import Band, Block, Cell, attacker
from clew.queens.squares import LENGTH, fitted_tiling, tiles
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, place

CHESSBOARD = 8
"""The number of cells along each side of an ordinary chessboard."""


def lone_queen(cell: Cell) -> Block[int]:
    """Return one queen on an ordinary chessboard, as a square of queens with side 1."""
    row, column = cell
    return Block(1, column, CHESSBOARD - 1 - column, row, CHESSBOARD - 1 - row)


def chessboard(block: Block[int]) -> Drawing:
    """Draw a chessboard with one queen, and a dot on each cell that she covers."""
    panel = Panel.fitted(block, 40 * CHESSBOARD)
    cells = {(r, c): panel.square(c, r, 1) for r in range(CHESSBOARD) for c in range(CHESSBOARD)}
    dark = [box.outline for cell, box in cells.items() if sum(cell) % 2]
    dots = [circle(box.centre, 6) for cell, box in cells.items() if attacker(block, cell)]
    shapes: list[Shape] = [
        Path([panel.frame.outline], fill=PAPER, role="board"),
        Path(dark, fill=FAINT, role="faint"),
        Path(dots, fill=THREAD, role="thread"),
        ink_lines([panel.frame], 2),
        *queen(panel.queens.centre, 17),
    ]
    return Drawing("A chessboard, with a dot on each cell that a queen covers", panel.frame, shapes)


def growth(n: int) -> Drawing:
    """Draw the first n squares, with the newest one highlighted."""
    tiling = fitted_tiling(n, n, 0.6 * LENGTH, centre=(0, 0))
    frame = Box(0, 0, 0, 0).grown(0.31 * LENGTH)
    return Drawing(f"The first {n} squares", frame, tiles(tiling, bands=()))


def banded(n: int, x: int, bands: tuple[Band, ...]) -> Drawing:
    """Draw a board with only the given bands of covered cells."""
    tiling = fitted_tiling(n, x)
    return Drawing(f"Square {x} of {n}", tiling.panel.frame.grown(4), tiles(tiling, bands))


def upright(n: int, x: int) -> Drawing:
    """Draw a board rotated so that its largest square is on the right."""

    def turned(square: int) -> Block[int]:
        block = place(n, square, one=1)
        margins = {LEFT: block.left, BELOW: block.below, RIGHT: block.right, ABOVE: block.above}
        # The edges are numbered 0 to 3 round the board, and square n was laid at edge n mod 4.
        # Shifting them all by n − RIGHT brings that edge to the right.
        rotated = (margins[(edge + n - RIGHT) % 4] for edge in (LEFT, RIGHT, ABOVE, BELOW))
        return Block(block.side, *rotated)

    panel = Panel.fitted(turned(x), LENGTH)
    squares = [panel.box_of(turned(number)) for number in range(1, n + 1)]
    frame = Box(0, 0, LENGTH, 0.67 * LENGTH).grown(4)
    return Drawing(f"Square {x} of {n}, turned", frame, [*board(panel), ink_lines(squares)])
