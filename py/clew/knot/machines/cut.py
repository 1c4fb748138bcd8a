"""Draws the knot for a laser cutter: a layer of lines to engrave, and a layer of outlines to cut."""

from dataclasses import replace

from clew.drawing.length import Length
from clew.drawing.shapes import Drawing, Layer, Path
from clew.knot.design import Design, empty_drawing
from clew.knot.ribbon.silhouette import silhouette

BLUE, RED = "#0000ff", "#ff0000"
HAIRLINE = Length(0.025, "mm")
"""The width of every line. Some cutters' drivers engrave a wider line instead of cutting it."""


def drawing(design: Design) -> Drawing:
    """Return the lines in cutting order. The outer outline is last, since it frees the piece."""
    title = f"Sierpiński knot of degree {design.degree}, to cut and engrave"
    frame = empty_drawing(design, title)
    outlines, overpasses = silhouette(design.degree, design.look.mirror)
    ink, width = design.look.ink, frame.units(HAIRLINE)
    layers = [
        Layer("engrave", [Path(overpasses, stroke=engraving_colour(ink), width=width)]),
        Layer("cut", [Path(outlines, stroke=ink, width=width)]),
    ]
    return replace(frame, shapes=layers)


def engraving_colour(ink: str) -> str:
    """Return a colour unlike the cutting ink, since cutters tell operations apart by colour."""
    red, _, blue = bytes.fromhex(ink[1:])
    return RED if blue > red + 32 else BLUE
