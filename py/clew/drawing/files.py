"""The file formats in which any drawing can be written. A format is one entry in `WRITERS`."""

from collections.abc import Callable
from typing import NamedTuple

from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.parameters import Choice


class Writer(NamedTuple):
    media_type: str
    write: Callable[[Drawing], bytes]


def write_pdf(drawing: Drawing) -> bytes:
    from clew.drawing.pdf import to_pdf  # Most visits download nothing, and need not load it.

    return to_pdf(drawing)


WRITERS = {
    "svg": Writer("image/svg+xml", lambda drawing: to_svg(drawing).encode()),
    "pdf": Writer("application/pdf", write_pdf),
}
"""By the file's extension."""

VECTOR = Choice(
    "format", "The format", {name: name.upper() for name in WRITERS}, "svg", "The kind of file"
)


def vector_file(drawing: Drawing, format: str) -> bytes:
    return WRITERS[VECTOR.read(format)].write(drawing)
