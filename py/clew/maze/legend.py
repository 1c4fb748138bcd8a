"""The picture that ties each character of the five lines to its wall."""

from dataclasses import replace
from math import dist

from clew.drawing.palette import THREAD
from clew.drawing.shapes import Drawing, Outline, Path, Point
from clew.maze.grid import Cell
from clew.maze.picture import CELL, centre, drawing
from clew.maze.rules import Maze

EXAMPLES = {
    3: Maze(3, (0, 1), (2, 1), "010010", "011001"),
    5: Maze(5, (4, 2), (0, 2), "00001011101110001100", "10100110000100010010"),
}
"""The challenge's own. It gives the small one no start or end, so those are ours."""


def wall(size: int, character: int) -> tuple[Cell, bool]:
    """The cell of a character, counted through both strings, and whether its wall lies below."""
    string, at = divmod(character, size * (size - 1))
    return divmod(at, size - string), string == 0


def ends(size: int, character: int) -> list[Point]:
    cell, below = wall(size, character)
    x, y = (at + CELL / 2 for at in centre(cell))
    return [(x - CELL, y) if below else (x, y - CELL), (x, y)]


def nearest(size: int, point: Point) -> int:
    def distance(character: int) -> float:
        return sum(dist(point, end) ** 2 for end in ends(size, character))

    return min(range(2 * size * (size - 1)), key=distance)


def marked(maze: Maze, character: int) -> tuple[Drawing, str]:
    """The maze with one character's wall picked out, and the same in words."""
    (row, column), below = wall(maze.size, character)
    built = (maze.horizontal + maze.vertical)[character] == "1"
    line = Outline(ends(maze.size, character))
    dashes = () if built else (0.1, 4.9)
    mark = Path([line], stroke=THREAD, width=3.4, rounded=True, dashes=dashes, role="thread-line")
    plain = drawing(maze)
    said = (
        f"Character {character % len(maze.vertical)} of line {4 if below else 5} is {built:d}: "
        f"{'a' if built else 'no'} wall {'below' if below else 'right of'} row {row}, column {column}."
    )
    return replace(plain, shapes=[*plain.shapes, mark]), said
