"""Place a board in a picture, and draw it with the cells that a square of chess queens covers.

A *band* is the cells that the queens cover in one direction: their rows, their columns, their
falling diagonals (top left to bottom right) or their rising diagonals. A `Block` gives the square's
side and its margins to the board's edges. A shape's `role` is its CSS class, by which the page
recolours it. `board` is the entry point.

A `Cell` is (row, column). A `Point` is (x, y), in the picture's units.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from clew.drawing.palette import BLUE, INK, PAPER, THREAD
from clew.drawing.shapes import Box, Outline, Path, Point, Shape, polygon
from clew.queens.bands import band_corners
from clew.queens.rules import BANDS, Band, Block, Cell

SMALLEST_CELL, THINNEST_BAND = 4, 1.5
"""The widths below which single cells are not drawn, and a band is drawn as a line."""

STRAIGHT_TINT, DIAGONAL_TINT = 0.52, 0.28
"""The opacity of the blue on cells in the queens' rows and columns, and on their diagonals."""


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
    def queens_box(self) -> Box:
        """The box around the square of queens."""
        return self.box_of(self.block)

    def box_of(self, square: Block[int]) -> Box:
        width = square.side * self.scale
        return Box(*self.point(square.left, square.above), width, width)

    def point(self, x: float, y: float) -> Point:
        """Return the point that is x cells across the board and y cells down."""
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def box_of_cell(self, cell: Cell) -> Box:
        row, column = cell
        return Box(*self.point(column, row), self.scale, self.scale)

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
        Path([panel.queens_box.outline], fill=THREAD, role="thread"),
    ]
    return [*shapes, grid(panel)] if panel.shows_cells else shapes


def diagonals(panel: Panel, bands: tuple[Band, ...] = BANDS) -> list[Path]:
    """Draw those of the bands that are diagonal."""
    outlines = [band_polygon(panel, band) for band in ("falling", "rising") if band in bands]
    return [tinted(panel, [outline], DIAGONAL_TINT) for outline in outlines]


def tinted(panel: Panel, outlines: list[Outline], tint: float) -> Path:
    """Fill bands with a tint, or draw them as lines if they would be too thin to see."""
    if panel.queens_box.width >= THINNEST_BAND:
        return Path(outlines, fill=BLUE, opacity=tint, role="rows")
    return Path(outlines, stroke=BLUE, rounded=True, role="rows-line")


def grid(panel: Panel) -> Path:
    width, height = panel.block.width, panel.block.height
    lines = [Outline([panel.point(x, 0), panel.point(x, height)]) for x in range(width + 1)]
    lines += [Outline([panel.point(0, y), panel.point(width, y)]) for y in range(height + 1)]
    return Path(lines, stroke=INK, width=min(1.2, panel.scale / 16), opacity=0.14, role="ink-line")


def band_polygon(panel: Panel, band: Band) -> Outline:
    corners = band_corners(panel.block, band, stepped=panel.shows_cells)
    return polygon([panel.point(x, y) for x, y in corners])


def ink_lines(boxes: Iterable[Box], width: float = 1.4) -> Path:
    """Draw the outlines of boxes in ink."""
    return Path([box.outline for box in boxes], stroke=INK, width=width, role="ink-line")
