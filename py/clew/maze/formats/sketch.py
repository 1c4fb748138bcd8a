"""Draw a maze as text, with `_` for horizontal walls and `|` for vertical ones.

The style is that of the original Code Golf challenge. `maze.sketch` has an example.
"""

from collections.abc import Iterable

from clew.maze.grid import DOWN, RIGHT, Cell, index
from clew.maze.rules import Maze


def sketch_with(maze: Maze, starred: Iterable[Cell]) -> str:
    """Return the drawing, with `*` in the starred cells."""
    size, margin = maze.size, len(str(maze.size - 1))
    marks = dict.fromkeys(starred, "*")
    marks |= {maze.start: "S", maze.end: "E"}

    def cell(row: int, column: int) -> str:
        exits = maze.exits[index((row, column), size)]
        floor = marks.get((row, column), " " if exits & DOWN else "_")
        return floor + ("|" if not exits & RIGHT else "_" if row == size - 1 else " ")

    indent = " " * (margin + 2)
    numbers = " ".join(str(column % 10) for column in range(size))
    lines = [indent + numbers, indent + "_" * len(numbers)]
    for row in range(size):
        lines.append(f"{row:{margin}} |" + "".join(cell(row, it) for it in range(size)))
    return "\n".join([*lines, "start:({},{})".format(*maze.start), "end:({},{})".format(*maze.end)])
