"""The building blocks of a DXF file, which is a flat list of *tags*: a numeric code and a value.

Common codes are 0 (an object's type), 2 (a name), 5 (its *handle*, or id), 100 (a subclass),
330 (its owner's handle), 8 (a layer), 70 (flags or a count), and 10, 20 and 30 (x, y and z).
"""

from collections.abc import Iterable, Iterator

from clew.drawing.decimals import number

Tag = tuple[int, str | int]
Handles = Iterator[str]
"""The handles that are still free, in order."""

DECIMAL_PLACES = 4
DEFAULT_LAYER = NO_OWNER = "0"


def section(name: str, tags: Iterable[Tag]) -> list[Tag]:
    return [(0, "SECTION"), (2, name), *tags, (0, "ENDSEC")]


def identity(kind: str, handle: str, owner: str) -> list[Tag]:
    """Return the tags with which an object begins."""
    return [(0, kind), (5, handle), (330, owner)]


def entity(kind: str, handle: str, owner: str, layer: str = DEFAULT_LAYER) -> list[Tag]:
    """Return the tags with which an *entity*, or part of the drawing, begins."""
    return [*identity(kind, handle, owner), (100, "AcDbEntity"), (8, layer)]


def point(code: int, x: float, y: float) -> list[Tag]:
    """Return a point's two tags. The code for y is always 10 more than that for x."""
    return [(code, number(x, DECIMAL_PLACES)), (code + 10, number(y, DECIMAL_PLACES))]
