"""Builds the HTML with which a notebook, such as Jupyter, displays a puzzle.

Each puzzle has its own `notebook.py`, which puts its picture and a sentence together with these
functions. The result is a `Bundle`: Jupyter's dictionary from a media type to the content.

The HTML sets no text colours, so it follows the notebook's theme.
"""

from base64 import b64encode
from dataclasses import replace

from clew.display import Bundle
from clew.drawing import length, palette
from clew.drawing.shapes import Drawing, Path
from clew.drawing.svg import ESCAPES, element, to_svg

WIDTH = 480
"""The default width of a picture, in pixels."""


def bundle(summary: str, *parts: str) -> Bundle:
    """Return the HTML parts above a summary. The summary alone is the plain-text form."""
    inside = "".join(parts) + paragraph(summary)
    # Without these classes, MathJax sets whatever stands between two dollar signs as a formula.
    html = element("div", {"class": "tex2jax_ignore mathjax_ignore"}, inside)
    return {"text/plain": summary, "text/html": html}


def paragraph(text: str) -> str:
    return element("p", {}, text.translate(ESCAPES))


def image(drawing: Drawing, width: float = WIDTH, paper: str = palette.PAPER) -> str:
    """Return the drawing as an `img`. Unlike inline SVG, its ids cannot clash with another's."""
    shapes = [Path([drawing.box.outline], fill=paper), *drawing.shapes]
    svg = to_svg(replace(drawing, shapes=shapes, width=length.Length(width, "px")))
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return element("img", {"src": source, "alt": drawing.title, "style": "max-width:100%"})
