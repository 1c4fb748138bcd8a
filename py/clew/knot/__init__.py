"""The Sierpiński knot: one ribbon, woven over and under through a fractal."""

from collections.abc import Callable

from clew.errors import InputError
from clew.jobs import finish
from clew.knot.choices.design import orientation_of, read_design, weave_of
from clew.knot.choices.options import FILL, INK, MARGIN, PAGE, PAPER, SIZE, STRANDS, STYLE, STYLES
from clew.knot.files.export import FORMAT, Export
from clew.knot.ribbon.codes import code, facts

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


class Knot:
    """A knot that shows as a picture in a notebook. The options are those of `render`."""

    def __init__(
        self,
        degree: int | str,
        *,
        style: str = STYLE.default,
        ink: str = INK.default,
        paper: str = PAPER.default,
        fill: str = FILL.default,
        strands: str = STRANDS.default,
        weight: float | str = 1,
        mirror: bool = False,
    ) -> None:
        if not STYLES[style := STYLE.read(style)].is_painted:
            message = f"The {style} style is for a machine. Make its file with knot.render."
            raise InputError(message, STYLE.name)
        self._design = read_design(
            degree,
            style=style,
            ink=ink,
            paper=paper,
            fill=fill,
            strands=strands,
            weight=weight,
            weave=weave_of(mirror),
        )
        self.degree = self._design.degree

    def __repr__(self) -> str:
        return f"<Knot of degree {self.degree}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from clew.knot.notebook import show_knot  # No page needs it.

        return show_knot(self._design)
