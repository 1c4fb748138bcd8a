# The code below makes the function `move(view)` above into a program for Clew's referee.
# To play:  clew arena --streaming-solver "mine=python3 solver.py"
#
# For each step, it reads seven lines that describe what the solver sees, and prints one cell:
#
#     2           the size
#     0 0         the start, as a row and a column
#     1 1         the end
#     1?          the walls below cells, row by row: 1 for a wall, 0 for none, ? if unseen
#     0?          the walls on the right of cells
#     0 0         the solver's cell
#     0 1         the cells that it can step to, with commas between
#
# Your code may reuse the name of any module or built-in function, even `sys` or `int`. That is why
# these names begin with an underscore, and why each function imports what it needs.
from types import SimpleNamespace as _SimpleNamespace


class _View(_SimpleNamespace):
    """What the solver sees."""


_View.__name__ = _View.__qualname__ = "View"  # This is the name that error messages show.
_marks: "dict[str, str]" = {}  # The latest mark on each cell, so that only changes are logged.


def _log(text: str) -> None:
    import sys

    sys.stderr.write(text)


def _answer(text: str) -> str:
    """Parse the referee's seven lines into a view, and return the move as text."""
    from builtins import int, map, tuple  # noqa: UP029

    size, start, end, horizontal, vertical, position, choices = text.strip().split("\n")

    def cell(words: str) -> "tuple[int, ...]":
        return tuple(map(int, words.split()))

    view = _View(
        size=int(size),
        start=cell(start),
        end=cell(end),
        position=cell(position),
        choices=[cell(words) for words in choices.split(",")],
        horizontal=horizontal,
        vertical=vertical,
    )
    return _ask(view, horizontal, vertical)


def _ask(view: _View, horizontal: str, vertical: str) -> str:
    """Add the methods `wall` and `mark` to a view, call `move`, and return its answer as text.

    Clew's library calls this too, with a view that is slow to give its whole strings of walls. So
    it passes quicker stand-ins for `wall` to look in, as `horizontal` and `vertical`.
    """
    from builtins import isinstance, len, list, map, repr, sorted, str, tuple  # noqa: UP029

    size = view.size
    new_marks = []

    def wall(a: "tuple[int, int]", b: "tuple[int, int]") -> "bool | None":
        """Return whether there is a wall between two neighbouring cells, or None if unseen."""
        (top, left), (bottom, right) = sorted((a, b))
        if top < 0 or left < 0 or bottom >= size or right >= size:
            return True
        seen = horizontal[top * size + left] if bottom > top else vertical[top * (size - 1) + left]
        return None if seen == "?" else seen == "1"

    def mark(cell: "tuple[int, int]", text: object = "", colour: str = "") -> None:
        """Label or colour a cell in the replay, by logging a line such as "#mark 4 2 red dead end"."""
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise TypeError(f"mark takes a cell first, and got {cell!r}") from None
        label = "" if text is None else " ".join(str(text).split())[:50]  # One short line.
        colour = "".join(str(colour or "-").split())  # One word, which is "-" for no colour.
        place, appearance = f"{row} {column}", f"{colour} {label}"
        if _marks.get(place) != appearance:
            _marks[place] = appearance
            new_marks.append(f"#mark {place} {appearance}\n")

    mark.__qualname__ = "view.mark"  # This is the name that error messages show.
    view.wall, view.mark = wall, mark
    try:
        chosen = move(view)  # type: ignore[name-defined]  # noqa: F821
    finally:
        _log("".join(new_marks))
    if isinstance(chosen, (tuple, list)) and len(chosen) == 2:
        return " ".join(map(str, chosen))
    return repr(chosen)  # This is not a cell. The referee will quote it in its report.


def _main() -> None:
    import builtins
    import sys

    for lines in builtins.zip(*[sys.stdin] * 7, strict=False):  # Seven lines at a time.
        builtins.print(_answer("".join(lines)), file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    _main()
