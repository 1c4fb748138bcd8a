# The code below makes the function `move(view)` above into a program for Clew's referee.
# For each step, it reads seven lines that describe what the solver sees, and prints one cell.
# To play:  clew arena --streaming-solver "mine=python3 solver.py"
_marks: "dict[str, str]" = {}  # The latest mark on each cell, so that only changes are logged.


def _log(text: str) -> None:
    import sys

    sys.stderr.write(text)


def _view_class() -> type:
    from types import SimpleNamespace

    class View(SimpleNamespace):
        """What the solver sees. It has its own class so that error messages call it a View."""

    return View


_View = _view_class()


def _answer(text: str) -> str:
    """Parse the referee's seven lines into a view, and return the move as text."""
    # Imported here, so that your own code may use these names.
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


def _ask(view: object, horizontal: str, vertical: str) -> str:
    """Add the methods `wall` and `mark` to a view, call `move`, and return its answer as text."""
    from builtins import isinstance, len, list, map, repr, sorted, str, tuple, vars  # noqa: UP029

    n = vars(view)["size"]

    def wall(a: "tuple[int, int]", b: "tuple[int, int]") -> "bool | None":
        """Return whether there is a wall between two neighbouring cells, or None if unseen."""
        (r, c), (far_r, far_c) = sorted((a, b))
        if r < 0 or c < 0 or far_r >= n or far_c >= n:
            return True
        seen = horizontal[r * n + c] if far_r > r else vertical[r * (n - 1) + c]
        return None if seen == "?" else seen == "1"

    new_marks = []

    def mark(cell: "tuple[int, int]", text: object = "", colour: str = "") -> None:
        """Label or colour a cell in the replay. This has no effect on the game."""
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise TypeError(f"mark takes a cell first, and got {cell!r}") from None
        label = "" if text is None else " ".join(str(text).split())[:50]
        place, look = f"{row} {column}", f"{''.join(str(colour or '-').split())} {label}"
        if _marks.get(place) != look:
            _marks[place] = look
            new_marks.append(f"#mark {place} {look}\n")

    mark.__qualname__ = "view.mark"  # This is the name that error messages show.
    vars(view).update(wall=wall, mark=mark)
    try:
        chosen = move(view)  # type: ignore[name-defined]  # noqa: F821
    finally:
        _log("".join(new_marks))
    if isinstance(chosen, (tuple, list)) and len(chosen) == 2:
        return " ".join(map(str, chosen))
    return repr(chosen)


if __name__ == "__main__":
    import builtins
    import sys

    for _lines in builtins.zip(*[sys.stdin] * 7, strict=False):
        builtins.print(_answer("".join(_lines)), file=sys.__stdout__, flush=True)
