"""The pictures that explain the puzzle."""

from clew.drawing.palette import FAINT, INK, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Path, Shape, circle
from clew.queens.panel import Panel, board, queen
from clew.queens.picture import LENGTH, Tiling, tiles
from clew.queens.rules import Band, Block, Cell, attacker
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, place

CHESSBOARD = 8


def lone_queen(cell: Cell) -> Block[int]:
    """One queen on an ordinary board is a square of queens of side 1."""
    row, column = cell
    return Block(1, column, CHESSBOARD - 1 - column, row, CHESSBOARD - 1 - row)


def chessboard(block: Block[int]) -> Drawing:
    panel = Panel.fitted(block, 40 * CHESSBOARD)
    cells = {(r, c): panel.square(c, r, 1) for r in range(CHESSBOARD) for c in range(CHESSBOARD)}
    dark = [box.outline for cell, box in cells.items() if sum(cell) % 2]
    dots = [circle(box.centre, 6) for cell, box in cells.items() if attacker(block, cell)]
    shapes: list[Shape] = [
        Path([panel.frame.outline], fill=PAPER, role="board"),
        Path(dark, fill=FAINT, role="faint"),
        Path(dots, fill=THREAD, role="thread"),
        Path([panel.frame.outline], stroke=INK, width=2, role="ink-line"),
        *queen(panel.queens.centre, 17),
    ]
    return Drawing("A chessboard, with a dot on each cell that a queen covers", panel.frame, shapes)


def growth(n: int) -> Drawing:
    """The first n squares, with the newest picked out."""
    tiling = Tiling.fitted(n, n, 0.6 * LENGTH, centre=(0, 0))
    return Drawing(
        f"The first {n} squares", Box(0, 0, 0, 0).grown(0.31 * LENGTH), tiles(tiling, ())
    )


def banded(n: int, x: int, bands: tuple[Band, ...]) -> Drawing:
    """A board with only some of its bands."""
    tiling = Tiling.fitted(n, x)
    return Drawing(f"Square {x} of {n}", tiling.panel.frame.grown(4), tiles(tiling, bands))


def upright(n: int, x: int) -> Drawing:
    """The board turned so that its newest square is on the right."""

    def turned(square: int) -> Block[int]:
        block = place(n, square, 1)
        margins = {LEFT: block.left, BELOW: block.below, RIGHT: block.right, ABOVE: block.above}
        return Block(
            block.side, *(margins[(it + n - RIGHT) % 4] for it in (LEFT, RIGHT, ABOVE, BELOW))
        )

    panel = Panel.fitted(turned(x), LENGTH)
    squares = [panel.square(it.left, it.above, it.side) for it in map(turned, range(1, n + 1))]
    frame = Path([it.outline for it in squares], stroke=INK, width=1.4, role="ink-line")
    box = Box(0, 0, LENGTH, 0.67 * LENGTH).grown(4)
    return Drawing(f"Square {x} of {n}, turned", box, [*board(panel), frame])
