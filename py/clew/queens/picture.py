"""The main picture of the queens puzzle: a Fibonacci board of any size, with its covered cells.

The board has n squares, and a chess queen stands on every cell of square x. `drawing` is the entry
point. It adds two things to the board that `squares.py` draws:

- Above the board, a bracket and a label point out the queens' square.
- If that square is too small to see, an *inset* shows the area around it, magnified.

A `Tiling` is a board placed in the picture, and its `panel` gives the boxes of its parts. A shape's
`role` is the CSS class by which a page recolours it.
"""

from clew.drawing.palette import THREAD
from clew.drawing.shapes import Box, Drawing, Label, Outline, Path, Point, Shape, circle
from clew.queens import squares
from clew.queens.answer import read

SMALLEST_SQUARE = 14
"""If the queens' square would be narrower than this, the picture gets an inset."""
INSET_SHARE = 0.72
"""The inset's width, as a fraction of the largest square's."""
HEADROOM = 40
"""The height of the space above the board, where y is negative."""


def drawing(n: int | str, x: int | str) -> Drawing:
    """Return the complete picture. Raises InputError if n or x is out of range."""
    n, x = read(n, x)
    whole, *insets = layout(n, x)
    shapes = squares.draw_tiling(whole, has_inset=bool(insets))
    for inset in insets:
        shapes += inset_marker(whole.panel.queens_box.centre, inset.panel.frame)
        shapes += squares.draw_tiling(inset)
    title = f"A Fibonacci board of {n:,} squares, with the cells covered from square {x:,}"
    left, top, width, height = whole.panel.frame.grown(4)
    box = Box(left, top - HEADROOM, width, height + HEADROOM)
    return Drawing(title, box, [*shapes, *queens_label(whole)])


def layout(n: int, x: int) -> list[squares.Tiling]:
    """Return the whole board, followed by its inset if it needs one."""
    whole = squares.fitted_tiling(n, x)
    if whole.panel.queens_box.width >= SMALLEST_SQUARE:
        return [whole]
    # The inset goes inside the largest square. It is the board as it was four squares after x.
    room = whole.panel.box_of(whole.squares[n])
    return [whole, squares.fitted_tiling(x + 4, x, INSET_SHARE * room.width, room.centre)]


def queens_label(tiling: squares.Tiling) -> list[Shape]:
    """Mark the width of the queens' square above the board, with its number and its side."""
    square, frame = tiling.panel.queens_box, tiling.panel.frame
    left, right = square.left, square.left + square.width
    bracket = Outline([(left, -5), (left, -12), (right, -12), (right, -5)])
    text = f"#{tiling.x}, side {squares.side_text(tiling.x)}"
    # Centre the text on the square, but keep it within the board's width.
    half = squares.LETTER_WIDTH * squares.NAME_SIZE * len(text) / 2
    x = min(max(square.centre[0], half), frame.width - half)
    return [
        Path([bracket], stroke=THREAD, width=2, rounded=True, role="thread-line"),
        Label(text, (x, -28), squares.NAME_SIZE, THREAD, "thread"),
    ]


def inset_marker(spot: Point, inset: Box) -> list[Shape]:
    """Draw a ring around the magnified spot, a line from it to the inset, and the inset's border."""
    marks = [circle(spot, 10), Outline([spot, inset.centre])]
    return [
        Path(marks, stroke=THREAD, width=2, role="thread-line"),
        Path([inset.grown(4).outline], fill=THREAD, role="thread"),
    ]
