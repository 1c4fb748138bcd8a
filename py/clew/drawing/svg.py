"""Writes a vector `Drawing` (see `shapes.py`) as SVG, for pages and for downloads.

A `Symbol` is a group of shapes that is used several times. It is written once, in `defs`, and each
`Copy` of it becomes a `use` element.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, dist

from clew.drawing.decimals import line_width, number
from clew.drawing.shapes import Arc, Copy, Drawing, Label, Layer, Outline, Path, Point, Shape, Text

ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def to_svg(drawing: Drawing, *, prefix: str = "") -> str:
    """Return an SVG document. Pictures on the same page each need their own `prefix` for their ids."""
    width, height = (
        number(side.amount) + (side.unit if side.physical else "") for side in drawing.size
    )
    needed = drawing.symbols()
    definitions = "".join(
        element("g", {"id": prefix + symbol.name}, content(symbol.shapes, prefix))
        for symbol in needed
    )
    groups = [drawing.shapes, *(symbol.shapes for symbol in needed)]
    has_layers = any(isinstance(shape, Layer) for shapes in groups for shape in shapes)
    root = {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": definitions and "http://www.w3.org/1999/xlink",
        "xmlns:inkscape": INKSCAPE if has_layers else "",
        "width": width,
        "height": height,
        "viewBox": " ".join(map(number, drawing.box)),
        "role": "img",
    }
    title = element("title", {}, drawing.title.translate(ESCAPES))
    defs = definitions and element("defs", {}, definitions)
    return element("svg", root, title + defs + "".join(top_level(drawing.shapes, prefix)))


def top_level(shapes: Sequence[Shape], prefix: str) -> Iterator[str]:
    """Yield the drawing's own shapes.

    Copies go in a group, since vpype, a tool for pen plotters, ignores a `use` outside one.
    """
    for are_copies, run in groupby(shapes, key=lambda shape: isinstance(shape, Copy)):
        written = content(list(run), prefix)
        yield element("g", {}, written) if are_copies else written


def content(shapes: Sequence[Shape], prefix: str) -> str:
    return "\n" + "".join(markup(shape, prefix) for shape in shapes)


def markup(shape: Shape, prefix: str) -> str:
    """Return the element for one shape."""
    match shape:
        case Path():
            return element("path", {"class": shape.role, **paint(shape), "d": data(shape)})
        case Label() | Text():
            return element("text", text_attributes(shape), shape.text.translate(ESCAPES))
        case Layer():
            attributes = {
                "id": prefix + shape.name,
                "inkscape:groupmode": "layer",
                "inkscape:label": shape.label or shape.name,
            }
            return element("g", attributes, content(shape.shapes, prefix))
        case Copy():
            # Every renderer reads xlink:href; some editors drop a plain href.
            link = f"#{prefix}{shape.symbol.name}"
            return element("use", {"xlink:href": link, "transform": transform(shape)})


def text_attributes(text: Label | Text) -> dict[str, str]:
    """Return the position and font of some text. A label is centred, so its baseline is lower."""
    is_label, (x, y) = isinstance(text, Label), text.at
    return {
        "class": text.role if isinstance(text, Label) else "",
        "x": number(x),
        "y": number(y + 0.36 * text.size if is_label else y),  # Capitals are about 0.72 em high.
        "font-size": number(text.size),
        "font-family": "Helvetica,Arial,sans-serif" if is_label else "ClewSans,sans-serif",
        "text-anchor": "middle" if is_label else "",
        "fill": text.fill,
    }


def paint(path: Path) -> dict[str, str]:
    """Return a path's fill and stroke attributes."""
    return {
        "fill": path.fill or "none",
        "stroke": path.stroke or "",
        "stroke-width": line_width(path.width) if path.stroke else "",
        "stroke-linecap": "round" if path.rounded else "",
        "stroke-linejoin": "round" if path.rounded else "",
        "stroke-dasharray": " ".join(map(number, path.dashes)),
        "opacity": number(path.opacity) if path.opacity < 1 else "",
    }


def transform(copy: Copy) -> str:
    """Return the `transform` attribute of a copy."""
    steps = (
        f"translate({pair(copy.at)})" if copy.at != (0, 0) else "",
        f"rotate({number(copy.turn)})" if copy.turn else "",
        f"scale({number(copy.scale, 8)})" if copy.scale != 1 else "",
    )
    return " ".join(filter(None, steps))


def data(path: Path) -> str:
    """Return the `d` attribute of a path."""
    return "".join(command for it in path.outlines for command in commands(it, path.places))


def commands(outline: Outline, places: int) -> Iterator[str]:
    """Yield the path commands for one outline."""
    pen: Point | None = None
    for part in outline.parts:
        start = part.point(0) if isinstance(part, Arc) else part
        if pen is None:
            yield f"M{pair(start, places)}"
        elif dist(pen, start) > 1e-6:
            yield f"L{pair(start, places)}"
        pen = start
        if isinstance(part, Arc):
            # SVG finds an arc's centre from its ends, which goes badly near a half circle.
            pieces = ceil(abs(part.sweep) / 150)
            radius = number(part.radius, places)
            for piece in range(1, pieces + 1):
                pen = part.point(piece / pieces)
                yield f"A{radius} {radius} 0 0 {int(part.sweep > 0)} {pair(pen, places)}"
    if outline.closed:
        yield "Z"


def pair(point: Point, places: int = 3) -> str:
    return f"{number(point[0], places)} {number(point[1], places)}"


def element(name: str, attributes: dict[str, str], inside: str = "") -> str:
    """Return an XML element. Empty attributes are left out, and `inside` must already be escaped."""
    written = "".join(
        f' {key}="{value.translate(ESCAPES)}"' for key, value in attributes.items() if value
    )
    return f"<{name}{written}>{inside}</{name}>\n" if inside else f"<{name}{written}/>\n"
