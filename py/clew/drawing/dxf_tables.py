"""The nine tables that a DXF file must have. Only the layers and the view depend on the drawing.

A DXF file is a list of *tags*, each a numeric code and a value (see `dxf_tags.py`). A table holds
named *records*. Every table and record has its own id, called a *handle*.
"""

from clew.drawing.decimals import number
from clew.drawing.dxf_tags import NO_OWNER, Handles, Tag, point

Records = dict[str, list[Tag]]
"""A table's records: the name of each, and its other tags."""

THINNEST = 0
"""The lineweight of every line. The next is 0.05 mm, which is too wide for a cutter's hairline."""
SOLID: list[Tag] = [(3, ""), (72, 65), (73, 0), (40, 0)]
"""A line type with no description (3), the only alignment (72) and no dashes (73 and 40)."""


def tables(handles: Handles, layers: Records, view: list[Tag]) -> tuple[list[Tag], dict[str, str]]:
    """Return the tables' tags, and the handles of the two spaces that can own shapes, by name."""
    contents: list[tuple[str, str, Records]] = [
        ("VPORT", "Viewport", {"*Active": view}),
        ("LTYPE", "Linetype", {"ByBlock": SOLID, "ByLayer": SOLID, "Continuous": SOLID}),
        ("LAYER", "Layer", layers),
        # Text of no fixed height (40) and normal width (41), in the standard font (3).
        ("STYLE", "TextStyle", {"Standard": [(40, 0), (41, 1), (3, "txt")]}),
        ("VIEW", "View", {}),
        ("UCS", "UCS", {}),
        ("APPID", "RegApp", {"ACAD": []}),
        ("DIMSTYLE", "DimStyle", {"Standard": []}),
        ("BLOCK_RECORD", "Block", {"*Model_Space": [], "*Paper_Space": []}),
    ]
    tags: list[Tag] = []
    for kind, subclass, records in contents:
        table = next(handles)
        handle_of = {name: next(handles) for name in records}
        # 5 is the table's handle, 330 its owner, 100 a subclass and 70 its number of records.
        tags += [(0, "TABLE"), (2, kind), (5, table), (330, NO_OWNER)]
        tags += [(100, "AcDbSymbolTable"), (70, len(records))]
        if kind == "DIMSTYLE":
            tags.append((100, "AcDbDimStyleTable"))
        for name, own_tags in records.items():
            # A dimension style has its handle under code 105, since 5 means something else there.
            tags += [(0, kind), (105 if kind == "DIMSTYLE" else 5, handle_of[name]), (330, table)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord")]
            tags += [(2, name), (70, 0), *own_tags]  # Its name, and no flags.
        tags.append((0, "ENDTAB"))
    return tags, handle_of  # Those of the last table, which lists the spaces.


def layer(colour: int, plot_style: str) -> list[Tag]:
    """Return a layer's record: its colour (62), line type (6), weight (370) and plot style (390)."""
    return [(62, colour), (6, "Continuous"), (370, THINNEST), (390, plot_style)]


def whole_view(width: float, height: float) -> list[Tag]:
    """Return the record of the view that a program opens with, which shows the whole drawing."""
    return [
        *point(10, 0, 0),  # It fills the window, from the bottom left
        *point(11, 1, 1),  # to the top right.
        *point(12, width / 2, height / 2),  # Its centre.
        (40, number(1.1 * height)),  # Its height, with a margin.
        (41, number(width / height)),
    ]
