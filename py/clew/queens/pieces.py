"""Draw chess queens on a board: one that attacks a chosen cell, or a whole square of them.

A `Panel` is a board that is placed in a picture, and its `scale` is the width of one cell. A shape's
`role` is its CSS class, by which the page recolours it.
"""

from collections.abc import Iterable

from clew.drawing.palette import INK, PAPER
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Shape, Symbol, circle, polygon
from clew.queens.panel import Panel, ink_lines
from clew.queens.rules import Cell, attacker

SMALLEST_MARK, SMALLEST_RADIUS, LARGEST_RADIUS = 8, 11, 30
"""Limits on the width of a chosen cell's outline, and on the radius of the queen who attacks it."""
CROWN_TIPS = [(-34, -16), (-18, -26), (0, -30), (18, -26), (34, -16)]
CROWN_NOTCHES = [(-19, 3), (-7, 0), (7, 0), (19, 3)]
"""The zigzag along the top of a queen's crown, measured from the centre of a cell 100 wide."""


def attack(panel: Panel, cell: Cell) -> list[Shape]:
    """Outline a cell. If it is covered, also draw a queen who attacks it, and her line of attack."""
    target = panel.box_of_cell(cell)
    mark = target.grown(max(0, SMALLEST_MARK - panel.scale) / 2)
    shapes: list[Shape] = [ink_lines([mark], 2.5)]
    if found := attacker(panel.block, cell):
        queens_cell, _ = found
        stand = panel.box_of_cell(queens_cell).centre
        line = Outline([stand, target.centre])
        shapes.append(Path([line], stroke=INK, width=2.5, rounded=True, role="ink-line"))
        shapes += queen_on_disc(stand, min(max(panel.scale / 2, SMALLEST_RADIUS), LARGEST_RADIUS))
    return shapes


def crown(centre: Point, width: float) -> Path:
    """Draw a chess queen's crown, to fit a cell of this width."""

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(centre[0] + x * width / 100, centre[1] + y * width / 100) for x, y in points]

    zigzag = sorted(CROWN_TIPS + CROWN_NOTCHES)
    body = polygon(placed([*zigzag, (22, 21), (-22, 21)]))
    base = polygon(placed([(-22, 25), (22, 25), (26, 34), (-26, 34)]))
    pearls = [circle(tip, 0.055 * width) for tip in placed(CROWN_TIPS)]
    return Path([body, base, *pearls], fill=PAPER, role="board")


def queen_on_disc(centre: Point, radius: float) -> list[Shape]:
    """Draw a queen as a crown on a disc."""
    return [Path([circle(centre, radius)], fill=INK, role="ink"), crown(centre, 1.8 * radius)]


def crowns_on_square(panel: Panel) -> list[Shape]:
    """Draw a crown on each cell of the queens' square, as copies of one row to keep the file small."""
    side = panel.block.side
    cell = Box(0, 0, 100, 100)
    piece = Symbol("queen", [crown(cell.centre, cell.width)], cell)
    copies = [Copy(piece, (cell.width * column, 0)) for column in range(side)]
    row = Symbol(f"row-of-{side}", copies, cell._replace(width=cell.width * side))
    left, top, *_ = panel.queens_box
    scale = panel.scale / cell.width
    return [Copy(row, (left, top + at * panel.scale), scale=scale) for at in range(side)]
