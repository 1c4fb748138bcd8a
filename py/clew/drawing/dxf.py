"""Writes a `Drawing` as DXF, for cutters and CAD: only lines, in millimetres, with y running up.

A DXF file is a flat list of *tags*, each a numeric group code and a value. Common codes are 0 (an
object's type), 2 (a name), 5 (its handle, or id), 100 (a subclass), 330 (its owner's handle), and
8 (a layer), 70 (flags or a count), and 10 and 20 (x and y).

The version is AutoCAD 2000, the first that can state its unit. It requires the tables, blocks and
dictionaries that are written here, although most of them say nothing about the drawing. Its
sections, in order, are:
- HEADER: the version, the unit and the drawing's extent.
- CLASSES: declarations of two object types that OBJECTS uses.
- TABLES: the layers, the opening view, and default line and text styles.
- BLOCKS: *model space*, which owns the drawing, and *paper space*, an unused print layout.
- ENTITIES: the drawing itself, as one polyline for each outline.
- OBJECTS: dictionaries that lead to the *plot style*, a print setting that each layer must name.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, dist, radians, tan
from typing import NamedTuple

from clew.drawing.decimals import number
from clew.drawing.shapes import Arc, Drawing, Layer, Outline, Path, Point, Shape

Tag = tuple[int, str | int]
"""A group code, which says what a value means, and the value."""
Record = tuple[str, list[Tag]]
"""An entry of a table: its name, and its other tags."""

MILLIMETRES = 4
"""The value of $INSUNITS that means millimetres."""
DECIMAL_PLACES = 4
THINNEST = 0
"""The lineweight of every line. The next is 0.05 mm, which is too wide for a cutter's hairline."""
COLOURS = "#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff", "#000000"
"""Colour numbers 1 to 7, which are the ones on which programs agree."""
BLACK = 7
DEFAULT_LAYER = "0"
NO_OWNER = "0"
MODEL_SPACE, PAPER_SPACE = "*Model_Space", "*Paper_Space"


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
    lines = list(polylines(drawing.shapes, DEFAULT_LAYER))
    writer = Writer(drawing, colour_numbers(line.colour for line in lines))
    body = [
        *section("CLASSES", classes()),
        *section("TABLES", writer.tables(lines)),
        *section("BLOCKS", [*writer.block(MODEL_SPACE), *writer.block(PAPER_SPACE)]),
        *section("ENTITIES", (tag for line in lines for tag in writer.polyline(line))),
        *section("OBJECTS", writer.dictionaries()),
    ]
    # The header is made last, because it names the first handle that is still free.
    tags = [*section("HEADER", writer.header()), *body, (0, "EOF")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in tags).encode("cp1252")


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
    bulge = tan(radians(-arc.sweep / pieces) / 4)
    starts = [Vertex(arc.point(piece / pieces), bulge) for piece in range(pieces)]
    return [*starts, Vertex(arc.point(1))]


def section(name: str, tags: Iterable[Tag]) -> list[Tag]:
    return [(0, "SECTION"), (2, name), *tags, (0, "ENDSEC")]


def identity(kind: str, handle: str, owner: str) -> list[Tag]:
    """Return the tags with which an object begins."""
    return [(0, kind), (5, handle), (330, owner)]


def dictionary(kind: str, handle: str, owner: str, entries: dict[str, str]) -> Iterator[Tag]:
    """Yield a dictionary object, whose entries map names to handles."""
    yield from [*identity(kind, handle, owner), (100, "AcDbDictionary")]
    yield 281, 1  # When drawings are merged, keep the existing one of two entries with one name.
    for name, entry in entries.items():  # 3 is an entry's name, and 350 its object's handle.
        yield from [(3, name), (350, entry)]


def classes() -> Iterator[Tag]:
    """Yield the declarations of the object types that the plot style needs."""
    kinds = {
        "ACDBDICTIONARYWDFLT": "AcDbDictionaryWithDefault",
        "ACDBPLACEHOLDER": "AcDbPlaceHolder",
    }
    for kind, name in kinds.items():
        yield from [(0, "CLASS"), (1, kind), (2, name), (3, "ObjectDBX Classes")]
        # No proxy capabilities, never was a proxy, and is not an entity (a visible object).
        yield from [(90, 0), (280, 0), (281, 0)]


def point(code: int, x: float, y: float) -> list[Tag]:
    """Return a point's two tags. The code for y is always 10 more than that for x."""
    return [(code, number(x, DECIMAL_PLACES)), (code + 10, number(y, DECIMAL_PLACES))]


class Writer:
    """Turns the parts of a file into tags, and gives each object a handle of its own."""

    def __init__(self, drawing: Drawing, colours: dict[str, int]) -> None:
        self.box, self.colours = drawing.box, colours
        self.width, self.height = (side.to("mm") for side in drawing.size)
        self.handles_used = 0
        self.record_handles: dict[tuple[str, str], str] = {}
        self.plot_style = self.new_handle()
        """The handle of the plot style, which every layer must refer to."""

    def new_handle(self) -> str:
        self.handles_used += 1
        return f"{self.handles_used:X}"

    def header(self) -> Iterator[Tag]:
        """Yield the header's variables. AC1015 is AutoCAD 2000, and $HANDSEED a free handle."""
        variables: dict[str, list[Tag]] = {
            "$ACADVER": [(1, "AC1015")],
            "$DWGCODEPAGE": [(3, "ANSI_1252")],
            "$EXTMIN": [*point(10, 0, 0), (30, 0)],
            "$EXTMAX": [*point(10, self.width, self.height), (30, 0)],
            "$LIMMIN": point(10, 0, 0),
            "$LIMMAX": point(10, self.width, self.height),
            "$HANDSEED": [(5, self.new_handle())],
            "$MEASUREMENT": [(70, 1)],  # Metric.
            "$INSUNITS": [(70, MILLIMETRES)],
        }
        for name, value in variables.items():
            yield from [(9, name), *value]

    def tables(self, lines: Sequence[Polyline]) -> Iterator[Tag]:
        """Yield the nine required tables. Only the layers and the viewport depend on the drawing."""
        colours = {DEFAULT_LAYER: BLACK} | {it.layer: self.colours[it.colour] for it in lines}
        # 62 is a layer's colour, 6 its line type, 370 its line weight and 390 its plot style.
        layers: list[Record] = [
            (name, [(62, colour), (6, "Continuous"), (370, THINNEST), (390, self.plot_style)])
            for name, colour in colours.items()
        ]
        # A line type with no description (3), the only alignment (72) and no dashes (73 and 40).
        solid: list[Tag] = [(3, ""), (72, 65), (73, 0), (40, 0)]
        linetypes = [(name, solid) for name in ("ByBlock", "ByLayer", "Continuous")]
        yield from self.table("VPORT", "Viewport", [("*Active", self.whole_view())])
        yield from self.table("LTYPE", "Linetype", linetypes)
        yield from self.table("LAYER", "Layer", layers)
        yield from self.table("STYLE", "TextStyle", [("Standard", [(40, 0), (41, 1), (3, "txt")])])
        yield from self.table("VIEW", "View", [])
        yield from self.table("UCS", "UCS", [])
        yield from self.table("APPID", "RegApp", [("ACAD", [])])
        yield from self.table("DIMSTYLE", "DimStyle", [("Standard", [])])
        yield from self.table("BLOCK_RECORD", "Block", [(MODEL_SPACE, []), (PAPER_SPACE, [])])

    def whole_view(self) -> list[Tag]:
        """Return the viewport that shows the whole drawing: its corners, centre, height and aspect."""
        return [
            *point(10, 0, 0),
            *point(11, 1, 1),
            *point(12, self.width / 2, self.height / 2),
            (40, number(1.1 * self.height)),
            (41, number(self.width / self.height)),
        ]

    def table(self, kind: str, subclass: str, records: Sequence[Record]) -> Iterator[Tag]:
        """Yield one symbol table with its records."""
        table = self.new_handle()
        yield from [(0, "TABLE"), (2, kind), (5, table), (330, NO_OWNER)]
        yield 100, "AcDbSymbolTable"
        yield 70, len(records)
        if kind == "DIMSTYLE":
            yield 100, "AcDbDimStyleTable"
        for name, tags in records:
            handle = self.record_handles[kind, name] = self.new_handle()
            # A dimension style has its handle under code 105, since 5 means something else there.
            yield from [(0, kind), (105 if kind == "DIMSTYLE" else 5, handle), (330, table)]
            yield from [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord")]
            yield 2, name
            yield 70, 0
            yield from tags
        yield 0, "ENDTAB"

    def entity(self, kind: str, space: str, layer: str = DEFAULT_LAYER) -> list[Tag]:
        """Return the tags with which every entity begins."""
        owner = self.record_handles["BLOCK_RECORD", space]
        return [*identity(kind, self.new_handle(), owner), (100, "AcDbEntity"), (8, layer)]

    def block(self, space: str) -> Iterator[Tag]:
        """Yield the empty block that stands for model space or paper space."""
        yield from [*self.entity("BLOCK", space), (100, "AcDbBlockBegin"), (2, space), (70, 0)]
        yield from [*point(10, 0, 0), (30, 0), (3, space), (1, "")]
        yield from [*self.entity("ENDBLK", space), (100, "AcDbBlockEnd")]

    def polyline(self, line: Polyline) -> Iterator[Tag]:
        """Yield a polyline: its colour (62), its number of vertices (90), whether it is closed
        (70), and then each vertex in millimetres, with its bulge (42) if an arc starts there.
        """
        corners = vertices(line.outline)
        yield from self.entity("LWPOLYLINE", MODEL_SPACE, line.layer)
        yield 62, self.colours[line.colour]
        yield 100, "AcDbPolyline"
        yield from [(90, len(corners)), (70, int(line.outline.closed))]
        scale, bottom = self.width / self.box.width, self.box.top + self.box.height
        for (x, y), bulge in corners:
            yield from point(10, scale * (x - self.box.left), scale * (bottom - y))
            if bulge:
                yield 42, number(bulge, 7)

    def dictionaries(self) -> Iterator[Tag]:
        """Yield the required dictionaries, and the plot style that they refer to."""
        root, groups, styles = self.new_handle(), self.new_handle(), self.new_handle()
        entries = {"ACAD_GROUP": groups, "ACAD_PLOTSTYLENAME": styles}
        yield from dictionary("DICTIONARY", root, NO_OWNER, entries)
        yield from dictionary("DICTIONARY", groups, root, {})
        yield from dictionary("ACDBDICTIONARYWDFLT", styles, root, {"Normal": self.plot_style})
        yield from [(100, "AcDbDictionaryWithDefault"), (340, self.plot_style)]
        yield from identity("ACDBPLACEHOLDER", self.plot_style, styles)
