"""Draw the squares of a Fibonacci board, with their numbers and the spiral through them.

The board is tiled by n squares with sides 1, 1, 2, 3, 5 and so on, laid in a spiral. A chess queen
stands on every cell of square x. A *band* is the cells that they cover in one direction.

    Block     one square, in cells: its side, and its distance from each edge of the board
    Panel     converts the board's cells to the picture's units, and knows only the queens' square
    Tiling    a panel, together with all the other squares that are large enough to see

`fitted_tiling` makes a `Tiling`, and `draw_tiling` draws it. A shape's `role` is the CSS class by
which a page recolours it.
"""

from typing import NamedTuple

from clew.drawing.palette import INK, PAPER
from clew.drawing.shapes import Arc, Box, Label, Outline, Path, Point, Shape
from clew.queens.panel import Panel, board, ink_lines
from clew.queens.pieces import crowns_on_square
from clew.queens.rules import BANDS, Band, Block, Cell
from clew.queens.tiling import edge_laid_at, largest_squares, locate_square, small_equivalent

LENGTH = 640
"""The length of the board's longer side, in the picture's units."""
VISIBLE_SQUARES = 16
"""Only this many of the largest squares are drawn. The rest are too small to see."""
SMALLEST_CROWN = 12
"""The width of a cell below which the queens are not drawn."""
LAST_SIDE_IN_DIGITS = 40
"""The side of a later square has too many digits to show, so it is written as in F(41)."""
SMALLEST_TEXT = 12
"""A number that would have to be smaller than this is left out."""
NAME_SIZE = 20
"""The font size of a square's name, such as "#5"."""
LETTER_WIDTH = 0.58
"""The usual width of a character, as a fraction of the font size."""
BELOW_INSET_SIZE, BELOW_INSET_DEPTH = 28, 0.935
"""The font size of a side that is written below an inset, and how far down its square it goes."""

SPIRAL = [(1, 1, 270), (1, 0, 180), (0, 0, 90), (0, 1, 0)]
"""The spiral's quarter circle in a square that was laid on the left, below, on the right or above.

The numbers are the corner at its centre, from (0, 0) to (1, 1), and its starting angle.
"""


class Tiling(NamedTuple):
    """A Fibonacci board of n squares with queens on square x, placed in a picture."""

    n: int
    x: int
    panel: Panel
    squares: dict[int, Block[int]]
    """The side and the margins of each visible square, in cells, by its number."""

    def square_at(self, cell: Cell) -> int | None:
        """Return the number of the square that contains a cell, or None if that is not drawn."""
        row, column = cell
        for number, square in self.squares.items():
            if 0 <= row - square.above < square.side and 0 <= column - square.left < square.side:
                return number
        return None


def fitted_tiling(n: int, x: int, length: float = LENGTH, centre: Point | None = None) -> Tiling:
    """Scale a board so that its longer side has this length, and centre it if asked to."""
    # A huge board would overflow a float. So measure a smaller board that looks the same, and give
    # its squares the numbers that they have on the real one.
    small_n, small_x = small_equivalent(n, x)
    visible = largest_squares(small_n, VISIBLE_SQUARES)
    squares = {number + n - small_n: square for number, square in visible.items()}
    return Tiling(n, x, Panel.fitted(locate_square(small_n, small_x), length, centre), squares)


def draw_tiling(
    tiling: Tiling, bands: tuple[Band, ...] = BANDS, has_inset: bool = False
) -> list[Shape]:
    """Draw a board with its bands, squares, spiral and labels, and its queens if they fit.

    If `has_inset` is true, the middle of the largest square is kept clear for a smaller picture.
    """
    boxes = {number: tiling.panel.box_of(square) for number, square in tiling.squares.items()}
    shapes: list[Shape] = [
        *board(tiling.panel, bands),  # The background, with the covered cells tinted.
        Path([spiral(boxes)], stroke=INK, width=1.4, opacity=0.3, role="ink-line"),
        ink_lines(boxes.values(), width=1.8),
    ]
    if bands and tiling.panel.scale >= SMALLEST_CROWN:
        shapes += crowns_on_square(tiling.panel)
        del boxes[tiling.x]  # The crowns leave no room for this square's labels.
    for number, box in boxes.items():
        colour, role = (PAPER, "board") if number == tiling.x else (INK, "ink")
        shapes += side_label(side_text(number), box, colour, role, has_inset and number == tiling.n)
        shapes += name_label(f"#{number}", box, colour, role)
    return shapes


def side_label(text: str, box: Box, colour: str, role: str, below_inset: bool) -> list[Label]:
    """Write a square's side in its middle, if that can be read."""
    if below_inset:
        at = box.centre[0], box.top + BELOW_INSET_DEPTH * box.height
        return [Label(text, at, BELOW_INSET_SIZE, colour, role)]
    preferred = 24 + 0.1 * box.width  # The font grows a little with the square.
    fits_height, fits_width = 0.7 * box.height, 1.4 * box.width / len(text)
    size = min(preferred, fits_height, fits_width)
    return [Label(text, box.centre, size, colour, role)] if size >= SMALLEST_TEXT else []


def name_label(name: str, box: Box, colour: str, role: str) -> list[Label]:
    """Write a square's name in its top left corner, as in a crossword, if there is room."""
    width = (len(name) + 1) * LETTER_WIDTH * NAME_SIZE
    if box.width < max(width, 4 * NAME_SIZE):
        return []
    return [Label(name, (box.left + width / 2, box.top + 0.8 * NAME_SIZE), NAME_SIZE, colour, role)]


def side_text(number: int) -> str:
    """Return the side of a square, as it is written on the board."""
    if number > LAST_SIDE_IN_DIGITS:
        return f"F({number})"
    return f"{locate_square(n=number, x=number).side:,}"


def spiral(boxes: dict[int, Box]) -> Outline:
    """Return the spiral through the squares, whose boxes are given by their numbers."""
    arcs = []
    for number, (left, top, side, _) in boxes.items():
        across, down, start = SPIRAL[edge_laid_at(number)]
        arcs.append(Arc((left + across * side, top + down * side), side, start, sweep=-90))
    return Outline(arcs)
