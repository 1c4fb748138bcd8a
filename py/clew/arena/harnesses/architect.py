from clew.maze.grid import Cell


def build(size: int, seed: int | None) -> tuple[Cell, Cell, list[tuple[Cell, Cell]]]:
    raise NotImplementedError


# The rest speaks to the referee. To play:  clew arena --architect "mine=python3 architect.py"
def _answer(text: str) -> str:
    # Imported here, so that your own code may use these names.
    from builtins import int, map, max, min, sorted, str, tuple  # noqa: UP029

    n, *seeds = map(int, text.split())
    start, end, walls = build(n, seeds[0] if seeds else None)
    horizontal, vertical = ["0"] * (n * (n - 1)), ["0"] * (n * (n - 1))
    for wall in walls:
        (r, c), far = sorted(map(tuple, wall))
        if min(r, c) < 0 or max(far) >= n or far not in ((r + 1, c), (r, c + 1)):
            raise ValueError(f"{wall} is not a pair of neighbouring cells")
        if far[0] > r:
            horizontal[r * n + c] = "1"
        else:
            vertical[r * (n - 1) + c] = "1"
    cells = [f"{row} {column}" for row, column in (start, end)]
    return "\n".join([str(n), *cells, "".join(horizontal), "".join(vertical)])


if __name__ == "__main__":
    import builtins
    import sys

    for _line in sys.stdin:
        builtins.print(_answer(_line), file=sys.__stdout__, flush=True)
