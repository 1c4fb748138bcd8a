"""Writes a `Drawing` as DXF, for cutters and CAD: only lines, in millimetres, with y running up.

A DXF file is a flat list of *tags*, each a numeric code and a value, and every object in it has an id
called a *handle*. The drawing itself is the ENTITIES section, with one polyline for each outline.

The version is AutoCAD 2000, the first that can state its unit. It requires five more sections, which
come from `dxf_tables.py` and `dxf_sections.py`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from math import ceil, dist, radians, tan
from typing import NamedTuple

from clew.drawing import decimals, dxf_sections, dxf_tables
from clew.drawing.dxf_tags import DEFAULT_LAYER, Tag, entity, point, section
from clew.drawing.shapes import Arc, Box, Drawing, Layer, Outline, Path, Point, Shape

COLOURS = "#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff", "#000000"
"""Colour numbers 1 to 7, which are the ones on which programs agree."""
BLACK = 7


class Polyline(NamedTuple):
    layer: str
    colour: str
    outline: Outline


class Vertex(NamedTuple):
    at: Point
    bulge: float = 0
    """The curve to the next vertex: the tangent of a quarter of its anticlockwise sweep."""


def to_dxf(drawing: Drawing) -> bytes:
    """Return a DXF file with one polyline for each outline. The origin is the lower left corner."""
    width, height = (side.to("mm") for side in drawing.size)
    lines = list(polylines(drawing.shapes, DEFAULT_LAYER))
    colours = colour_numbers(line.colour for line in lines)
    handles = (f"{serial:X}" for serial in count(1))
    plot_style = next(handles)  # A print setting, which every layer must refer to.
    layer_colours = {DEFAULT_LAYER: BLACK} | {line.layer: colours[line.colour] for line in lines}
    layers = {name: dxf_tables.layer(colour, plot_style) for name, colour in layer_colours.items()}
    # Shapes belong to a *space*. Model space is the drawing, and paper space an unused print layout.
    tables, spaces = dxf_tables.tables(handles, layers, dxf_tables.whole_view(width, height))
    body = section("CLASSES", dxf_sections.classes()) + section("TABLES", tables)
    body += section("BLOCKS", dxf_sections.blocks(handles, spaces))
    entities = []
    for line in lines:
        entities += entity("LWPOLYLINE", next(handles), spaces["*Model_Space"], line.layer)
        entities += polyline_tags(line.outline, colours[line.colour], drawing.box, width)
    body += section("ENTITIES", entities)
    body += section("OBJECTS", dxf_sections.objects(handles, plot_style))
    # The header is made last, because it names the first handle that is still free.
    header = section("HEADER", dxf_sections.header(width, height, free_handle=next(handles)))
    tags = [*header, *body, (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in tags).encode("cp1252")


def polyline_tags(outline: Outline, colour: int, box: Box, width_mm: float) -> Iterator[Tag]:
    """Yield a polyline's colour (62), its number of vertices (90) and whether it is closed (70).

    Then yield each vertex (10), with its bulge (42) if an arc starts there.
    """
    corners = vertices(outline)
    yield 62, colour
    yield 100, "AcDbPolyline"
    yield from [(90, len(corners)), (70, int(outline.closed))]
    scale, bottom = width_mm / box.width, box.top + box.height
    for (x, y), bulge in corners:
        yield from point(10, scale * (x - box.left), scale * (bottom - y))
        if bulge:
            yield 42, decimals.number(bulge, places=7)


def polylines(shapes: Sequence[Shape], layer: str) -> Iterator[Polyline]:
    """Yield each stroked outline, with its layer and colour."""
    for shape in shapes:
        match shape:
            case Layer():
                yield from polylines(shape.shapes, shape.name.upper())
            case Path(stroke=str(colour)):
                yield from (Polyline(layer, colour, outline) for outline in shape.outlines)
            case _:
                raise ValueError("DXF is written only from layers and stroked paths.")


def colour_numbers(colours: Iterable[str]) -> dict[str, int]:
    """Give each colour the nearest unused colour number, since cutters tell operations apart by it."""
    chosen: dict[str, str] = {}
    for colour in dict.fromkeys(colours):
        free = [standard for standard in COLOURS if standard not in chosen.values()]
        chosen[colour] = min(free or COLOURS, key=lambda standard: difference(colour, standard))
    return {colour: COLOURS.index(standard) + 1 for colour, standard in chosen.items()}


def difference(a: str, b: str) -> float:
    """Return the distance between two colours in RGB."""
    return dist(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]))


def vertices(outline: Outline) -> list[Vertex]:
    """Return an outline's vertices, without repeating a point where two parts meet."""
    found: list[Vertex] = []
    for part in outline.parts:
        more = arc_vertices(part) if isinstance(part, Arc) else [Vertex(part)]
        if found and dist(found[-1].at, more[0].at) < 1e-6:
            found.pop()
        found += more
    if outline.closed and dist(found[-1].at, found[0].at) < 1e-6:
        found.pop()
    return found


def arc_vertices(arc: Arc) -> list[Vertex]:
    # A bulge cannot make a whole circle, and some readers go wrong from a half circle on.
    pieces = ceil(abs(arc.sweep) / 150)
    bulge = tan(radians(-arc.sweep / pieces) / 4)  # An arc's own sweep is clockwise.
    starts = [Vertex(arc.point(piece / pieces), bulge) for piece in range(pieces)]
    return [*starts, Vertex(arc.point(1))]
