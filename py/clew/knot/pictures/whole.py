"""Draws the whole knot as nested symbols, which keeps the file small.

The knot is one closed ribbon, with an inked border along each edge, that weaves over and under
itself in the shape of a Sierpiński triangle. Its *degree* is how many times that triangle is
subdivided. This is the picture that the original Code Golf challenge asks for.

A triangle of each degree is three copies of the degree below, joined by three *twists*: the short
pieces of weave where two of them touch. A *loop* turns the ribbon round at each outer corner. Each
of these is a *symbol*, which is defined once and then copied. So the file grows with the degree,
and not with the number of crossings.

A *strand* is a third of the ribbon's length, and each may have its own colour. The ribbon is
painted in these parts, in order:
- A *fill* is the colour between the two borders.
- A *tuck* is the short end of a border where it passes under one of another colour.
- A *tip* is the end of a neighbouring piece's border, which a twist completes if the ribbon is
  wide.
- A *body* is the main line of a border.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from clew.drawing.shapes import Box, Copy, Drawing, Outline, Path, Shape, Symbol
from clew.knot.design import PLAIN, Look, Pen
from clew.knot.ribbon.borders import Line, borders, line_bounds, tips
from clew.knot.ribbon.geometry import BORDER_WIDTH, Triangle, guide, side
from clew.knot.ribbon.pieces import Piece, bounds, loops, rotated_strands, twists, twists_near

Part = Literal["fills", "tucks", "tips", "bodies"]
PARTS: tuple[Part, ...] = ("fills", "tucks", "tips", "bodies")
"""The parts of the ribbon, in the order in which they are painted."""

FLAT_DEGREE = 3
"""Up to this degree a symbol holds plain paths, since renderers limit the number of copies."""


def drawing(degree: int, look: Look = PLAIN) -> Drawing:
    """Return the challenge's square picture, with every crossing at its true width."""
    box = Box(0, 0, side(degree), side(degree))
    whole = guide(degree)
    # The whole is not made a symbol: resvg expands every definition, and caps the total.
    triangles = [triangle for triangle in whole.parts if triangle.degree > 1]
    knot = Painter(look).shapes(triangles, twists(whole) + loops(whole))
    return Drawing(f"Sierpiński knot of degree {degree}", box, knot).on_paper(look.paper)


class Painter:
    """Turns one knot's triangles and pieces into shapes, and makes each symbol only once."""

    def __init__(self, look: Look, thinnest: float = 0) -> None:
        """`thinnest` is the least width for a border, which keeps it visible when zoomed out."""
        self.look, self.widths = look, look.widths
        self.border = max(look.weight * self.widths.border, thinnest)
        self.fill_width = 2 * self.widths.mid_border
        self.symbols: dict[str, Symbol] = {}

    def shapes(self, triangles: Iterable[Triangle], pieces: Sequence[Piece]) -> list[Shape]:
        """Return the shapes for triangles of degree 2 or more, and the pieces around them."""
        fills = [self.piece(piece, "fills") for piece in pieces if self.look.fill]
        tucks = [self.piece(piece, "tucks") for piece in pieces if self.look.strands]
        bodies = [self.piece(piece, "bodies") for piece in pieces]
        return [*fills, *tucks, *map(self.triangle, triangles), *bodies]

    def triangle(self, triangle: Triangle) -> Copy:
        """Return a copy of the symbol that holds all the twists inside a triangle."""
        # In one knot, triangles of one degree differ only by a turn, even in their colours.
        # The symbol has strand 0 along its base. `top` is the corner opposite strand 0 in this
        # triangle, so turning the symbol by that many thirds of a circle puts each colour in its
        # place.
        top = triangle.strands.index(0)
        name = f"degree-{triangle.degree}"
        if name not in self.symbols:
            model = Triangle((0, 0), triangle.degree, rotated_strands(triangle.strands, top))
            self.symbols[name] = Symbol(name, self.inside(model), bounds(model, self.widths.ribbon))
        return Copy(self.symbols[name], triangle.centre, 120 * top if self.look.strands else 0)

    def inside(self, triangle: Triangle) -> Sequence[Shape]:
        """Return the contents of a triangle's symbol."""
        if triangle.degree > FLAT_DEGREE:
            return self.shapes(triangle.parts, twists(triangle))
        pieces = list(twists_near(triangle, triangle.box))
        return [path for part in PARTS for path in self.paths(self.strokes(pieces, part), part)]

    def piece(self, piece: Piece, part: Part) -> Copy:
        """Return a copy of the symbol for one part of a twist or a loop.

        The symbol is made at the origin, unrotated, and each copy moves and turns it. Its name
        holds whatever changes its look, as in "twist", "loop-fill" or "twist-132-bodies", where
        the digits are the strands that colour it.
        """
        name: str = piece.kind
        if part == "fills":
            name += "-fill"
        elif self.look.strands:
            name += f"-{''.join(str(strand + 1) for strand in piece.strands)}-{part}"
        if name not in self.symbols:
            model = [piece._replace(at=(0, 0), turn=0)]
            # Tips have no symbol of their own. They go into the bodies' symbol, underneath.
            under = self.strokes(model, "tips") if part == "bodies" else {}
            strokes = self.strokes(model, part)
            box = line_bounds(
                line for lines in (*under.values(), *strokes.values()) for line in lines
            )
            # That box has room for the challenge's border, at up to twice its weight.
            heavier = max(0, self.widths.border - BORDER_WIDTH)
            box = box.grown(self.fill_width if part == "fills" else heavier)
            self.symbols[name] = Symbol(
                name, self.paths(under, part) + self.paths(strokes, part), box
            )
        return Copy(self.symbols[name], piece.at, piece.turn)

    def strokes(self, pieces: Iterable[Piece], part: Part) -> dict[Pen, list[Line]]:
        """Return the lines of one part of these pieces, grouped by pen."""
        strokes: dict[Pen, list[Line]] = {}
        for piece in pieces:
            kind, mirror, tucked = piece.kind, self.look.mirror, bool(self.look.strands)
            # The lines of this kind of piece at the origin. Each item is one *span*: the ribbon
            # from one underpass to the next, with its bodies, tucks and middle line.
            models = (
                tips(kind, mirror, self.widths)
                if part == "tips"
                else borders(kind, mirror, tucked, self.widths)
            )
            for model in models:
                span = model.moved(piece.at, piece.turn)
                if part != "fills":
                    pen = self.look.pen(piece.strands[span.strand])
                    for line in span.tucks if part == "tucks" else span.bodies:
                        strokes.setdefault(pen, []).append(line)
                # A fill is one wide stroke along the span's middle line.
                elif self.look.fill:
                    strokes.setdefault(Pen("", self.look.fill), []).append(span.middle)
        return strokes

    def paths(self, strokes: dict[Pen, list[Line]], part: Part) -> list[Path]:
        """Return one path for each pen."""
        width = self.fill_width if part == "fills" else self.border
        # A wide ribbon has more lines. Shorter numbers keep its degree 12 under 32 KB.
        style = Path([], width=width, places=2 if self.look.ribbon > 1 else 3)
        return [
            replace(style, outlines=list(map(Outline, lines)), stroke=pen.colour, role=pen.role)
            for pen, lines in strokes.items()
        ]
