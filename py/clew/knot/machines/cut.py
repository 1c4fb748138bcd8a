"""Draws the knot for a laser cutter: a layer of lines to engrave, and a layer of outlines to cut.

The knot is a ribbon that weaves over and under itself, but it is cut as one flat piece. At each
crossing, the edges of the upper ribbon are engraved, so that the piece looks woven.
"""

from dataclasses import replace
from math import dist

from clew.drawing.length import Length
from clew.drawing.shapes import Arc, Drawing, Layer, Outline, Path
from clew.knot.design import Design
from clew.knot.ribbon.silhouette import silhouette
from clew.knot.sheet import empty_drawing

BLUE, RED = "#0000ff", "#ff0000"
HAIRLINE = Length(0.025, "mm")
"""The width of every line. Some cutters' drivers engrave a wider line instead of cutting it."""
SMALLEST_HOLE = Length(0.5, "mm")
"""A narrower hole would burn away to a charred speck, so it is engraved instead."""


def drawing(design: Design) -> Drawing:
    """Return the lines in cutting order. The outer outline is last, since it frees the piece."""
    title = f"Sierpiński knot of degree {design.degree}, to cut and engrave"
    sheet = empty_drawing(design, title)
    look = design.look
    holes, outer, overpasses = silhouette(design.degree, look.mirror, look.widths.ribbon)
    engraved = list(overpasses)
    if inscription := design.inscription:
        # The central opening is engraved and not cut out, so that it stays to carry the text.
        plaque = max(holes, key=hole_width)
        holes = [hole for hole in holes if hole is not plaque]
        engraved += [plaque, *inscription.outlines]
    # A widened ribbon squeezes some holes almost shut, and those are engraved. At other widths all
    # holes are cut: they are that small only on a knot so small that the user is warned about it.
    least = sheet.units(SMALLEST_HOLE) if look.widths.is_wide else 0
    engraved += [hole for hole in holes if hole_width(hole) < least]
    cut = [hole for hole in holes if hole_width(hole) >= least]
    ink, width = look.ink, sheet.units(HAIRLINE)
    engraving = Layer("engrave", [Path(engraved, stroke=engraving_colour(ink), width=width)])
    cutting = Layer("cut", [Path([*cut, outer], stroke=ink, width=width)])
    return replace(sheet, shapes=[engraving, cutting])


def hole_width(hole: Outline) -> float:
    """Return about the diameter of the largest circle in a hole, from the middles of its arcs."""
    middles = [arc.point(0.5) for arc in hole.parts if isinstance(arc, Arc)]
    x, y = (sum(values) / len(middles) for values in zip(*middles, strict=True))
    return 2 * min(dist((x, y), middle) for middle in middles)


def engraving_colour(ink: str) -> str:
    """Return a colour unlike the cutting ink, since cutters tell operations apart by colour."""
    red, _, blue = bytes.fromhex(ink[1:])
    is_bluish = blue > red + 32
    return RED if is_bluish else BLUE
