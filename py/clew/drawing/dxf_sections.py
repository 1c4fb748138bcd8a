"""The contents of the sections that a DXF file must have, but that say little about the drawing.

A DXF file is a list of *tags*, each a numeric code and a value (see `dxf_tags.py`). Every object has an
id called a *handle*. Most of what is here only defines the *plot style*, a print setting that each layer
must name.
"""

from collections.abc import Iterator

from clew.drawing.dxf_tags import NO_OWNER, Handles, Tag, entity, identity, point

MILLIMETRES = 4
"""The value of $INSUNITS that means millimetres."""


def header(width: float, height: float, free_handle: str) -> Iterator[Tag]:
    """Yield the header's variables. Each is its name (9) and then its value."""
    variables: dict[str, list[Tag]] = {
        "$ACADVER": [(1, "AC1015")],  # AutoCAD 2000.
        "$DWGCODEPAGE": [(3, "ANSI_1252")],
        "$EXTMIN": [*point(10, 0, 0), (30, 0)],  # The drawing's corners, with z = 0.
        "$EXTMAX": [*point(10, width, height), (30, 0)],
        "$LIMMIN": point(10, 0, 0),  # The sheet's corners.
        "$LIMMAX": point(10, width, height),
        "$HANDSEED": [(5, free_handle)],
        "$MEASUREMENT": [(70, 1)],  # Metric.
        "$INSUNITS": [(70, MILLIMETRES)],
    }
    for name, value in variables.items():
        yield from [(9, name), *value]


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


def blocks(handles: Handles, spaces: dict[str, str]) -> Iterator[Tag]:
    """Yield an empty block for model space and one for paper space, given their names and handles."""
    for name, owner in spaces.items():
        # Its name (2 and 3), no flags (70), its origin (10 to 30), and no external file (1).
        yield from [*entity("BLOCK", next(handles), owner), (100, "AcDbBlockBegin"), (2, name)]
        yield from [(70, 0), *point(10, 0, 0), (30, 0), (3, name), (1, "")]
        yield from [*entity("ENDBLK", next(handles), owner), (100, "AcDbBlockEnd")]


def objects(handles: Handles, plot_style: str) -> Iterator[Tag]:
    """Yield the required dictionaries, and the plot style that they lead to."""
    root, groups, styles = next(handles), next(handles), next(handles)
    entries = {"ACAD_GROUP": groups, "ACAD_PLOTSTYLENAME": styles}
    yield from dictionary("DICTIONARY", root, NO_OWNER, entries)
    yield from dictionary("DICTIONARY", groups, root, {})
    yield from dictionary("ACDBDICTIONARYWDFLT", styles, root, {"Normal": plot_style})
    yield from [(100, "AcDbDictionaryWithDefault"), (340, plot_style)]  # 340 is the default entry.
    yield from identity("ACDBPLACEHOLDER", plot_style, styles)


def dictionary(kind: str, handle: str, owner: str, entries: dict[str, str]) -> Iterator[Tag]:
    """Yield a dictionary object, whose entries map names to handles."""
    yield from [*identity(kind, handle, owner), (100, "AcDbDictionary")]
    yield 281, 1  # When drawings are merged, keep the existing one of two entries with one name.
    for name, entry in entries.items():  # 3 is an entry's name, and 350 its object's handle.
        yield from [(3, name), (350, entry)]
