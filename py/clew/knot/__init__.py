"""The Sierpiński knot: one ribbon, woven over and under through a fractal."""

from collections.abc import Callable

from clew.jobs import finish
from clew.knot.codes import code, facts
from clew.knot.design import orientation_of, read_design, weave_of
from clew.knot.export import FORMAT, Export
from clew.knot.options import FILL, INK, MARGIN, PAGE, PAPER, SIZE, STRANDS, STYLE
from clew.knot.shown import Knot

__all__ = ["Knot", "code", "facts", "render"]


def render(
    degree: int | str,
    *,
    format: str = FORMAT.default,
    size: str = SIZE.default,
    ink: str = INK.default,
    paper: str = PAPER.default,
    style: str = STYLE.default,
    mirror: bool = False,
    fill: str = FILL.default,
    strands: str = STRANDS.default,
    weight: float | str = 1,
    page: str = PAGE.default,
    landscape: bool = False,
    margin: str = MARGIN.default,
    progress: Callable[[float], object] | None = None,
) -> bytes:
    """The knot as an "svg", "pdf", "png", "dxf" or "stl" file: by default, the challenge's picture.

    The options are written as for `clew knot`. `progress` is told the share done, from 0 to 1.
    """
    design = read_design(
        degree,
        size=size,
        ink=ink,
        paper=paper,
        style=style,
        weave=weave_of(mirror),
        fill=fill,
        strands=strands,
        weight=weight,
        page=page,
        orientation=orientation_of(landscape),
        margin=margin,
    )
    export = Export(design, FORMAT.read(format))
    if export.is_rendered:
        from clew.host.pictures import rendered  # Browsers have their own way, and not this.

        return export.stamp(rendered(export.svg_to_render))
    return finish(export.write(), progress)
