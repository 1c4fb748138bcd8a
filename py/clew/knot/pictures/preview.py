"""A part of a design's file, for a screen. It is the file's own drawing wherever that can be seen."""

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
    """A page is drawn as for its file, however far off it is: a coarser gasket would be brighter."""
    degree, look = design.degree, design.look
    if not design.page:
        return Preview(view(degree, look, sight, scale, moving), is_thickened(look, scale))
    finest = poster.finest_scale(design)
    if moving and scale < finest:
        return Preview(view(degree, look, sight, scale, moving), is_thickened(look, scale))
    return Preview(view(degree, look, sight, finest), is_thickened=False)


def of_lines(file: Drawing, sight: Box, scale: float) -> Preview:
    """For a drawing of lines in layers."""
    layers = [it for it in file.shapes if isinstance(it, Layer)]
    paths = [it for layer in layers for it in layer.shapes if isinstance(it, Path)]
    shown = [replace(it, width=max(it.width, THINNEST_LINE / scale)) for it in paths]
    whole = Copy(Symbol("lines", shown, file.box), (-sight.left, -sight.top))
    return Preview(Drawing(file.title, sight._replace(left=0, top=0), [whole]), shown != paths)
