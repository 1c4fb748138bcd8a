"""Queens on a Fibonacci board."""

from clew.drawing.files import vector_file
from clew.queens.answer import Coverage, coverage
from clew.queens.limits import Limit, limit
from clew.queens.picture import drawing

__all__ = ["Coverage", "Limit", "coverage", "limit", "render"]


def render(n: int | str, x: int | str, *, format: str = "svg") -> bytes:
    """The board as an "svg" or "pdf" file."""
    return vector_file(drawing(n, x), format)
