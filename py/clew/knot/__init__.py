"""The Sierpiński knot: one ribbon, woven over and under through a fractal."""

from collections.abc import Callable

from clew.arguments import checked
from clew.errors import InputError
from clew.jobs import serve
from clew.knot import export
from clew.knot.codes import code, facts
from clew.knot.formats import FORMAT, ON_HOST, Render
from clew.knot.options import (
    BASE,
    FILL,
    INK,
    MARGIN,
    PAGE,
    PAPER,
    SIZE,
    STRANDS,
    with_flags_read,
)
from clew.knot.reading import UNCHOSEN, read_design
from clew.knot.styles import STYLE, STYLES

__all__ = ["Knot", "code", "facts", "render"]


@checked
def render(
    degree: int | str,
    *,
    format: str = FORMAT.default,
    size: str = SIZE.default,
    ink: str = INK.default,
    paper: str | None = PAPER.default,
    style: str = STYLE.default,
    mirror: bool = False,
    fill: str | None = FILL.default,
    strands: str = STRANDS.default,
    weight: float | str = 1,
    page: str = PAGE.default,
    landscape: bool = False,
    margin: str = MARGIN.default,
    base: str = BASE.default,
    progress: Callable[[float], object] | None = None,
) -> bytes:
    """The knot as an "svg", "pdf", "png", "dxf" or "stl" file: by default, the challenge's picture.

    The options are written as for `clew knot`. `progress` is told the share done, from 0 to 1.
    """
    choices = UNCHOSEN | with_flags_read(locals())
    del choices["progress"]

    def answer(request: float | Render) -> bytes | None:
        if isinstance(request, Render):
            from clew.host.pictures import rendered  # A page loads this file, and has no host.

            return rendered(request.svg)
        if progress:
            progress(request)
        return None

    return serve(export.checked(choices, ON_HOST).write(), answer)


class Knot:
    """A knot that shows as a picture in a notebook. The options are those of `render`."""

    @checked
    def __init__(
        self,
        degree: int | str,
        *,
        style: str = STYLE.default,
        ink: str = INK.default,
        paper: str | None = PAPER.default,
        fill: str | None = FILL.default,
        strands: str = STRANDS.default,
        weight: float | str = 1,
        mirror: bool = False,
    ) -> None:
        choices = with_flags_read(locals())
        del choices["self"]
        if not STYLES[style := STYLE.read(style)].is_painted:
            message = f"The {style} style is for a machine. Make its file with knot.render."
            raise InputError(message, STYLE.name)
        self._design = read_design(**choices)
        self.degree = self._design.degree

    def __repr__(self) -> str:
        return f"<Knot of degree {self.degree}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from clew.knot.notebook import show_knot  # No page needs it.

        return show_knot(self._design)
