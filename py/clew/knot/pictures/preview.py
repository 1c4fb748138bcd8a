"""Draws the preview on the knot's web page: the region of a file that the user has zoomed to.

A `Design` holds the options that the user chose. Its file may be a picture of the knot, or lines for a
pen plotter (a *plot*) or for a laser cutter (a *cut*).

`region` is the box to show, and `scale` is screen pixels per unit. The preview matches the file,
except that lines too thin for the screen are thickened, and a cut is shown as the finished piece.
"""

from dataclasses import replace
from typing import NamedTuple

from clew.drawing.length import Length
from clew.drawing.shapes import Box, Copy, Drawing, Layer, Path, Symbol
from clew.knot.design import Design
from clew.knot.pictures import poster, triangles
from clew.knot.pictures.viewport import draw_part, is_thickened, with_inscription

WOOD, BURN, BED = "#e3bf8a", "#4a2a12", "#33302e"
"""The colours of a cut piece, of the laser's marks on it, and of what it lies on."""
BURN_WIDTH = Length(0.25, "mm")


class Preview(NamedTuple):
    drawing: Drawing
    is_thickened: bool
    """Whether it has more ink than the file, whose lines would be too thin to see."""


def of_picture(design: Design, region: Box, scale: float, moving: bool) -> Preview:
    """Preview a picture. `moving` means that the user is panning or zooming.

    `draw_part` chooses the detail from the scale that it is given. A small scale gets thicker lines,
    or plain triangles in place of the woven ribbon.
    """
    degree, look = design.degree, design.look
    # A file with a paper size (`page`) was itself drawn at one scale. Use that at every zoom, to show
    # what will be printed. Any other file has full detail, so only the screen limits its preview.
    if design.page:
        file_scale = poster.detail_scale(design)
        is_too_slow = moving and scale < file_scale  # Zoomed out, too much detail is in view.
        if not is_too_slow:
            knot = draw_part(degree, look, region, file_scale)
            return Preview(with_inscription(knot, design, region), is_thickened=False)
    knot = draw_part(degree, look, region, scale, moving)
    return Preview(with_inscription(knot, design, region), is_thickened(look, scale))


def of_plot(file: Drawing, region: Box, scale: float) -> Preview:
    """Preview a file for a plotter."""
    paths = paths_in(file)
    bold = [replace(path, width=max(path.width, triangles.THINNEST_LINE / scale)) for path in paths]
    return Preview(cropped(file, bold, region), bold != paths)


def of_cut(file: Drawing, region: Box, scale: float) -> Preview:
    """Preview the piece that a cutter makes from a file, with its engraving."""
    engraved, cut = paths_in(file)
    width = max(file.units(BURN_WIDTH), triangles.THINNEST_LINE / scale)
    piece = Path(cut.outlines, fill=WOOD, stroke=BURN, width=width)
    marks = Path(engraved.outlines, stroke=BURN, width=width, rounded=True)
    return Preview(cropped(file, [piece, marks], region), width > file.units(BURN_WIDTH))


def paths_in(file: Drawing) -> list[Path]:
    """Return the paths of a file for a machine, which is made of layers."""
    layers = [shape for shape in file.shapes if isinstance(shape, Layer)]
    return [shape for layer in layers for shape in layer.shapes if isinstance(shape, Path)]


def cropped(file: Drawing, paths: list[Path], region: Box) -> Drawing:
    """Return the part of these paths that is inside `region`, with its corner as the origin."""
    # A copy of a symbol moves all the paths at once, without changing their coordinates.
    whole = Copy(Symbol("lines", paths, file.box), (-region.left, -region.top))
    return Drawing(file.title, region._replace(left=0, top=0), [whole])
