"""Write and read the seven lines of text that a solver program is sent at each step.

A *solver* walks through a maze, and its `View` is what it has seen so far. For example:

    2           the size
    0 0         the start
    1 1         the end
    1?          the horizontal walls, row by row: 1 for a wall, 0 for none and ? if unseen
    0?          the vertical walls
    0 0         the solver's cell
    0 1         the cells that it can step to, with commas between

As in the original Code Golf challenge, the last line has no newline.
"""

from collections.abc import Iterator

from clew.errors import quoted
from clew.maze.formats.five_lines import line_at, read_cell, read_five
from clew.maze.formats.lines import Line
from clew.maze.game import View
from clew.maze.grid import DOWN, LEFT, RIGHT, UP, exits_from, index
from clew.maze.rules import written

VIEW_LINES = 7


def view_texts(view: View) -> Iterator[str]:
    """Yield the text for each step of a new game. The caller updates the view between them."""
    length = view.size * (view.size - 1)
    walls = {"horizontal": bytearray(b"?" * length), "vertical": bytearray(b"?" * length)}
    opening = f"{view.size}\n{written(view.start)}\n{written(view.end)}"
    while True:
        for string, at, character in walls_in_sight(view):
            walls[string][at] = character
        strings = walls["horizontal"].decode(), walls["vertical"].decode()
        choices = ",".join(map(written, view.choices))
        yield "\n".join((opening, *strings, written(view.position), choices))


def walls_in_sight(view: View) -> Iterator[tuple[str, int, int]]:
    """Yield the sides of the solver's cell, apart from the border, as edits to the strings of walls.

    An edit is the string's name, an index in it, and the code of the character to put there.
    """
    size, (row, column) = view.size, view.position
    # The indices of the walls below the cell and on its right. The first is also the cell's number.
    below, right = row * size + column, row * (size - 1) + column
    for side, string, at, is_inner in (
        (DOWN, "horizontal", below, row < size - 1),
        (UP, "horizontal", below - size, row > 0),
        (RIGHT, "vertical", right, column < size - 1),
        (LEFT, "vertical", right - 1, column > 0),
    ):
        if is_inner:
            yield string, at, ord("0" if view.open[below] & side else "1")


def read_view(lines: list[Line]) -> View:
    """Read the seven lines. Raises InputError if they are malformed or contradict each other."""
    size, start, end, horizontal, vertical = read_five(lines, "01?")
    view = View(size, start, end)
    # For each cell, the masks of the sides that are known to be open, and that may be open.
    view.open = bytearray(exits_from(horizontal, vertical, size, passable="0"))
    view.possible = bytearray(exits_from(horizontal, vertical, size, passable="0?"))
    position = read_cell(line_at(lines, 5, "the solver's cell"), "the solver's cell", size)
    view.stand(position, view.open[index(position, size)])
    listed = line_at(lines, 6, "the solver's choices")
    choices = {read_cell(listed._replace(text=c), "a choice", size) for c in listed.text.split(",")}
    if choices != set(view.choices):
        expected = "the choices that the walls leave, " + ",".join(map(written, view.choices))
        raise listed.refusal(expected, quoted(listed.text))
    return view
