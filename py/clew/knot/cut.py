"""The knot for a cutter: one layer of outlines to cut, and one of lines to engrave."""

from dataclasses import replace

from clew.drawing.length import Length
from clew.drawing.shapes import Arc, Box, Copy, Drawing, Layer, Path, Shape, Symbol
from clew.knot.borders import line_bounds
from clew.knot.design import Design
from clew.knot.geometry import BORDER_WIDTH
from clew.knot.silhouette import silhouette

BLUE, RED = "#0000ff", "#ff0000"
HAIRLINE = Length(0.1, "mm")


def layers(design: Design, width: float) -> list[Shape]:
    outlines, overpasses = silhouette(design.degree, design.look.mirror)
    ink = design.look.ink
    red, _, blue = bytes.fromhex(ink[1:])
    second = RED if blue > red + 32 else BLUE
    return [
        Layer("engrave", [Path(overpasses, stroke=second, width=width)]),
        Layer("cut", [Path(outlines, stroke=ink, width=width)]),
    ]


def crop(design: Design) -> Box:
    outer = max(
        silhouette(design.degree, design.look.mirror).outlines, key=lambda it: len(it.parts)
    )
    return line_bounds([[part for part in outer.parts if isinstance(part, Arc)]]).grown(
        -BORDER_WIDTH
    )


def drawing(design: Design) -> Drawing:
    """Engraving comes first, while the piece is still held by its sheet."""
    title = f"Sierpiński knot of degree {design.degree}, to cut and engrave"
    blank = Drawing(title, crop(design), [], design.size)
    width = blank.size[0]
    line = HAIRLINE.to(width.unit) if width.physical else 1
    return replace(blank, shapes=layers(design, line * blank.box.width / width.amount))


def view(design: Design, sight: Box, scale: float) -> Drawing:
    """As `clew.knot.view.view`, for the cut style."""
    whole = Symbol("cutting", layers(design, 1 / scale), crop(design))
    title = f"The lines to cut and engrave for degree {design.degree}"
    return Drawing(title, sight._replace(left=0, top=0), [Copy(whole, (-sight.left, -sight.top))])
