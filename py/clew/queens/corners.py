"""A picture that adds up the covered cells of a board, one corner at a time.

A square of chess queens (Q) covers a cross of rows and columns, which leaves four rectangular
*corners* of the board. A band of the queens' diagonals enters each corner:

    1 1 | | 2 2 2
    - - Q Q - - -     The corners are numbered in the order in which they are shown.
    - - Q Q - - -
    4 4 | | 3 3 3

A `Block` is the queens' square with its margins to the board's edges, and a `Panel` converts its
cells to the picture's units. A shape's `role` is the CSS class by which a page recolours it.
"""

from typing import NamedTuple

from clew.drawing.palette import FAINT, INK, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Label, Path, Point, Shape
from clew.queens.panel import diagonals, ink_lines
from clew.queens.rules import Block, corner
from clew.queens.squares import fitted_tiling

COUNT_SIZE, DIGIT_WIDTH = 26, 14
"""The font size of a corner's count, and the room for one digit. Its height needs twice that."""


class Corner(NamedTuple):
    """One corner of a board, and how many of its cells are covered."""

    box: Box
    """Its position and size, in cells."""
    covered: int


def corners_of(block: Block[int]) -> list[Corner]:
    """Return the four corners of a board, clockwise from the top left."""
    side = block.side
    # Where each margin starts, and its length.
    left, right = (0, block.left), (block.left + side, block.right)
    top, bottom = (0, block.above), (block.above + side, block.below)
    return [
        Corner(Box(x, y, width, height), corner(width, height, side))
        for (x, width), (y, height) in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]


def with_corners(n: int, x: int, shown: int) -> Drawing:
    """Draw a Fibonacci board of n squares with queens on square x, and its first `shown` corners."""
    panel = fitted_tiling(n, x).panel
    queens, frame = panel.queens_box, panel.frame
    shapes: list[Shape] = [Path([frame.outline], fill=PAPER, role="board"), *diagonals(panel)]
    labels = []
    for at, ((left, top, width, height), covered) in enumerate(corners_of(panel.block)):
        box = Box(*panel.point(left, top), width * panel.scale, height * panel.scale)
        if at >= shown:
            # This corner is not shown yet, so paint over its band.
            shapes.append(Path([box.outline], fill=PAPER, role="board"))
        elif box.width > DIGIT_WIDTH * len(str(covered)) and box.height > 2 * DIGIT_WIDTH:
            labels.append(Label(str(covered), near(queens.centre, box), COUNT_SIZE, INK, "ink"))
    rows = queens._replace(left=0, width=frame.width)
    columns = queens._replace(top=0, height=frame.height)
    shapes += [
        Path([rows.outline, columns.outline], fill=FAINT, role="faint"),
        Path([queens.outline], fill=THREAD, role="thread"),
        ink_lines([frame]),
    ]
    return Drawing(f"The cross and {shown} corners", frame.grown(4), [*shapes, *labels])


def near(point: Point, box: Box) -> Point:
    """Return the centre of the largest square in a box, at the end that is nearest a point."""
    half = min(box.width, box.height) / 2
    x = min(max(point[0], box.left + half), box.left + box.width - half)
    return x, min(max(point[1], box.top + half), box.top + box.height - half)
