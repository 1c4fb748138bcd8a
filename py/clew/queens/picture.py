"""Draw a Fibonacci board of any size, with its squares, spiral, queens and covered cells.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

If the queens' square is too small to see, an inset shows the area around it, magnified.

A `Panel` converts a board's cells to the picture's units, and `board` paints its *bands*: the cells
covered along rows, columns and diagonals. A shape's role, such as "ink", is its CSS class.
"""

from dataclasses import dataclass

from clew.drawing.palette import INK, PAPER, THREAD
from clew.drawing.shapes import Arc, Box, Drawing, Label, Outline, Path, Point, Shape, circle
from clew.queens.answer import read
from clew.queens.panel import SMALLEST_PIECE, Panel, board, ink_lines, pieces
from clew.queens.rules import BANDS, Band, Cell
from clew.queens.tiling import (
    ABOVE,
    BELOW,
    LEFT,
    RIGHT,
    Square,
    fibonacci,
    place,
    small_equivalent,
    squares,
)

LENGTH = 640
"""The length of the board's longer side, in the picture's units."""
SMALLEST_SQUARE = 14
"""If the queens' square would be narrower than this, the picture gets an inset."""
VISIBLE_SQUARES = 16
"""Only this many of the largest squares are drawn. The rest are too small to see."""
LAST_SIDE_IN_DIGITS = 40
"""The side of a later square has too many digits to show, so it is written as in F(41)."""
SMALLEST_TEXT = 12
"""A number that would have to be smaller than this is left out."""
NAME_SIZE = 20
"""The font size of a square's own number."""
LETTER_WIDTH = 0.58
"""The usual width of a character, as a fraction of the font size."""
HEADROOM = 40
"""The height of the space above the board, which holds the label of the queens' square."""

SPIRAL = {BELOW: (1, 0, 180), RIGHT: (0, 0, 90), ABOVE: (0, 1, 0), LEFT: (1, 1, 270)}
"""The spiral's arc in a square, by the side of the board on which the square was laid.

The numbers are the arc's centre (x and y, in sides of the square) and its starting angle.
"""


@dataclass(frozen=True)
class Tiling:
    """A Fibonacci board of n squares with queens on square x, placed in a picture."""

    n: int
    x: int
    panel: Panel
    squares: list[Square]

    @classmethod
    def fitted(
        cls, n: int, x: int, length: float = LENGTH, centre: Point | None = None
    ) -> "Tiling":
        """Scale and place the board, as `Panel.fitted` does."""
        # A huge board would overflow a float. So measure a smaller board that looks the same, and
        # give its squares the numbers that they have on the real one.
        small_n, small_x = small_equivalent(n, x)
        laid = squares(small_n, VISIBLE_SQUARES)
        numbered = [square._replace(number=square.number + n - small_n) for square in laid]
        return cls(n, x, Panel.fitted(place(small_n, small_x, 1), length, centre), numbered)

    def box(self, square: Square) -> Box:
        return self.panel.square(square.left, square.top, square.side)

    def square_at(self, cell: Cell) -> int | None:
        """Return the number of the square that contains a cell, or None if that is not drawn."""
        row, column = cell
        for number, left, top, side in self.squares:
            if 0 <= row - top < side and 0 <= column - left < side:
                return number
        return None


def layout(n: int, x: int) -> list[Tiling]:
    """Return the whole board, followed by its inset if it needs one."""
    whole = Tiling.fitted(n, x)
    if whole.panel.queens.width >= SMALLEST_SQUARE:
        return [whole]
    # The inset goes inside the largest square. It is the board as it was four squares after x.
    room = whole.box(whole.squares[-1])
    return [whole, Tiling.fitted(x + 4, x, 0.72 * room.width, room.centre)]


def drawing(n: int | str, x: int | str) -> Drawing:
    """Return the complete picture. Raises InputError if n or x is out of range."""
    n, x = read(n, x)
    whole, *insets = layout(n, x)
    shapes = tiles(whole, has_inset=bool(insets))
    for inset in insets:
        shapes += [*inset_marker(whole.panel.queens.centre, inset.panel.frame), *tiles(inset)]
    title = f"A Fibonacci board of {n:,} squares, with the cells covered from square {x:,}"
    left, top, width, height = whole.panel.frame.grown(4)
    box = Box(left, top - HEADROOM, width, height + HEADROOM)
    return Drawing(title, box, [*shapes, *queens_label(whole)])


def tiles(
    tiling: Tiling, bands: tuple[Band, ...] = BANDS, *, has_inset: bool = False
) -> list[Shape]:
    """Draw a board with its bands, squares, spiral and numbers, and its queens if they fit.

    If `has_inset` is true, the largest square's side is written lower, to make room for the inset.
    """
    boxes = {square.number: tiling.box(square) for square in tiling.squares}
    shapes: list[Shape] = [
        *board(tiling.panel, bands),
        Path([spiral(boxes)], stroke=INK, width=1.4, opacity=0.3, role="ink-line"),
        ink_lines(boxes.values(), 1.8),
    ]
    if bands and tiling.panel.scale >= SMALLEST_PIECE:
        shapes += pieces(tiling.panel)
        del boxes[tiling.x]
    for number, box in boxes.items():
        colours = (PAPER, "board") if number == tiling.x else (INK, "ink")
        side, (x, y) = side_of(number), box.centre
        # The font grows with the square, but the text must fit both its height and its width.
        size = min(24 + 0.1 * box.width, 0.7 * box.width, 1.4 * box.width / len(side))
        if has_inset and number == tiling.n:
            size, y = 28, box.top + 0.935 * box.height
        if size >= SMALLEST_TEXT:
            shapes.append(Label(side, (x, y), size, *colours))
        # The square's own number goes in its corner, as in a crossword.
        name = f"#{number}"
        width = (len(name) + 1) * LETTER_WIDTH * NAME_SIZE
        if box.width >= max(width, 4 * NAME_SIZE):
            at = box.left + width / 2, box.top + 0.8 * NAME_SIZE
            shapes.append(Label(name, at, NAME_SIZE, *colours))
    return shapes


def side_of(number: int) -> str:
    """Return the side of a square, as it is written on the board."""
    return f"{fibonacci(number, 1)[0]:,}" if number <= LAST_SIDE_IN_DIGITS else f"F({number})"


def queens_label(tiling: Tiling) -> list[Shape]:
    """Mark the width of the queens' square above the board, with its number and its side."""
    square, frame = tiling.panel.queens, tiling.panel.frame
    left, right = square.left, square.left + square.width
    bracket = Outline([(left, -5), (left, -12), (right, -12), (right, -5)])
    text = f"#{tiling.x}, side {side_of(tiling.x)}"
    half = LETTER_WIDTH * NAME_SIZE * len(text) / 2
    x = min(max(square.centre[0], half), frame.width - half)
    return [
        Path([bracket], stroke=THREAD, width=2, rounded=True, role="thread-line"),
        Label(text, (x, -28), NAME_SIZE, THREAD, "thread"),
    ]


def spiral(boxes: dict[int, Box]) -> Outline:
    """Return the spiral through the squares, whose boxes are given by their numbers."""
    arcs = []
    for number, (left, top, side, _) in boxes.items():
        across, down, start = SPIRAL[number % 4]
        arcs.append(Arc((left + across * side, top + down * side), side, start, -90))
    return Outline(arcs)


def inset_marker(spot: Point, inset: Box) -> list[Shape]:
    """Draw a ring around the magnified spot, a line from it to the inset, and the inset's border."""
    marks = [circle(spot, 10), Outline([spot, inset.centre])]
    return [
        Path(marks, stroke=THREAD, width=2, role="thread-line"),
        Path([inset.grown(4).outline], fill=THREAD, role="thread"),
    ]
