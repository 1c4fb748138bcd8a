"""The knot as an object, for a notebook to show."""

from clew.errors import InputError
from clew.knot.design import read_design, weave_of
from clew.knot.options import FILL, INK, PAPER, STRANDS, STYLE, STYLES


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
