def move(view: object) -> object:
    raise NotImplementedError


# The rest speaks to the referee. To play:  clew arena --streaming-solver "mine=python3 solver.py"
def _answer(text: str) -> str:
    # Imported here, so that your own code may use these names.
    from builtins import int, isinstance, list, map, repr, sorted, str, tuple  # noqa: UP029
    from types import SimpleNamespace

    size, start, end, horizontal, vertical, position, choices = text.strip().split("\n")
    n = int(size)

    def cell(words: str) -> "tuple[int, ...]":
        return tuple(map(int, words.split()))

    def wall(a: "tuple[int, int]", b: "tuple[int, int]") -> "bool | None":
        (r, c), (far_r, far_c) = sorted((a, b))
        if r < 0 or c < 0 or far_r >= n or far_c >= n:
            return True
        mark = horizontal[r * n + c] if far_r > r else vertical[r * (n - 1) + c]
        return None if mark == "?" else mark == "1"

    view = SimpleNamespace(
        size=n,
        start=cell(start),
        end=cell(end),
        position=cell(position),
        choices=[cell(words) for words in choices.split(",")],
        wall=wall,
        horizontal=horizontal,
        vertical=vertical,
    )
    chosen = move(view)
    return " ".join(map(str, chosen)) if isinstance(chosen, (tuple, list)) else repr(chosen)


if __name__ == "__main__":
    import builtins
    import sys

    for _lines in builtins.zip(*[sys.stdin] * 7, strict=False):
        builtins.print(_answer("".join(_lines)), file=sys.__stdout__, flush=True)
