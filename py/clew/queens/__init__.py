"""Queens on a Fibonacci board."""

from clew.arguments import checked
from clew.display import Bundle, bundle_of
from clew.drawing.files import vector_file
from clew.queens.answer import Coverage, coverage
from clew.queens.limits import Limit, limit
from clew.queens.picture import drawing

__all__ = ["Coverage", "Limit", "coverage", "limit", "render"]


@checked
def render(n: int | str, x: int | str, *, format: str = "svg") -> bytes:
    """The board as an "svg" or "pdf" file."""
    return vector_file(drawing(n, x), format)


@bundle_of.register(Coverage)
def _show_coverage(answer: Coverage) -> Bundle:
    from clew.queens.notebook import show_coverage

    return show_coverage(answer)
