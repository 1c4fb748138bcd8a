"""The knot for a cutter: one layer of lines to engrave, and one of outlines to cut."""

from dataclasses import replace

from clew.drawing.length import Length
from clew.drawing.shapes import Drawing, Layer, Path
from clew.knot.design import Design, blank, outer_bounds
from clew.knot.ribbon.silhouette import silhouette

BLUE, RED = "#0000ff", "#ff0000"
HAIRLINE = Length(0.025, "mm")
"""Some cutters' drivers engrave a wider line, and do not cut it."""


def drawing(design: Design) -> Drawing:
    """The engraving, the holes and last the outer outline, which frees the piece from its sheet."""
    title = f"Sierpiński knot of degree {design.degree}, to cut and engrave"
    frame = blank(design, title, outer_bounds(design.degree))
    outlines, overpasses = silhouette(design.degree, design.look.mirror)
    ink, width = design.look.ink, frame.units(HAIRLINE)
    layers = [
        Layer("engrave", [Path(overpasses, stroke=engraving_colour(ink), width=width)]),
        Layer("cut", [Path(outlines, stroke=ink, width=width)]),
    ]
    return replace(frame, shapes=layers)


def engraving_colour(ink: str) -> str:
    """Cutters tell their operations apart by colour, so this is unlike the ink."""
    red, _, blue = bytes.fromhex(ink[1:])
    return RED if blue > red + 32 else BLUE
