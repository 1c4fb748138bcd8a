"""Draws the knot's weave as nested symbols, which are defined once and then copied.

A triangle of each degree is three copies of the degree below, joined by three small *pieces* of weave
called twists. So a file grows with the degree, and not with the number of crossings:

    symbol "degree-5" = 3 × "degree-4" + 3 × "twist"
    symbol "degree-4" = 3 × "degree-3" + 3 × "twist"
    symbol "degree-3" = plain paths

A piece's lines are painted in layers, which `ribbon/strokes.py` illustrates: the ribbon's "fills", then
the ends of its borders ("tucks" and "tips"), then the borders' "bodies". A *strand* is a third of the
ribbon, and may have its own colour.
"""

from collections.abc import Iterable, Iterator, Sequence

from clew.drawing.shapes import Copy, Outline, Path, Shape, Symbol
from clew.knot.design import Look, Pen
from clew.knot.ribbon.guide import Triangle
from clew.knot.ribbon.lines import Line, line_bounds, moved
from clew.knot.ribbon.pieces import Piece, rotated_strands, twists, twists_near
from clew.knot.ribbon.strokes import PAINT_ORDER, PaintLayer, piece_strokes
from clew.knot.ribbon.widths import BORDER_WIDTH

FLAT_DEGREE = 3
"""Up to this degree a symbol holds plain paths, since renderers limit the number of copies."""


class Painter:
    """Turns one knot's triangles and pieces into shapes, and makes each symbol only once."""

    def __init__(self, look: Look, thinnest_border: float = 0) -> None:
        self.look = look
        self.widths = look.widths
        self.border_width = max(look.weight * self.widths.border, thinnest_border)
        self.fill_width = 2 * self.widths.mid_border
        self.fill_pen = Pen(role="", colour=look.fill) if look.fill else None
        self.symbols: dict[str, Symbol] = {}

    def shapes(self, triangles: Iterable[Triangle], pieces: Sequence[Piece]) -> list[Shape]:
        """Return the shapes for triangles of degree 2 or more, and for the pieces around them."""
        fills = [self.piece_copy(piece, "fills") for piece in pieces if self.look.fill]
        tucks = [self.piece_copy(piece, "tucks") for piece in pieces if self.look.strands]
        bodies = [self.piece_copy(piece, "bodies") for piece in pieces]
        return [*fills, *tucks, *map(self.triangle_copy, triangles), *bodies]

    def triangle_copy(self, triangle: Triangle) -> Copy:
        """Return a copy of the symbol that holds all the twists inside a triangle."""
        # Triangles of one degree differ only by a rotation, even in their colours. The symbol has
        # strand 0 along its base, so a copy is turned to bring that to the side where it belongs.
        thirds = triangle.strands.index(0)
        name = f"degree-{triangle.degree}"
        if name not in self.symbols:
            upright = Triangle((0, 0), triangle.degree, rotated_strands(triangle.strands, thirds))
            bounds = upright.box.grown(self.widths.ribbon)
            self.symbols[name] = Symbol(name, self.triangle_contents(upright), bounds)
        return Copy(self.symbols[name], triangle.centre, 120 * thirds if self.look.strands else 0)

    def triangle_contents(self, triangle: Triangle) -> Sequence[Shape]:
        if triangle.degree > FLAT_DEGREE:
            return self.shapes(triangle.children, twists(triangle))
        return list(self.paths(twists_near(triangle, triangle.box), PAINT_ORDER))

    def piece_copy(self, piece: Piece, layer: PaintLayer) -> Copy:
        """Return a copy of the symbol for one layer of a piece."""
        name = self.symbol_name(piece, layer)
        if name not in self.symbols:
            self.symbols[name] = self.piece_symbol(name, piece._replace(at=(0, 0), turn=0), layer)
        return Copy(self.symbols[name], piece.at, piece.turn)

    def symbol_name(self, piece: Piece, layer: PaintLayer) -> str:
        """Return a name such as "twist", "loop-fill", or "twist-132-tucks" for strands 1, 3 and 2."""
        if layer == "fills":
            return f"{piece.kind}-fill"
        strands = "".join(str(strand + 1) for strand in piece.strands)
        return f"{piece.kind}-{strands}-{layer}" if self.look.strands else piece.kind

    def piece_symbol(self, name: str, piece: Piece, layer: PaintLayer) -> Symbol:
        """Return the symbol for one layer of a piece. Tips share the symbol of the bodies."""
        layers: list[PaintLayer] = ["tips", "bodies"] if layer == "bodies" else [layer]
        bounds = line_bounds(line for each in layers for _, line in self.lines([piece], each))
        # Leave room for the strokes. The heaviest border reaches its normal width to each side.
        extra = self.fill_width if layer == "fills" else max(0, self.widths.border - BORDER_WIDTH)
        return Symbol(name, list(self.paths([piece], layers)), bounds.grown(BORDER_WIDTH + extra))

    def paths(self, pieces: Sequence[Piece], layers: Iterable[PaintLayer]) -> Iterator[Path]:
        """Yield one path for each pen in each layer."""
        # A wide ribbon has more lines. Shorter numbers keep its degree 12 under 32 KB.
        places = 2 if self.widths.is_wide else 3
        for layer in layers:
            width = self.fill_width if layer == "fills" else self.border_width
            by_pen: dict[Pen, list[Outline]] = {}
            for pen, line in self.lines(pieces, layer):
                by_pen.setdefault(pen, []).append(Outline(line))
            for pen, outlines in by_pen.items():
                yield Path(outlines, stroke=pen.colour, width=width, role=pen.role, places=places)

    def lines(self, pieces: Sequence[Piece], layer: PaintLayer) -> Iterator[tuple[Pen, Line]]:
        """Yield the lines in one layer of these pieces, each moved into place and with its pen."""
        look = self.look
        for piece in pieces:
            for stroke in piece_strokes(piece.kind, look.mirror, bool(look.strands), self.widths):
                pen = self.fill_pen if layer == "fills" else look.pen(piece.strands[stroke.strand])
                if pen and stroke.layer == layer:
                    yield pen, moved(stroke.line, piece.at, piece.turn)
