"""The small pictures in the explanation on the queens page.

The board is tiled by n squares with Fibonacci sides, and a queen stands on every cell of square x.

A *band* is the cells that the queens cover in one direction: along rows, columns or one of the two
diagonals. A `Block` is a square of queens with its margins to the board's edges, and a `Panel`
places such a board in a picture.
"""

from clew.drawing.palette import FAINT, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Path, Shape, circle
from clew.queens.panel import Panel, board, ink_lines
from clew.queens.pieces import queen_on_disc
from clew.queens.rules import Band, Block, Cell, attacker
from clew.queens.squares import LENGTH, draw_tiling, fitted_tiling
from clew.queens.tiling import locate_square

CHESSBOARD = 8
"""The number of cells along each side of an ordinary chessboard."""
CELL_WIDTH, QUEEN_RADIUS, DOT_RADIUS, MARGIN = 40, 17, 6, 4
"""Sizes in the picture's units. In those, a full-sized board's longer side is `LENGTH`."""


def lone_queen(cell: Cell) -> Block[int]:
    """Return one queen on an ordinary chessboard, as a square of queens with side 1."""
    row, column = cell
    return Block(1, column, CHESSBOARD - 1 - column, row, CHESSBOARD - 1 - row)


def chessboard(block: Block[int]) -> Drawing:
    """Draw a chessboard with one queen, and a dot on each cell that she covers."""
    panel = Panel.fitted(block, CELL_WIDTH * CHESSBOARD)
    lines = range(CHESSBOARD)
    cells = {(row, column): panel.box_of_cell((row, column)) for row in lines for column in lines}
    dark = [box.outline for cell, box in cells.items() if sum(cell) % 2]
    dots = [circle(box.centre, DOT_RADIUS) for cell, box in cells.items() if attacker(block, cell)]
    shapes: list[Shape] = [
        Path([panel.frame.outline], fill=PAPER, role="board"),
        Path(dark, fill=FAINT, role="faint"),
        Path(dots, fill=THREAD, role="thread"),
        ink_lines([panel.frame], width=2),
        *queen_on_disc(panel.queens_box.centre, QUEEN_RADIUS),
    ]
    return Drawing("A chessboard, with a dot on each cell that a queen covers", panel.frame, shapes)


def growth(n: int) -> Drawing:
    """Draw the first n squares, with the newest one highlighted."""
    # The board is 0.6 of the full size, in a square frame that is slightly larger: 2 × 0.31.
    tiling = fitted_tiling(n, n, 0.6 * LENGTH, centre=(0, 0))
    frame = Box(0, 0, 0, 0).grown(0.31 * LENGTH)
    return Drawing(f"The first {n} squares", frame, draw_tiling(tiling, bands=()))


def banded(n: int, x: int, bands: tuple[Band, ...]) -> Drawing:
    """Draw a board with only the given bands of covered cells."""
    tiling = fitted_tiling(n, x)
    return Drawing(
        f"Square {x} of {n}", tiling.panel.frame.grown(MARGIN), draw_tiling(tiling, bands)
    )


def upright(n: int, x: int) -> Drawing:
    """Draw a board rotated so that its largest square is on the right."""
    # Square 2 is laid on the right, and each later one a quarter turn further anticlockwise.
    turns = (n - 2) % 4
    squares = {k: turned_clockwise(locate_square(n, k), turns) for k in range(1, n + 1)}
    panel = Panel.fitted(squares[x], LENGTH)
    outlines = ink_lines(panel.box_of(square) for square in squares.values())
    # From the 3 × 2 board on, none is more than two thirds as high as it is wide.
    frame = Box(0, 0, LENGTH, 0.67 * LENGTH).grown(MARGIN)
    return Drawing(f"Square {x} of {n}, turned", frame, [*board(panel), outlines])


def turned_clockwise(block: Block[int], quarter_turns: int) -> Block[int]:
    """Return a square's position after its whole board is rotated."""
    for _ in range(quarter_turns):
        # The margin that was below is now on the left, the left one is above, and so on.
        # Block's order is: side, left, right, above, below.
        block = Block(block.side, block.below, block.above, block.left, block.right)
    return block
