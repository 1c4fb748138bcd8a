"""A maze drawn in characters, in the challenge's own style."""

from collections.abc import Iterable

from clew.maze.grid import DOWN, RIGHT, Cell, index
from clew.maze.rules import Maze


def sketch_with(
    maze: Maze, starred: Iterable[Cell], numbers: tuple[list[int], list[int]] | None = None
) -> str:
    """The numbers stand beside the rows and above the columns. Without any, they count them."""
    beside, above = numbers or (range(maze.size), range(maze.size))
    size, margin = maze.size, len(str(maze.size - 1))
    marks = dict.fromkeys(starred, "*")
    marks |= {maze.start: "S", maze.end: "E"}

    def cell(row: int, column: int) -> str:
        exits = maze.exits[index((row, column), size)]
        floor = marks.get((row, column), " " if exits & DOWN else "_")
        return floor + ("|" if not exits & RIGHT else "_" if row == size - 1 else " ")

    indent = " " * (margin + 2)
    return "\n".join(
        (
            indent + " ".join(str(number % 10) for number in above),
            indent + "_" * (2 * size - 1),
            *(
                f"{beside[r]:{margin}} |" + "".join(cell(r, c) for c in range(size))
                for r in range(size)
            ),
            "start:({},{})".format(*maze.start),
            "end:({},{})".format(*maze.end),
        )
    )
