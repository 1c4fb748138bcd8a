# The code below makes the function `build(size, seed)` above into a program for Clew's referee.
# To play:  clew arena --architect "mine=python3 architect.py"
#
# For each line "size seed" that it reads, it prints a maze as five lines:
#
#     2           the size
#     0 0         the start, as a row and a column
#     1 1         the end
#     10          the walls below cells, row by row: 1 for a wall and 0 for none
#     00          the walls on the right of cells
#
# Your code may reuse the name of any module or built-in function, even `sys` or `int`. That is why
# these names begin with an underscore, and why each function imports what it needs.
def _answer(text: str) -> str:
    """Call `build` for a line "size seed", and return its maze as five lines of text.

    If `build` does not return a start, an end and a list of walls, exit with the reason.
    """
    from builtins import int, iter, map, max, min, sorted, str, tuple  # noqa: UP029
    from reprlib import repr  # It shortens long values.

    n, *seeds = map(int, text.split())
    usage = "build must return start, end, walls: two cells, and then a list of walls."

    def cell(name: str, given: "tuple[int, ...]") -> "tuple[int, int]":
        try:
            row, column = (int(str(part)) for part in given)
        except (TypeError, ValueError):
            what = "is not a cell, which is (row, column) in whole numbers"
            raise SystemExit(f"{name}, {repr(given)}, {what}. {usage}") from None
        if min(row, column) < 0 or max(row, column) >= n:
            what = f"is off the board: rows and columns run from 0 to {n - 1}"
            raise SystemExit(f"{name}, {(row, column)}, {what}.")
        return row, column

    built = build(n, seeds[0] if seeds else None)  # type: ignore[name-defined]  # noqa: F821
    try:
        start, end, walls = built
        iter(walls)
    except (TypeError, ValueError):
        raise SystemExit(f"{usage} It returned {repr(built)}.") from None
    ends = cell("The start", start), cell("The end", end)
    horizontal, vertical = ["0"] * (n * (n - 1)), ["0"] * (n * (n - 1))
    for wall in walls:
        try:
            one, other = map(tuple, wall)
        except (TypeError, ValueError):
            raise SystemExit(f"The wall {repr(wall)} is not a pair of cells.") from None
        (r, c), second = sorted(cell("A cell of a wall", it) for it in (one, other))
        if second == (r + 1, c):
            horizontal[r * n + c] = "1"
        elif second == (r, c + 1):
            vertical[r * (n - 1) + c] = "1"
        else:
            raise SystemExit(f"The wall {repr(wall)} is not a pair of neighbouring cells.")
    cells = [f"{row} {column}" for row, column in ends]
    return "\n".join([str(n), *cells, "".join(horizontal), "".join(vertical)])


def _main() -> None:
    import builtins
    import sys

    for line in sys.stdin:
        builtins.print(_answer(line), file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    _main()
