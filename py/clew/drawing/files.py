"""The file formats in which a drawing can be written. A format is one entry in `WRITERS`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from clew.parameters import Choice

if TYPE_CHECKING:
    from clew.drawing.shapes import Drawing


class Writer(NamedTuple):
    media_type: str
    write: Callable[[Drawing], bytes]
    paints: bool = True
    """Whether it holds any picture, and not only lines."""


def write_svg(drawing: Drawing) -> bytes:
    from clew.drawing.svg import to_svg  # Most visits download nothing, and need load no writer.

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
    "dxf": Writer("image/vnd.dxf", write_dxf, paints=False),
}
"""By the file's extension."""

VECTOR = Choice(
    "format",
    "The format",
    {name: name.upper() for name, it in WRITERS.items() if it.paints},
    "svg",
    "The kind of file",
)


def vector_file(drawing: Drawing, format: str) -> bytes:
    return WRITERS[VECTOR.read(format)].write(drawing)
