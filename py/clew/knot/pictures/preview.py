"""Draws the knot page's preview: the part of a design's file that is in the viewer.

`sight` is the box in view, and `scale` is screen pixels per unit. The preview matches the file,
except that lines too thin for the screen are thickened.
"""

from dataclasses import replace
from typing import NamedTuple

from clew.drawing.shapes import Box, Copy, Drawing, Layer, Path, Symbol
from clew.knot.design import Design
from clew.knot.pictures import poster
from clew.knot.pictures.viewport import THINNEST_LINE, is_thickened, view


class Preview(NamedTuple):
    drawing: Drawing
    is_thickened: bool
    """Whether it has more ink than the file, whose lines would be too thin to see."""


def of_picture(design: Design, sight: Box, scale: float, moving: bool) -> Preview:
    """Preview a picture. While the view is `moving`, it may have less detail."""
    degree, look = design.degree, design.look
    if design.page:
        # Keep the file's level of detail at any zoom, since less detail would look brighter.
        finest = poster.finest_scale(design)
        if not moving or scale >= finest:
            return Preview(view(degree, look, sight, finest), is_thickened=False)
    return Preview(view(degree, look, sight, scale, moving), is_thickened(look, scale))


def of_lines(file: Drawing, sight: Box, scale: float) -> Preview:
    """Preview a file for a cutter or a plotter, which is layers of paths."""
    layers = [it for it in file.shapes if isinstance(it, Layer)]
    paths = [it for layer in layers for it in layer.shapes if isinstance(it, Path)]
    shown = [replace(it, width=max(it.width, THINNEST_LINE / scale)) for it in paths]
    whole = Copy(Symbol("lines", shown, file.box), (-sight.left, -sight.top))
    return Preview(Drawing(file.title, sight._replace(left=0, top=0), [whole]), shown != paths)
