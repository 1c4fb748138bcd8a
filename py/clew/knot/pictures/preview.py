"""Draws the knot page's preview: the part of a design's file that is in the viewer.

The knot is a woven ribbon, and the *viewer* is the frame on its page that can be panned and zoomed.
A `Design` holds the options that the user chose. Its file may be a picture, or lines for a pen
plotter (a *plot*) or for a laser cutter (a *cut*).

`sight` is the box in view, and `scale` is screen pixels per unit. The preview matches the file,
except that lines too thin for the screen are thickened, and a cut is shown as the finished piece.
"""

from dataclasses import replace
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.shapes import Box, Copy, Drawing, Layer, Path, Symbol
from clew.knot.design import Design
from clew.knot.pictures import poster
from clew.knot.pictures.triangles import THINNEST_LINE
from clew.knot.pictures.viewport import is_thickened, view, with_inscription

WOOD, BURN, BED = "#e3bf8a", "#4a2a12", "#33302e"
"""The colours of a cut piece, of the laser's marks on it, and of what it lies on."""
BURN_WIDTH = Length(0.25, "mm")


class Preview(NamedTuple):
    drawing: Drawing
    is_thickened: bool
    """Whether it has more ink than the file, whose lines would be too thin to see."""


def of_picture(design: Design, sight: Box, scale: float, moving: bool) -> Preview:
    """Preview a picture. While the view is `moving`, it may have less detail."""
    degree, look = design.degree, design.look
    if design.page:
        # Keep the file's level of detail at any zoom, or the picture would not have the file's tone.
        finest = poster.finest_scale(design)
        if not moving or scale >= finest:
            knot = view(degree, look, sight, finest)
            return Preview(with_inscription(knot, design, sight), is_thickened=False)
    knot = view(degree, look, sight, scale, moving)
    return Preview(with_inscription(knot, design, sight), is_thickened(look, scale))


def of_plot(file: Drawing, sight: Box, scale: float) -> Preview:
    """Preview a file for a plotter."""
    paths = paths_in(file)
    shown = [replace(path, width=max(path.width, THINNEST_LINE / scale)) for path in paths]
    return Preview(cropped(file, shown, sight), shown != paths)


def of_cut(file: Drawing, sight: Box, scale: float) -> Preview:
    """Preview the piece that a cutter makes from a file, with its engraving."""
    engraved, cut = paths_in(file)
    width = max(file.units(BURN_WIDTH), THINNEST_LINE / scale)
    piece = Path(cut.outlines, fill=WOOD, stroke=BURN, width=width)
    marks = Path(engraved.outlines, stroke=BURN, width=width, rounded=True)
    return Preview(cropped(file, [piece, marks], sight), width > file.units(BURN_WIDTH))


def paths_in(file: Drawing) -> list[Path]:
    """Return the paths of a file for a machine, which is made of layers."""
    layers = [shape for shape in file.shapes if isinstance(shape, Layer)]
    return [shape for layer in layers for shape in layer.shapes if isinstance(shape, Path)]


def cropped(file: Drawing, paths: list[Path], sight: Box) -> Drawing:
    """Return the part of these paths that is inside `sight`, with its corner as the origin."""
    whole = Copy(Symbol("lines", paths, file.box), (-sight.left, -sight.top))
    return Drawing(file.title, sight._replace(left=0, top=0), [whole])
