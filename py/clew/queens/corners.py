"""The corners that rows and columns leave: one alone, and the four of a board."""

from itertools import product
from typing import NamedTuple

from clew.drawing.palette import BLUE, FAINT, GREEN, INK, OCHRE, PAPER, THREAD
from clew.drawing.shapes import Box, Drawing, Label, Path, Shape, circle
from clew.queens.panel import board
from clew.queens.picture import Tiling
from clew.queens.rules import Block, beyond, corner

CELL = 30
MOST_SIDE, MOST_WIDTH, MOST_HEIGHT = 4, 10, 8
FRAME = Box(
    -CELL * MOST_SIDE,
    -CELL * MOST_SIDE,
    CELL * (MOST_SIDE + MOST_WIDTH),
    CELL * (MOST_SIDE + MOST_HEIGHT),
)


class Corner(NamedTuple):
    box: Box
    """In cells."""
    covered: int


def one_corner(width: int, height: int, side: int) -> Drawing:
    """Below and right of the queens. The cells are coloured one by one, and numbered by the formula."""

    def box(left: float, top: float, across: float, down: float) -> Box:
        return Box(CELL * left, CELL * top, CELL * across, CELL * down)

    cells = list(product(range(width), range(height)))
    regions = [
        (
            [(x, y) for x, y in cells if abs(x - y) < side],
            corner(width, height, side),
            GREEN,
            "falling",
        ),
        ([(x, y) for x, y in cells if x - y >= side], beyond(width, height, side), BLUE, "rows"),
        (
            [(x, y) for x, y in cells if y - x >= side],
            beyond(height, width, side),
            OCHRE,
            "columns",
        ),
    ]
    cut_off = [(x, y) for x, y in product(range(width), repeat=2) if y >= height and x - y >= side]
    cut_off += [(x, y) for x, y in product(range(height), repeat=2) if x >= width and y - x >= side]
    cross = box(0, -side, width, side), box(-side, 0, side, height)
    shapes: list[Shape] = [
        Path([it.outline for it in cross], fill=FAINT, role="faint"),
        Path([box(-side, -side, side, side).outline], fill=THREAD, role="thread"),
        Label(
            f"s = {side}" if side > 1 else "s",
            box(-side, -side, side, side).centre,
            17,
            PAPER,
            "board",
        ),
        Label(f"w = {width}" if width > 2 else "w", cross[0].centre, 17, INK, "ink"),
        Label(f"h = {height}" if side > 1 else "h", cross[1].centre, 17, INK, "ink"),
        Path(
            [box(*it, 1, 1).grown(-2).outline for it in cut_off],
            stroke=INK,
            dashes=(3, 3),
            role="ink-line",
        ),
    ]
    for region, count, colour, role in regions:
        squares = [box(*it, 1, 1).grown(-0.75) for it in region]
        if colour == GREEN:
            shapes.append(Path([it.outline for it in squares], fill=colour, opacity=0.5, role=role))
        else:  # Hollow, since it is not covered.
            hollow = [it.grown(-2).outline for it in squares]
            shapes.append(Path(hollow, stroke=colour, width=2, role=f"{role}-line"))
        if squares:
            shapes.append(Label(str(count), squares[len(squares) // 2].centre, 19, INK, "ink"))
    shapes.append(Path([box(0, 0, width, height).outline], stroke=INK, width=2, role="ink-line"))
    shapes.append(Path([circle((CELL * width, CELL * height), 9)], fill=THREAD, role="thread"))
    return Drawing(f"A corner of {width} by {height} cells", FRAME.grown(12), shapes)


def corners_of(block: Block[int]) -> list[Corner]:
    """Clockwise from the top left."""
    side = block.side
    left, right = (0, block.left), (block.left + side, block.right)
    top, bottom = (0, block.above), (block.above + side, block.below)
    return [
        Corner(Box(x, y, width, height), corner(width, height, side))
        for (x, width), (y, height) in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]


def with_corners(n: int, x: int, shown: int) -> Drawing:
    """A board with its cross, and with the first few corners' bands and their counts."""
    panel = Tiling.fitted(n, x).panel
    shapes = board(panel, ("falling", "rising"))[:3]
    labels: list[Shape] = []
    for at, ((left, top, width, height), covered) in enumerate(corners_of(panel.block)):
        box = Box(*panel.point(left, top), width * panel.scale, height * panel.scale)
        if at >= shown:
            shapes.append(Path([box.outline], fill=PAPER, role="board"))
        elif min(box.width / len(str(covered)), box.height / 2) > 14:
            out = min(box.width, box.height) / 2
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
        Path([frame.outline], stroke=INK, width=1.4, role="ink-line"),
    ]
    return Drawing(f"The cross and {shown} corners", frame.grown(4), [*shapes, *labels])
