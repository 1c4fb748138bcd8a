"""Draw a Tally puzzle as text, for the command `clew maze tally`.

Tally is a maze whose walls are hidden, with a number on each row and column. The number says how
many of its cells are on the *way*, the path from the start (S) to the end (E). `exits` has a bit
mask of each cell's open sides.
"""

from clew.maze import Maze, forks, grid
from clew.maze.play.tally.board import board_of, to_bits

RULE = "A number counts the cells of the way in its row or column, including S and E."


def numbers_of(maze: Maze) -> tuple[list[int], list[int]]:
    """Return how many cells of the way lie in each row, and in each column."""
    counts = board_of(maze.size).tallies(to_bits(forks.way_of(maze)))
    return counts[: maze.size], counts[maze.size :]


def sheet(maze: Maze, *, solution: bool) -> str:
    """Draw the numbers, S and E. With `solution`, also draw every wall, and the way as `*`.

    A Tally has at most nine rows, so each number is one digit wide.
    """
    size, way = maze.size, forks.way_of(maze)
    rows, columns = numbers_of(maze)
    exits = maze.exits if solution else grid.open_field(size)
    marks = dict.fromkeys(way if solution else (), "*") | {way[0]: "S", way[-1]: "E"}
    lines = [" " + "".join(f"{it:4}" for it in columns), "  +" + "---+" * size]
    for row, number in enumerate(rows):
        cells = range(row * size, (row + 1) * size)
        sides = (f" {marks.get(it, ' ')} {' ' if exits[it] & grid.RIGHT else '|'}" for it in cells)
        floors = ("   +" if exits[it] & grid.DOWN else "---+" for it in cells)
        lines += [f"{number} |" + "".join(sides), "  +" + "".join(floors)]
    return "\n".join([*lines, RULE])
