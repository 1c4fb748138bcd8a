"""The Sierpiński knot: one closed ribbon, woven over and under through a Sierpiński triangle.

`render` makes a file, `Knot` shows a picture in a notebook, and `facts` and `code` describe the
knot for knot theory. These words are used throughout the package:

- The *degree* is how many times the triangle is subdivided.
- The ribbon has an inked *border* along each edge, and may have a *fill* between the two.
- A *strand* is a third of the ribbon's length. Each may have its own colour.
- A *style* is a way to make the knot: a picture, lines to cut or plot, or a solid for a 3D printer.
  A solid is a round *rope*, or a flat-bottomed *relief* that may stand on a disc, its *base*.
- The *challenge* is the Code Golf challenge that the knot comes from. It fixes the sizes in the
  default picture.
"""

from collections.abc import Callable

from clew.arguments import checked
from clew.drawing.svg import to_svg
from clew.errors import InputError
from clew.jobs import serve
from clew.knot import export, formats, options, platforms, reading, styles
from clew.knot.codes import code, facts

__all__ = ["Knot", "code", "facts", "render"]


@checked
def render(
    degree: int | str,
    *,
    format: str = formats.FORMAT.default,
    size: str = options.SIZE.default,
    ink: str = options.INK.default,
    paper: str | None = options.PAPER.default,
    style: str = styles.STYLE.default,
    mirror: bool = False,
    fill: str | None = options.FILL.default,
    strands: str = options.STRANDS.default,
    weight: float | str = 1,
    page: str = options.PAGE.default,
    landscape: bool = False,
    margin: str = options.MARGIN.default,
    base: str = options.BASE.default,
    ribbon: float | str = 1,
    text: str = options.TEXT.default,
    progress: Callable[[float], object] | None = None,
) -> bytes:
    """Return the knot as the bytes of a file. By default it is the challenge's picture, as SVG.

    Args:
        degree: How many times the triangle is subdivided, from 2 to 12. Styles for machines go up
            to 6, and PNG with no page up to 10.
        format: "svg", "pdf" or "png" for a picture; "svg", "pdf" or "dxf" to cut; "svg" or "pdf" to
            plot; "stl" for a rope or a relief.
        size: The width, such as "800px" or "100mm". On a page, it is the knot's own width.
        ink: The colour of the lines, such as "navy" or "#b8281e". The default is black, or red in
            the cut style.
        paper: The background colour, or None for a transparent background.
        style: "ribbon" or "strands" for a picture, "cut" for a cutter, "plot" for a pen plotter, or
            "rope" or "relief" for a 3D printer.
        mirror: Whether to swap over and under at every crossing.
        fill: The colour between the ribbon's borders, or None to let the paper show.
        strands: Three colours, one for each strand or pen, such as "navy, teal, gold".
        weight: The thickness of the lines, from 0.25 to 2 times the challenge's.
        page: A page to centre the knot on, such as "A3", "1920x1080" or "300x400mm".
        landscape: Whether to turn the page on its side.
        margin: The least space around the knot. The default is 8% of the page's shorter side.
        base: The thickness of a disc under a relief, from "0.2mm" to "50mm".
        ribbon: The ribbon's width, from 0.5 to 2 times the challenge's. A rope's cannot change.
        text: An inscription of up to 80 characters on up to 3 lines. It goes in the central
            opening, or below the knot on a page. A relief needs a base for it.
        progress: A function that is called with the fraction done, from 0 to 1.

    Returns:
        The contents of the file.

    Raises:
        InputError: If an option is invalid or does not suit the style, or the file would be too
            large. The message says what would work instead.

    Example:
        >>> from clew import knot
        >>> knot.render(3, format="pdf", page="A4", fill="gold")[:4]
        b'%PDF'
    """
    choices = reading.DEFAULTS | options.flags_to_options(locals())
    del choices["progress"]

    def answer(request: float | platforms.Render) -> bytes | None:
        if isinstance(request, platforms.Render):
            from clew.host.pictures import rendered  # Not available in the browser.

            return rendered(to_svg(request.drawing))
        if progress:
            progress(request)
        return None

    return serve(export.checked_export(choices, platforms.HOST).write(), answer)


class Knot:
    """A knot that a notebook displays as a picture.

    Args:
        degree: How many times the triangle is subdivided, from 2 to 12.
        style: "ribbon", or "strands" for three colours.
        ink: The colour of the lines, such as "navy" or "#b8281e".
        paper: The background colour. With None, a colour that suits the ink is used.
        fill: The colour between the ribbon's borders, or None to let the paper show.
        strands: Three colours, one for each strand, such as "navy, teal, gold".
        weight: The thickness of the lines, from 0.25 to 2 times the challenge's.
        mirror: Whether to swap over and under at every crossing.
        ribbon: The ribbon's width, from 0.5 to 2 times the challenge's.
        text: An inscription for the central opening, of up to 80 characters on up to 3 lines.

    Attributes:
        degree: The degree, as a number.

    Raises:
        InputError: If an option is invalid, or the style is for a machine.

    Example:
        >>> from clew import knot
        >>> knot.Knot(3, style="strands")
        <Knot of degree 3>
    """

    @checked
    def __init__(
        self,
        degree: int | str,
        *,
        style: str = styles.STYLE.default,
        ink: str = options.INK.default,
        paper: str | None = options.PAPER.default,
        fill: str | None = options.FILL.default,
        strands: str = options.STRANDS.default,
        weight: float | str = 1,
        mirror: bool = False,
        ribbon: float | str = 1,
        text: str = options.TEXT.default,
    ) -> None:
        choices = options.flags_to_options(locals())
        del choices["self"]
        if not styles.STYLES[style := styles.STYLE.read(style)].is_picture:
            message = f"The {style} style is for a machine. Make its file with knot.render."
            raise InputError(message, styles.STYLE.name)
        self._design = reading.read_design(**choices)
        self.degree = self._design.degree

    def __repr__(self) -> str:
        return f"<Knot of degree {self.degree}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from clew.knot.notebook import show_knot  # Not sent to the browser.

        return show_knot(self._design)
