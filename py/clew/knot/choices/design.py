"""A knot's options, once they have been read together."""

from dataclasses import dataclass

from clew.drawing.length import Length
from clew.drawing.page import Page
from clew.knot.choices.colouring import Look


@dataclass(frozen=True)
class Design:
    degree: int
    look: Look
    style: str
    size: Length | None
    """The width of the file or, on a page, of the knot."""
    page: Page | None
    margin: float
    """In the page's unit."""
    base: Length | None
    """The thickness of a disc beneath."""
