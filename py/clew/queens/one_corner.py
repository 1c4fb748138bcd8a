"""A close-up picture that explains how the cells on the queens' diagonals are counted.

A square of chess queens, of side s, covers a cross of rows and columns. That leaves four rectangular
*corners* of the board. This draws the bottom right one, of w by h cells. With s = 2, w = 6, h = 2:

    Q Q = = = = = =
    Q Q = = = = = =     The queens (Q), and two arms of their cross (=).
    = = # # o o o o     The *band* (#) is the corner's cells that their diagonals cover.
    = = # # # o o o     It misses a triangle (o) on its right, and in a taller corner one below it.
                · ·     A triangle's *tip* (·) may lie off the board. It is drawn dashed.
                  ·

The corner's top left cell is (x, y) = (0, 0), so the queens and the arms have negative coordinates.
A cell is in the band if |x − y| < s. A shape's `role` is the CSS class by which a page recolours it.
"""

from itertools import product

from clew.drawing.palette import BLUE, FAINT, GREEN, INK, OCHRE, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Label, Path, Shape, circle
from clew.queens.panel import ink_lines
from clew.queens.rules import corner, missed

CELL = 30
"""The width of a cell, in the picture's units."""
MOST_SIDE, MOST_WIDTH, MOST_HEIGHT = 4, 10, 8
"""The largest values of the picture's sliders, in cells."""
NAME_SIZE, COUNT_SIZE = 17, 19
GREEN_ROLE, BLUE_ROLE, OCHRE_ROLE = "falling", "rows-line", "columns-line"
"""The page's classes for a green fill, a blue line and an ochre line."""


def one_corner(width: int, height: int, side: int) -> Drawing:
    """Draw the corner.

    The cells are coloured one by one, but the numbers on them come from the formulas in `rules.py`,
    so a reader can check one against the other.
    """
    cells = {(x, y): in_cells(x, y).grown(-0.75) for x in range(width) for y in range(height)}
    band = [box for (x, y), box in cells.items() if abs(x - y) < side]
    right = [box for (x, y), box in cells.items() if x - y >= side]
    below = [box for (x, y), box in cells.items() if y - x >= side]
    shapes = [
        *queens_and_arms(width, height, side),
        dashed_tips(width, height, side),
        Path([box.outline for box in band], fill=GREEN, opacity=0.5, role=GREEN_ROLE),
        *count_label(band, corner(width, height, side)),
        Path([box.grown(-2).outline for box in right], stroke=BLUE, width=2, role=BLUE_ROLE),
        *count_label(right, missed(width, height, side)),
        Path([box.grown(-2).outline for box in below], stroke=OCHRE, width=2, role=OCHRE_ROLE),
        *count_label(below, missed(height, width, side)),
        ink_lines([in_cells(0, 0, width, height)], width=2),
        # A dot marks the corner's far point.
        Path([circle((CELL * width, CELL * height), radius=9)], fill=THREAD, role="thread"),
    ]
    frame = in_cells(-MOST_SIDE, -MOST_SIDE, MOST_SIDE + MOST_WIDTH, MOST_SIDE + MOST_HEIGHT)
    return Drawing(f"A corner of {width} by {height} cells", frame.grown(12), shapes)


def in_cells(left: float, top: float, width: float = 1, height: float = 1) -> Box:
    """Convert a rectangle from cells to the picture's units."""
    return Box(CELL * left, CELL * top, CELL * width, CELL * height)


def queens_and_arms(width: int, height: int, side: int) -> list[Shape]:
    """Draw the queens' square and the two arms, labelled with their sizes where those fit."""
    queens = in_cells(-side, -side, side, side)
    top, left = in_cells(0, -side, width, side), in_cells(-side, 0, side, height)
    return [
        Path([top.outline, left.outline], fill=FAINT, role="faint"),
        Path([queens.outline], fill=THREAD, role="thread"),
        Label(f"s = {side}" if side > 1 else "s", queens.centre, NAME_SIZE, PAPER, role="board"),
        Label(f"w = {width}" if width > 2 else "w", top.centre, NAME_SIZE, INK, role="ink"),
        Label(f"h = {height}" if side > 1 else "h", left.centre, NAME_SIZE, INK, role="ink"),
    ]


def dashed_tips(width: int, height: int, side: int) -> Path:
    """Draw the cells of the right triangle that are below the board, and of the other on its right."""
    tips = [(x, y) for x, y in product(range(width), repeat=2) if x - y >= side and y >= height]
    tips += [(x, y) for x, y in product(range(height), repeat=2) if y - x >= side and x >= width]
    outlines = [in_cells(x, y).grown(-2).outline for x, y in tips]
    return Path(outlines, stroke=INK, dashes=(3, 3), role="ink-line")


def count_label(cells: list[Box], count: int) -> list[Shape]:
    """Write a count on the middle one of these cells, if there are any."""
    middle = len(cells) // 2
    return [Label(str(count), cells[middle].centre, COUNT_SIZE, INK, "ink")] if cells else []
