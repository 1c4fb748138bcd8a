"""The knot as nested shapes: each degree is three copies of the one below, and three twists."""

from collections.abc import Iterable, Sequence
from typing import Literal

from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Shape, Symbol
from clew.knot.design import PLAIN, Look, Pen
from clew.knot.ribbon.borders import Line, borders, line_bounds
from clew.knot.ribbon.geometry import BORDER_WIDTH, RIBBON_WIDTH, Triangle, guide, side
from clew.knot.ribbon.pieces import Piece, bounds, loops, seen_from, twists, twists_near

Coat = Literal["fills", "tucks", "bodies"]
COATS: tuple[Coat, ...] = ("fills", "tucks", "bodies")
FILL_WIDTH = RIBBON_WIDTH - BORDER_WIDTH
"""From the middle of one border to the middle of the other."""

FLAT_DEGREE = 3
"""Up to here a triangle is plain paths. Renderers cap how many elements copies may expand to."""


def drawing(degree: int, look: Look = PLAIN) -> Drawing:
    box = Box(0, 0, side(degree), side(degree))
    paper = [Path([box.outline], fill=look.paper, role="paper")] if look.paper else []
    whole = guide(degree)
    # The whole is not made a symbol: resvg expands every definition, and caps the total.
    parts = [part for part in whole.parts if part.degree > 1]
    knot = Nest(look).shapes(parts, twists(whole) + loops(whole))
    return Drawing(f"Sierpiński knot of degree {degree}", box, [*paper, *knot])


class Nest:
    """Draws any of one knot's triangles and pieces, and makes each symbol only once."""

    def __init__(self, look: Look, thinnest: float = 0) -> None:
        self.look = look
        self.border = max(look.weight * BORDER_WIDTH, thinnest)
        self.symbols: dict[str, Symbol] = {}

    def shapes(self, triangles: Iterable[Triangle], pieces: Sequence[Piece]) -> list[Shape]:
        """Triangles of degree 2 or more, with pieces that lie between or around them."""
        fills = [self.piece(piece, "fills") for piece in pieces if self.look.fill]
        tucks = [self.piece(piece, "tucks") for piece in pieces if self.look.strands]
        bodies = [self.piece(piece, "bodies") for piece in pieces]
        return [*fills, *tucks, *map(self.triangle, triangles), *bodies]

    def triangle(self, triangle: Triangle) -> Copy:
        """All the twists inside a triangle."""
        # In one knot, triangles of one degree differ only by a turn, even in their colours.
        top = triangle.strands.index(0)
        name = f"degree-{triangle.degree}"
        if name not in self.symbols:
            model = Triangle((0, 0), triangle.degree, seen_from(triangle.strands, top))
            self.symbols[name] = Symbol(name, self.inside(model), bounds(model))
        return Copy(self.symbols[name], triangle.centre, 120 * top if self.look.strands else 0)

    def inside(self, triangle: Triangle) -> Sequence[Shape]:
        if triangle.degree > FLAT_DEGREE:
            return self.shapes(triangle.parts, twists(triangle))
        pieces = list(twists_near(triangle, triangle.box))
        return [path for coat in COATS for path in self.paths(self.strokes(pieces, coat), coat)]

    def piece(self, piece: Piece, coat: Coat) -> Copy:
        name: str = piece.kind
        if coat == "fills":
            name += "-fill"
        elif self.look.strands:
            name += f"-{''.join(str(strand + 1) for strand in piece.strands)}-{coat}"
        if name not in self.symbols:
            strokes = self.strokes([piece._replace(at=(0, 0), turn=0)], coat)
            box = line_bounds(line for lines in strokes.values() for line in lines)
            self.symbols[name] = Symbol(
                name, self.paths(strokes, coat), box.grown(FILL_WIDTH) if coat == "fills" else box
            )
        return Copy(self.symbols[name], piece.at, piece.turn)

    def strokes(self, pieces: Iterable[Piece], coat: Coat) -> dict[Pen, list[Line]]:
        strokes: dict[Pen, list[Line]] = {}
        for piece in pieces:
            for model in borders(piece.kind, self.look.mirror, bool(self.look.strands)):
                span = model.moved(piece.at, piece.turn)
                if coat != "fills":
                    pen = self.look.pen(piece.strands[span.strand])
                    for line in span.tucks if coat == "tucks" else span.bodies:
                        strokes.setdefault(pen, []).append(line)
                elif self.look.fill:
                    strokes.setdefault(Pen("", self.look.fill), []).append(span.middle)
        return strokes

    def paths(self, strokes: dict[Pen, list[Line]], coat: Coat = "bodies") -> list[Path]:
        width = FILL_WIDTH if coat == "fills" else self.border
        return [
            Path(list(map(Outline, lines)), stroke=pen.colour, width=width, role=pen.role)
            for pen, lines in strokes.items()
        ]
