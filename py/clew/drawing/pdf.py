"""Writes drawings (see `shapes.py`) as a vector PDF, one drawing to a page.

A *symbol* is a group of shapes that is used several times. Each becomes a form XObject, so it is
stored once however often it is used.

PDF operators follow their operands. Those used here are m, l, c and h (move, line, curve, close),
f, S and B (fill, stroke, both), rg and RG (fill and stroke colour), w, d, J and j (line style), gs
(opacity), cm (transform), Do (draw a symbol), and BT to ET (text).
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil, cos, dist, floor, radians, sin, tan

import pydyf

from clew.drawing import pdf_font
from clew.drawing.decimals import line_width, number
from clew.drawing.shapes import Arc, Copy, Drawing, Label, Layer, Outline, Path, Point, Shape, Text
from clew.drawing.typeface import CAP_HEIGHT, EM, typeface

LARGEST_PAGE = 14_400
"""In points. Acrobat cannot open a page with a longer side."""


def page_size(drawing: Drawing) -> tuple[float, float]:
    """Return the width and height in points, scaled down if they exceed the largest page."""
    width, height = (side.to("pt") for side in drawing.size)
    scale = min(1, LARGEST_PAGE / max(width, height))
    return width * scale, height * scale


def to_pdf(*pages: Drawing) -> bytes:
    """Return a PDF with a page for each drawing. It takes its title from the first."""
    document = pydyf.PDF()
    document.info["Title"] = pydyf.String(pages[0].title)
    forms = pydyf.Dictionary()
    painter = Painter()
    fonts = pydyf.Dictionary()
    resources = pydyf.Dictionary({"XObject": forms, "ExtGState": painter.opacities, "Font": fonts})
    document.add_object(resources)

    for symbol in dict.fromkeys(symbol for page in pages for symbol in page.symbols()):
        x, y, width, height = symbol.bounds
        header = {
            "Subtype": "/Form",
            "BBox": f"[{numbers(floor(x), floor(y), ceil(x + width), ceil(y + height))}]",
            "Resources": resources.reference,
        }
        form = pydyf.Stream(list(painter.shapes(symbol.shapes)), header, compress=True)
        document.add_object(form)
        forms[symbol.name] = form.reference

    for drawing in pages:
        content = pydyf.Stream(list(painter.page(drawing)), compress=True)
        document.add_object(content)
        page = {
            "Type": "/Page",
            "Parent": document.pages.reference,
            "MediaBox": f"[{numbers(0, 0, *page_size(drawing))}]",
            "Contents": content.reference,
            "Resources": resources.reference,
        }
        document.add_page(pydyf.Dictionary(page))
    if painter.characters:
        fonts["text"] = pdf_font.embed(document, painter.characters)
    file = BytesIO()
    document.write(file, compress=True)
    return file.getvalue()


class Painter:
    """Turns shapes into PDF operators, and records the opacities and characters that they use."""

    def __init__(self) -> None:
        self.opacities = pydyf.Dictionary()
        self.characters: set[str] = set()

    def page(self, drawing: Drawing) -> Iterator[str]:
        """Yield a page's operators, starting with the transform to PDF's upward y axis."""
        box, (width, height) = drawing.box, page_size(drawing)
        scale = width / box.width
        yield f"{matrix(scale, 0, 0, -scale, -box.left * scale, height + box.top * scale)} cm"
        yield from self.shapes(drawing.shapes)

    def shapes(self, shapes: Sequence[Shape]) -> Iterator[str]:
        """Yield each shape's operators, between a save (q) and a restore (Q) of the graphics state."""
        for shape in shapes:
            yield "q"
            match shape:
                case Path():
                    yield from self.path(shape)
                case Label():
                    yield self.text(centred(shape))
                case Text():
                    yield self.text(shape)
                case Layer():
                    yield from self.shapes(shape.shapes)
                case Copy():
                    c, s = (shape.scale * f(radians(shape.turn)) for f in (cos, sin))
                    yield f"{matrix(c, s, -s, c, *shape.at)} cm /{shape.symbol.name} Do"
            yield "Q"

    def text(self, text: Text) -> str:
        self.characters.update(text.text)
        font, place = f"/text {number(text.size)}", numbers(1, 0, 0, -1, *text.at)
        return f"{rgb(text.fill)} rg BT {font} Tf {place} Tm {pdf_font.encoded(text.text)} Tj ET"

    def path(self, path: Path) -> Iterator[str]:
        if path.opacity < 1:
            name = f"opacity{round(1000 * path.opacity)}"
            self.opacities[name] = pydyf.Dictionary({"ca": path.opacity, "CA": path.opacity})
            yield f"/{name} gs"
        if path.fill:
            yield f"{rgb(path.fill)} rg"
        if path.stroke:
            yield f"{rgb(path.stroke)} RG {line_width(path.width)} w"
        if path.dashes:
            yield f"[{numbers(*path.dashes)}] 0 d"
        if path.rounded:
            yield "1 J 1 j"
        if lines := [line for outline in path.outlines for line in trace(outline)]:
            yield "\n".join(lines)
        yield "B" if path.fill and path.stroke else "f" if path.fill else "S"


def trace(outline: Outline) -> Iterator[str]:
    """Yield the operators that construct one outline."""
    pen: Point | None = None
    for part in outline.parts:
        start = part.point(0) if isinstance(part, Arc) else part
        if pen is None or dist(pen, start) > 1e-6:
            yield f"{number(start[0])} {number(start[1])} {'m' if pen is None else 'l'}"
        pen = start
        if isinstance(part, Arc):
            yield from curves(part)
            pen = part.point(1)
    if outline.closed:
        yield "h"


def curves(arc: Arc) -> Iterator[str]:
    """Yield a cubic curve for each 90° of an arc, since PDF has no arcs. The error is under 0.03%."""
    pieces = max(1, ceil(abs(arc.sweep) / 90 - 1e-9))
    # The usual distance of a control point along the tangent, as a fraction of the radius.
    reach = 4 / 3 * tan(radians(arc.sweep / pieces) / 4)
    cx, cy = arc.centre
    for piece in range(pieces):
        (x0, y0), (x1, y1) = arc.point(piece / pieces), arc.point((piece + 1) / pieces)
        leaving = x0 - reach * (y0 - cy), y0 + reach * (x0 - cx)
        arriving = x1 + reach * (y1 - cy), y1 - reach * (x1 - cx)
        yield f"{numbers(*leaving, *arriving, x1, y1)} c"


def centred(label: Label) -> Text:
    """Convert a label to text in the bundled typeface, since print shops require embedded fonts."""
    (x, y), width = label.at, label.size * typeface().width(label.text)
    start = x - width / 2, y + label.size * CAP_HEIGHT / EM / 2
    return Text(label.text, start, label.size, label.fill)


def rgb(colour: str) -> str:
    return numbers(*(channel / 255 for channel in bytes.fromhex(colour[1:])))


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def matrix(*values: float) -> str:
    """Format a transform, which needs more decimals than a coordinate does."""
    return " ".join(number(value, 9) for value in values)
