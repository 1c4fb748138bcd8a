"""Write and read the seven lines of text that a solver program is sent at each step.

A *solver* walks through a maze, and sees only the walls of the cells that it has stood on. Its
`View` is what it has seen so far: `view.open` has, for each cell, a bit mask of the sides known to
be open, and `view.possible` of those not known to be walls.

The first five are the maze (see `five_lines.py`), with `?` for each wall that has not been seen. The
sixth is the solver's cell, and the seventh lists the cells that it can step to, with commas between.
"""

from collections.abc import Iterator

from clew.errors import quoted
from clew.maze.formats.five_lines import PARTS, part, read_cell, read_five
from clew.maze.formats.lines import Line
from clew.maze.game import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, exits_from, index, walls_from
from clew.maze.rules import written


def write_view(view: View) -> str:
    """Return the seven lines. As in the original Code Golf challenge, the last has no newline."""
    # The strings of walls if every unseen side is a wall, and if none is.
    at_worst, at_best = walls_from(view.open, view.size), walls_from(view.possible, view.size)
    horizontal, vertical = map(with_unknowns, at_worst, at_best)
    ends = written(view.start), written(view.end)
    return "\n".join((str(view.size), *ends, horizontal, vertical, last_two_lines(view)))


def last_two_lines(view: View) -> str:
    return f"{written(view.position)}\n{','.join(map(written, view.choices))}"


def view_texts(view: View) -> Iterator[str]:
    """Yield the view's text at each step of a game.

    This is faster than `write_view`, because it updates only the four walls that are in sight.
    """
    # Keep the first five lines as bytes, to edit in place. `starts` is where the two strings of
    # walls begin in them: each has size × (size − 1) characters, and a newline comes between.
    five = bytearray(write_view(view).rsplit("\n", 2)[0].encode())
    vertical = five.rindex(b"\n") + 1
    starts = vertical - 1 - view.size * (view.size - 1), vertical
    while True:
        for which, at, wall in walls_in_sight(view):
            five[starts[which] + at] = wall
        yield f"{five.decode()}\n{last_two_lines(view)}"


def walls_in_sight(view: View) -> Iterator[tuple[int, int, int]]:
    """Yield each inner side of the solver's cell as a string, a place in it and a character's code.

    String 0 is the horizontal walls, and string 1 the vertical ones.
    """
    size, (row, column) = view.size, view.position
    # The places of the walls below the cell and on its right. The first is also the cell's number.
    below, right = row * size + column, row * (size - 1) + column
    for side, which, at, inner in (
        (DOWN, 0, below, row < size - 1),
        (UP, 0, below - size, row > 0),
        (RIGHT, 1, right, column < size - 1),
        (LEFT, 1, right - 1, column > 0),
    ):
        if inner:
            yield which, at, ord("0" if view.open[below] & side else "1")


def with_unknowns(at_worst: str, at_best: str) -> str:
    """Merge two strings of walls, with `?` wherever they differ."""
    return "".join(
        worst if worst == best else "?" for worst, best in zip(at_worst, at_best, strict=True)
    )


def read_view(lines: list[Line]) -> View:
    """Read the seven lines. Raises InputError if they are malformed or contradict each other."""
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
