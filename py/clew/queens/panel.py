"""Draw the cells, bands and lines of attack of any board that has a square of chess queens on it.

A *band* is the cells that the queens cover in one direction: their rows, their columns, their
falling diagonals (top left to bottom right) or their rising diagonals. A `Block` gives the square's
side and its margins to the board's edges. A shape's `role` is its CSS class, by which the page
recolours it. `squares.py` adds the Fibonacci squares and the spiral on top.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from clew.drawing.palette import BLUE, INK, PAPER, THREAD
from clew.drawing.shapes import Box, Copy, Outline, Path, Point, Shape, Symbol, circle, polygon
from clew.queens.rules import BANDS, Band, Block, Cell, attacker

SMALLEST_CELL = 4
"""The width, in the picture's units, below which single cells are not drawn."""

STRAIGHT_TINT, DIAGONAL_TINT = 0.52, 0.28
"""The opacity of the blue on cells in the queens' rows and columns, and on their diagonals."""
CROWN_TIPS = [(-34, -16), (-18, -26), (0, -30), (18, -26), (34, -16)]
CROWN_NOTCHES = [(-19, 3), (-7, 0), (7, 0), (19, 3)]
"""The zigzag along the top of a queen's crown, measured from the centre of a cell 100 wide."""


@dataclass(frozen=True)
class Panel:
    """A board placed in a picture. It converts between cells and the picture's units."""

    block: Block[int]
    origin: Point
    scale: float
    """The width of one cell."""

    @classmethod
    def fitted(cls, block: Block[int], length: float, centre: Point | None = None) -> "Panel":
        """Scale a board so that its longer side has this length.

        It is centred on `centre`, or else has its top left corner at (0, 0).
        """
        scale = length / max(block.width, block.height)
        half = block.width * scale / 2, block.height * scale / 2
        x, y = centre or half
        return cls(block, (x - half[0], y - half[1]), scale)

    @property
    def shows_cells(self) -> bool:
        return self.scale >= SMALLEST_CELL

    @property
    def frame(self) -> Box:
        """The box around the whole board."""
        return Box(*self.origin, self.block.width * self.scale, self.block.height * self.scale)

    @property
    def queens(self) -> Box:
        """The box around the square of queens."""
        return self.box_of(self.block)

    def box_of(self, square: Block[int]) -> Box:
        return self.square(square.left, square.above, square.side)

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def square(self, left: int, top: int, side: int) -> Box:
        return Box(*self.point(left, top), side * self.scale, side * self.scale)

    def cell_at(self, point: Point) -> Cell | None:
        column, row = (int((p - o) // self.scale) for p, o in zip(point, self.origin, strict=True))
        inside = 0 <= row < self.block.height and 0 <= column < self.block.width
        return (row, column) if inside else None


def board(panel: Panel, bands: tuple[Band, ...] = BANDS) -> list[Shape]:
    """Draw the background, the bands, the queens' square and, if it is large enough, the grid.

    The rows and columns hide the diagonals under them, so that each cell has one of two tints.
    """
    cross = [band_polygon(panel, band) for band in ("rows", "columns") if band in bands]
    shapes: list[Shape] = [
        Path([panel.frame.outline], fill=PAPER, role="board"),
        *diagonals(panel, bands),
        Path(cross, fill=PAPER, role="board"),
        tinted(panel, cross, STRAIGHT_TINT),
        Path([panel.queens.outline], fill=THREAD, role="thread"),
    ]
    return [*shapes, grid(panel)] if panel.shows_cells else shapes


def diagonals(panel: Panel, bands: tuple[Band, ...] = BANDS) -> list[Path]:
    """Draw those of the bands that are diagonal."""
    outlines = [band_polygon(panel, band) for band in ("falling", "rising") if band in bands]
    return [tinted(panel, [outline], DIAGONAL_TINT) for outline in outlines]


def tinted(panel: Panel, outlines: list[Outline], tint: float) -> Path:
    """Fill bands with a tint, or draw them as lines if they would be too thin to see."""
    if panel.queens.width >= 1.5:
        return Path(outlines, fill=BLUE, opacity=tint, role="rows")
    return Path(outlines, stroke=BLUE, rounded=True, role="rows-line")


def grid(panel: Panel) -> Path:
    width, height = panel.block.width, panel.block.height
    lines = [Outline([panel.point(x, 0), panel.point(x, height)]) for x in range(width + 1)]
    lines += [Outline([panel.point(0, y), panel.point(width, y)]) for y in range(height + 1)]
    return Path(lines, stroke=INK, width=min(1.2, panel.scale / 16), opacity=0.14, role="ink-line")


def band_polygon(panel: Panel, band: Band) -> Outline:
    return polygon([panel.point(x, y) for x, y in band_corners(panel, band)])


def band_corners(panel: Panel, band: Band) -> list[Point]:
    """Return the corners of the polygon that a band covers, measured in cells."""
    block = panel.block
    diagonal = staircase if panel.shows_cells else slope
    match band:
        case "rows":
            return Box(0, block.above, block.width, block.side).corners
        case "columns":
            return Box(block.left, 0, block.side, block.height).corners
        case "falling":
            return diagonal(block, block.left - block.above)
        case "rising":
            # Make the falling band of the board's mirror image, and mirror it back.
            return [(block.width - x, y) for x, y in diagonal(block, block.right - block.above)]


def staircase(block: Block[int], shift: int) -> list[Point]:
    """Return the stepped outline of a falling diagonal band.

    `shift` is column − row for the cells along the middle of the band. The band extends side − 1
    cells each way from there. The outline goes down its left edge, and back up its right edge.
    """
    left: list[Point] = []
    right: list[Point] = []
    for row in range(block.height):
        start = max(0, row + shift - block.side + 1)
        stop = min(block.width, row + shift + block.side)
        if start < stop:
            left += [(start, row), (start, row + 1)]
            right += [(stop, row), (stop, row + 1)]
    return left + right[::-1]


def slope(block: Block[int], shift: int) -> list[Point]:
    """Return the outline of the same band as `staircase`, but with straight edges."""
    # Each edge is a line x = y + offset, which is `reach` to the left or right of the band's
    # middle. `top` and `bottom` are the heights between which some of the band is on the board.
    reach = block.side - 0.5
    top = max(0, -shift - reach)
    bottom = min(block.height, block.width - shift + reach)

    def edge(offset: float) -> list[Point]:
        # Where the line is off the board, follow the border instead. So the edge bends where the
        # line crosses x = 0 or x = width.
        bends = [y for y in (-offset, block.width - offset) if top < y < bottom]
        return [(min(max(y + offset, 0), block.width), y) for y in (top, *bends, bottom)]

    return edge(shift - reach) + edge(shift + reach)[::-1]


def attack(panel: Panel, cell: Cell) -> list[Shape]:
    """Outline a cell. If it is covered, also draw a queen who attacks it, and her line of attack."""
    target = panel.square(cell[1], cell[0], 1)
    mark = target.grown(max(0, 4 - panel.scale / 2))
    shapes: list[Shape] = [ink_lines([mark], 2.5)]
    if found := attacker(panel.block, cell):
        (row, column), _ = found
        stand = panel.square(column, row, 1).centre
        line = Outline([stand, target.centre])
        shapes.append(Path([line], stroke=INK, width=2.5, rounded=True, role="ink-line"))
        shapes += queen(stand, min(max(panel.scale / 2, 11), 30))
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


def queen(centre: Point, radius: float) -> list[Shape]:
    """Draw a queen as a crown on a disc."""
    return [Path([circle(centre, radius)], fill=INK, role="ink"), crown(centre, 1.8 * radius)]


def crowns(panel: Panel) -> list[Shape]:
    """Draw a crown on each cell of the queens' square, as copies of one row to keep the file small."""
    side = panel.block.side
    cell = Box(0, 0, 100, 100)
    piece = Symbol("queen", [crown(cell.centre, cell.width)], cell)
    copies = [Copy(piece, (cell.width * column, 0)) for column in range(side)]
    row = Symbol(f"row-of-{side}", copies, cell._replace(width=cell.width * side))
    left, top, *_ = panel.queens
    scale = panel.scale / cell.width
    return [Copy(row, (left, top + at * panel.scale), scale=scale) for at in range(side)]


def ink_lines(boxes: Iterable[Box], width: float = 1.4) -> Path:
    """Draw the outlines of boxes in ink."""
    return Path([box.outline for box in boxes], stroke=INK, width=width, role="ink-line")
