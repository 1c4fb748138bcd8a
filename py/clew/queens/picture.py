"""The Fibonacci board as a picture, at any size."""

from dataclasses import dataclass

from clew.drawing.palette import INK, PAPER, THREAD
from clew.drawing.shapes import Arc, Box, Drawing, Label, Outline, Path, Point, Shape, circle
from clew.queens.answer import read
from clew.queens.panel import Panel, board
from clew.queens.rules import BANDS, Band, Cell
from clew.queens.tiling import ABOVE, BELOW, LEFT, RIGHT, Square, model, place, squares

LENGTH = 640
"""The board's longer side."""
SMALLEST_SQUARE = 14
"""A smaller square x gets an inset."""
VISIBLE_SQUARES = 16

SPIRAL = {BELOW: (1, 0, 180), RIGHT: (0, 0, 90), ABOVE: (0, 1, 0), LEFT: (1, 1, 270)}
"""In a square laid on each side: the corner about which the spiral turns, and where it enters."""


@dataclass(frozen=True)
class Tiling:
    """The first n squares, set into a picture."""

    n: int
    x: int
    panel: Panel
    squares: list[Square]

    @classmethod
    def fitted(
        cls, n: int, x: int, length: float = LENGTH, centre: Point | None = None
    ) -> "Tiling":
        small_n, small_x = model(n, x)
        laid = squares(small_n, VISIBLE_SQUARES)
        numbered = [square._replace(number=square.number + n - small_n) for square in laid]
        return cls(n, x, Panel.fitted(place(small_n, small_x, 1), length, centre), numbered)

    def box(self, square: Square) -> Box:
        return self.panel.square(square.left, square.top, square.side)

    def square_at(self, cell: Cell) -> int | None:
        row, column = cell
        for number, left, top, side in self.squares:
            if 0 <= row - top < side and 0 <= column - left < side:
                return number
        return None


def layout(n: int, x: int) -> list[Tiling]:
    """The whole board and, if square x is too small there, its surroundings, magnified."""
    whole = Tiling.fitted(n, x)
    if whole.panel.queens.width >= SMALLEST_SQUARE:
        return [whole]
    room = whole.box(whole.squares[-1])
    return [whole, Tiling.fitted(x + 4, x, 0.72 * room.width, room.centre)]


def drawing(n: int | str, x: int | str) -> Drawing:
    n, x = read(n, x)
    whole, *insets = layout(n, x)
    shapes = tiles(whole, crowded=bool(insets))
    for inset in insets:
        shapes += [*leader(whole.panel.queens.centre, inset.panel.frame), *tiles(inset)]
    title = f"A Fibonacci board of {n:,} squares, with the cells covered from square {x:,}"
    return Drawing(title, whole.panel.frame.grown(4), shapes)


def tiles(tiling: Tiling, bands: tuple[Band, ...] = BANDS, *, crowded: bool = False) -> list[Shape]:
    """A board with its squares, spiral and numbers. If `crowded`, an inset will cover its middle."""
    boxes = {square.number: tiling.box(square) for square in tiling.squares}
    shapes = [
        *board(tiling.panel, bands),
        Path([spiral(boxes)], stroke=INK, width=1.2, opacity=0.45, role="ink-line"),
        Path([box.outline for box in boxes.values()], stroke=INK, width=1.4, role="ink-line"),
    ]
    for number, box in boxes.items():
        text = str(number)
        size = min(30, 0.6 * box.width, 1.45 * box.width / len(text))
        x, y = box.centre
        if crowded and number == tiling.n:
            size, y = 26, box.top + 0.935 * box.height
        if size >= 9:
            fill, role = (PAPER, "board") if number == tiling.x else (INK, "ink")
            shapes.append(Label(text, (x, y), size, fill, role))
    return shapes


def spiral(boxes: dict[int, Box]) -> Outline:
    arcs = []
    for number, (left, top, side, _) in boxes.items():
        across, down, start = SPIRAL[number % 4]
        arcs.append(Arc((left + across * side, top + down * side), side, start, -90))
    return Outline(arcs)


def leader(spot: Point, inset: Box) -> list[Shape]:
    """A ring around the magnified spot, and a line from it to the inset's red mount."""
    marks = [circle(spot, 10), Outline([spot, inset.centre])]
    return [
        Path(marks, stroke=THREAD, width=2, role="thread-line"),
        Path([inset.grown(4).outline], fill=THREAD, role="thread"),
    ]
