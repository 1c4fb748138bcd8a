"""Work out how much of a Fibonacci board is covered by a square full of queens.

The board is tiled by n squares with sides 1, 1, 2, 3, 5, 8 and so on, laid in a spiral. A chess
queen stands on every cell of square x. A cell is *covered* if a queen stands on it or attacks it.

`coverage` gives the exact answer, `render` draws the board, and `limit` gives the value that the
answer tends to on ever larger boards.

Example:
    >>> from clew import queens
    >>> queens.coverage(8, 4).percent
    '43.28'
"""

from clew.arguments import checked
from clew.display import Bundle, bundle_of
from clew.drawing.files import vector_file
from clew.queens.answer import Coverage, coverage
from clew.queens.limits import Limit, limit
from clew.queens.picture import drawing

__all__ = ["Coverage", "Limit", "coverage", "limit", "render"]


@checked
def render(n: int | str, x: int | str, *, format: str = "svg") -> bytes:
    """Draw the board, with the covered cells coloured.

    Args:
        n: The number of squares on the board, from 1 to 1,000,000.
        x: The square that holds the queens, from 1 to n.
        format: "svg" or "pdf".

    Returns:
        The contents of the file.

    Raises:
        InputError: If n or x is not a whole number in its range, or the format is unknown.

    Example:
        >>> render(8, 4, format="pdf")[:4]
        b'%PDF'
    """
    return vector_file(drawing(n, x), format)


@bundle_of.register(Coverage)
def _show_coverage(answer: Coverage) -> Bundle:
    from clew.queens.notebook import show_coverage

    return show_coverage(answer)
