"""The challenge's seven lines for a solver's view: the maze as far as it is seen, and two more."""

from collections.abc import Iterator

from clew.errors import quoted
from clew.maze.formats.five_lines import PARTS, part, read_cell, read_five
from clew.maze.formats.lines import Line
from clew.maze.game import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, exits_from, index, walls_from
from clew.maze.rules import written


def write_view(view: View) -> str:
    """The seven lines, as the challenge's kit writes them: with no final newline."""
    at_worst, at_best = walls_from(view.open, view.size), walls_from(view.possible, view.size)
    return "\n".join(
        (
            str(view.size),
            written(view.start),
            written(view.end),
            *map(fogged, at_worst, at_best),
            written(view.position),
            ",".join(map(written, view.choices)),
        )
    )


def view_texts(view: View) -> Iterator[str]:
    """The view's text after each step of a game. Only the four walls in sight are written again."""
    five = bytearray(write_view(view).rsplit("\n", 2)[0].encode())
    vertical = five.rindex(b"\n") + 1
    starts = vertical - 1 - view.size * (view.size - 1), vertical
    while True:
        for which, at, wall in walls_in_sight(view):
            five[starts[which] + at] = wall
        yield f"{five.decode()}\n{written(view.position)}\n{','.join(map(written, view.choices))}"


def walls_in_sight(view: View) -> Iterator[tuple[int, int, int]]:
    """Yield each inner side of the solver's cell as a string, a place in it and a character's code.

    String 0 is the horizontal walls, and string 1 the vertical ones.
    """
    size, (row, column) = view.size, view.position
    below, right = row * size + column, row * (size - 1) + column
    for side, which, at, inner in (
        (DOWN, 0, below, row < size - 1),
        (UP, 0, below - size, row > 0),
        (RIGHT, 1, right, column < size - 1),
        (LEFT, 1, right - 1, column > 0),
    ):
        if inner:
            yield which, at, ord("0" if view.open[below] & side else "1")


def fogged(at_worst: str, at_best: str) -> str:
    """Walls, with ? wherever the worst case and the best differ."""
    return "".join(
        worst if worst == best else "?" for worst, best in zip(at_worst, at_best, strict=True)
    )


def read_view(lines: list[Line]) -> View:
    size, start, end, horizontal, vertical = read_five(lines, "01?")
    view = View(size, start, end)
    view.open = bytearray(exits_from(horizontal, vertical, size, passable="0"))
    view.possible = bytearray(exits_from(horizontal, vertical, size, passable="0?"))
    position = read_cell(part(lines, 5), PARTS[5], size)
    view.stand(position, view.open[index(position, size)])
    listed = part(lines, 6)
    choices = {read_cell(listed._replace(text=c), "a choice", size) for c in listed.text.split(",")}
    if choices != set(view.choices):
        expected = "the choices that the walls leave, " + ",".join(map(written, view.choices))
        raise listed.refusal(expected, quoted(listed.text))
    return view
