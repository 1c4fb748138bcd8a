"""A drawing as a file, in the format asked for."""

from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.parameters import Choice

VECTOR = Choice("format", "The format", {"svg": "SVG", "pdf": "PDF"}, "svg", "The kind of file")


def vector_file(drawing: Drawing, format: str) -> bytes:
    if VECTOR.read(format) == "svg":
        return to_svg(drawing).encode()
    from clew.drawing.pdf import to_pdf  # Most visits download nothing, and need not load it.

    return to_pdf(drawing)
