"""Two pictures that explain how the queens' diagonals are counted.

In the queens puzzle, a board is tiled by n squares with Fibonacci sides (1, 1, 2, 3, 5 and so on),
laid in a spiral. A chess queen stands on every cell of square x. The *coverage* is the share of the
board's cells that a queen stands on or attacks.

The queens' rows and columns form a cross, which leaves four rectangular *corners* of the board.
`one_corner` draws one corner cell by cell, and `with_corners` draws all four on a board.

A diagonal band of covered cells enters each corner, and misses a triangle on each side. `corner`
counts the band's cells, and `missed` a triangle's. A `Block` is the queens' square with its margins
to the board's edges. The last argument of a `Path` or a `Label`, its role, is its CSS class.
"""

from itertools import product
from typing import NamedTuple

from clew.drawing.palette import BLUE, FAINT, GREEN, INK, OCHRE, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Label, Path, Shape, circle
from clew.queens.panel import board, ink_lines
from clew.queens.picture import Tiling
from clew.queens.rules import Block, corner, missed

CELL = 30
"""The width of a cell in `one_corner`, in the picture's units."""
MOST_SIDE, MOST_WIDTH, MOST_HEIGHT = 4, 10, 8
"""The largest values of that picture's sliders, in cells."""


class Corner(NamedTuple):
    """One corner of a board, and how many of its cells are covered."""

    box: Box
    """Its position and size, in cells."""
    covered: int


def in_cells(left: float, top: float, width: float = 1, height: float = 1) -> Box:
    """Convert a rectangle from cells to the picture's units."""
    return Box(CELL * left, CELL * top, CELL * width, CELL * height)


def one_corner(width: int, height: int, side: int) -> Drawing:
    """Draw the corner below and to the right of a square of queens.

    The cells are coloured one by one, but the numbers on them come from the formulas in `rules.py`,
    so a reader can check one against the other.
    """
    # The corner's top left cell is (0, 0), so the queens and the two arms of the cross (`top` and
    # `left`) have negative coordinates.
    queens = in_cells(-side, -side, side, side)
    top, left = in_cells(0, -side, width, side), in_cells(-side, 0, side, height)
    # The uncovered cells form two triangles. Their tips may lie off the board, and are dashed.
    tips = [(x, y) for x, y in product(range(width), repeat=2) if y >= height and x - y >= side]
    tips += [(x, y) for x, y in product(range(height), repeat=2) if x >= width and y - x >= side]
    dashed = [in_cells(*cell).grown(-2).outline for cell in tips]
    shapes: list[Shape] = [
        Path([top.outline, left.outline], fill=FAINT, role="faint"),
        Path([queens.outline], fill=THREAD, role="thread"),
        Label(f"s = {side}" if side > 1 else "s", queens.centre, 17, PAPER, "board"),
        Label(f"w = {width}" if width > 2 else "w", top.centre, 17, INK, "ink"),
        Label(f"h = {height}" if side > 1 else "h", left.centre, 17, INK, "ink"),
        Path(dashed, stroke=INK, dashes=(3, 3), role="ink-line"),
    ]
    # The covered band, the triangle above it and the triangle below it. Each is a range of values
    # of x − y. The roles only select the colours.
    for diagonals, count, colour, role in (
        (range(1 - side, side), corner(width, height, side), GREEN, "falling"),
        (range(side, width), missed(width, height, side), BLUE, "rows"),
        (range(-height, 1 - side), missed(height, width, side), OCHRE, "columns"),
    ):
        cells = product(range(width), range(height))
        squares = [in_cells(x, y).grown(-0.75) for x, y in cells if x - y in diagonals]
        if colour == GREEN:
            shapes.append(Path([it.outline for it in squares], fill=colour, opacity=0.5, role=role))
        else:  # Cells that are not covered are drawn hollow.
            hollow = [it.grown(-2).outline for it in squares]
            shapes.append(Path(hollow, stroke=colour, width=2, role=f"{role}-line"))
        if squares:
            shapes.append(Label(str(count), squares[len(squares) // 2].centre, 19, INK, "ink"))
    shapes.append(ink_lines([in_cells(0, 0, width, height)], 2))
    # A dot marks the corner's far point.
    shapes.append(Path([circle((CELL * width, CELL * height), 9)], fill=THREAD, role="thread"))
    frame = in_cells(-MOST_SIDE, -MOST_SIDE, MOST_SIDE + MOST_WIDTH, MOST_SIDE + MOST_HEIGHT)
    return Drawing(f"A corner of {width} by {height} cells", frame.grown(12), shapes)


def corners_of(block: Block[int]) -> list[Corner]:
    """Return the four corners of a board, clockwise from the top left."""
    side = block.side
    left, right = (0, block.left), (block.left + side, block.right)
    top, bottom = (0, block.above), (block.above + side, block.below)
    return [
        Corner(Box(x, y, width, height), corner(width, height, side))
        for (x, width), (y, height) in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]


def with_corners(n: int, x: int, shown: int) -> Drawing:
    """Draw a board with its cross, and the diagonals and counts of its first `shown` corners."""
    panel = Tiling.fitted(n, x).panel
    shapes = board(panel, ("falling", "rising"))[:3]  # The background and the two bands.
    labels: list[Shape] = []
    for at, ((left, top, width, height), covered) in enumerate(corners_of(panel.block)):
        box = Box(*panel.point(left, top), width * panel.scale, height * panel.scale)
        if at >= shown:
            # This corner is not shown yet, so paint over its band.
            shapes.append(Path([box.outline], fill=PAPER, role="board"))
        elif min(box.width / len(str(covered)), box.height / 2) > 14:
            # The number fits. Put it near the queens, where the diagonal band enters the corner.
            out = min(box.width, box.height) / 2
            # On each axis, clamp the queens' centre to lie at least `out` inside the corner.
            x_at, y_at = (
                min(max(middle, start + out), start + length - out)
                for middle, start, length in zip(panel.queens.centre, box[:2], box[2:], strict=True)
            )
            labels.append(Label(str(covered), (x_at, y_at), 26, INK, "ink"))
    square, frame = panel.queens, panel.frame
    cross = square._replace(left=0, width=frame.width), square._replace(top=0, height=frame.height)
    shapes += [
        Path([it.outline for it in cross], fill=FAINT, role="faint"),
        Path([square.outline], fill=THREAD, role="thread"),
        ink_lines([frame]),
    ]
    return Drawing(f"The cross and {shown} corners", frame.grown(4), [*shapes, *labels])
