"""The table of vector file formats (SVG, PDF and DXF) in which a drawing can be saved.

Each writer is imported only when it is used, since most visits to a page download nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from clew.parameters import Choice

if TYPE_CHECKING:
    from clew.drawing.shapes import Drawing


class Writer(NamedTuple):
    """One format's media type, and the function that writes it."""

    media_type: str
    write: Callable[[Drawing], bytes]


def write_svg(drawing: Drawing) -> bytes:
    from clew.drawing.svg import to_svg

    return to_svg(drawing).encode()


def write_pdf(drawing: Drawing) -> bytes:
    from clew.drawing.pdf import to_pdf

    return to_pdf(drawing)


def write_dxf(drawing: Drawing) -> bytes:
    from clew.drawing.dxf import to_dxf

    return to_dxf(drawing)


WRITERS = {
    "svg": Writer("image/svg+xml", write_svg),
    "pdf": Writer("application/pdf", write_pdf),
    "dxf": Writer("image/vnd.dxf", write_dxf),
}
"""The formats, by file extension."""

VECTOR = Choice("format", "The format", {"svg": "SVG", "pdf": "PDF"}, "svg", "The kind of file")
"""The parameter for choosing among the formats that can hold any picture. DXF holds only lines."""


def vector_file(drawing: Drawing, format: str) -> bytes:
    """Return the drawing as a file. Raises an InputError unless the format is "svg" or "pdf"."""
    return WRITERS[VECTOR.read(format)].write(drawing)
