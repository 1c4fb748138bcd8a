"""What a notebook is given to show. Nothing here sets a colour, so its theme stays in charge."""

from base64 import b64encode
from dataclasses import replace

from clew.display import Bundle
from clew.drawing.length import Length
from clew.drawing.palette import PAPER
from clew.drawing.shapes import Drawing, Path
from clew.drawing.svg import ESCAPES, element, to_svg

WIDTH = 480
"""Pixels."""


def bundle(summary: str, *parts: str) -> Bundle:
    """Parts in HTML, above a summary. That is also the plain form, since a `repr` may be huge."""
    inside = "".join(parts) + paragraph(summary)
    # Without these classes, MathJax sets whatever stands between two dollar signs as a formula.
    html = element("div", {"class": "tex2jax_ignore mathjax_ignore"}, inside)
    return {"text/plain": summary, "text/html": html}


def paragraph(text: str) -> str:
    return element("p", {}, text.translate(ESCAPES))


def image(drawing: Drawing, width: float = WIDTH, paper: str = PAPER) -> str:
    """A drawing on its own paper. In an image, its ids cannot meet those of another."""
    shapes = [Path([drawing.box.outline], fill=paper), *drawing.shapes]
    svg = to_svg(replace(drawing, shapes=shapes, width=Length(width, "px")))
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return element("img", {"src": source, "alt": drawing.title, "style": "max-width:100%"})
