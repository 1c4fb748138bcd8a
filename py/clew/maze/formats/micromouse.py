"""What the micromouse maze formats have in common, and the reader of the binary one.

Micromouse is a contest for maze-solving robots. Its files differ from a Clew `Maze`: they count
cells as (x, y) from the bottom left, and may have no start and any number of goals. Each reader
(`drawn.py`, `numbers.py` and `read_binary`) returns a `MouseMaze`, and `as_maze` converts that.
"""

from dataclasses import dataclass, field
from itertools import product

from clew.errors import InputError
from clew.maze import grid
from clew.maze.grid import OPPOSITE, Cell, Side, beside, index, open_field, set_wall
from clew.maze.paths import UNREACHED, distances
from clew.maze.rules import SIZE, Maze, from_exits, named

COMPASS = {grid.UP: "north", grid.RIGHT: "east", grid.DOWN: "south", grid.LEFT: "west"}
"""The sides, in the order of a numeric file's columns and of the bits in a binary file's bytes."""
BINARY_SIZE = 16
BINARY_LENGTH = BINARY_SIZE * BINARY_SIZE
"""A binary file has one byte for each cell of a 16 by 16 maze."""


@dataclass
class MouseMaze:
    """A maze as a micromouse file gives it."""

    size: int
    exits: bytearray
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    note: str = ""
    """A message for the user about anything that was changed while reading."""

    @classmethod
    def empty(cls, width: int, height: int) -> "MouseMaze":
        """Return a maze with no inner walls. Raises InputError if it is not square, or too large."""
        if width != height:
            raise InputError(f"The maze is not square: it is {width} wide and {height} high.")
        return cls(SIZE.read(width), open_field(width))

    def add_wall(self, cell: Cell, side: Side) -> None:
        # A wall with either of its cells outside the maze is the border, which is there already.
        if all(0 <= part < self.size for part in (*cell, *beside(cell, side))):
            set_wall(self.exits, self.size, index(cell, self.size), side, built=True)

    def as_maze(self) -> tuple[Maze, str]:
        """Convert to a `Maze`, and return it with a note for the user about any choice made.

        By micromouse custom, the default start is the bottom left and the default goals are the
        central cells. The end is the goal that is nearest the start.
        """
        size = self.size
        start = self.start or (size - 1, 0)
        middle = sorted({(size - 1) // 2, size // 2})
        goals = self.goals or [cell for cell in product(middle, middle) if cell != start]
        if not goals:
            raise InputError("The file marks no goal, and starts at the centre. Mark one with G.")
        steps = distances(self.exits, size, [index(start, size)])
        numbers = [index(goal, size) for goal in goals]
        end = min(numbers, key=lambda goal: (steps[goal] == UNREACHED, steps[goal]))
        maze = from_exits(self.exits, size, index(start, size), end)
        if len(self.goals) == 1:
            return maze, self.note
        marked = f"has {len(goals)} goals" if self.goals else "marks no goal"
        which = "the goal" if self.goals else "the central cell"
        choice = f"The file {marked}: the end is {which} nearest the start, {named(maze.end)}."
        return maze, f"{self.note} {choice}".strip()


def from_cells(cells: dict[tuple[int, int], tuple[str, list[bool]]]) -> MouseMaze:
    """Build a maze from the walls of each (x, y), and check that neighbours agree.

    Each value is the cell's place in the file, for error messages, and its walls in COMPASS order.
    """
    maze = MouseMaze.empty(*(max(axis) + 1 for axis in zip(*cells, strict=True)))
    stated: dict[tuple[Cell, Side], bool] = {}
    for x, y in product(range(maze.size), repeat=2):
        if (x, y) not in cells:
            raise InputError(f"Expected a line for every cell, found none for X = {x}, Y = {y}.")
        place, walls = cells[x, y]
        cell = maze.size - 1 - y, x
        for side, wall in zip(COMPASS, walls, strict=True):
            stated[cell, side] = wall
            if stated.get((beside(cell, side), OPPOSITE[side]), wall) != wall:
                raise InputError(
                    f"{place}: expected the cell X = {x}, Y = {y} to agree with its neighbour "
                    f"about its {COMPASS[side]} wall, found that only one of them has it."
                )
            if wall:
                maze.add_wall(cell, side)
    return maze


def is_binary(data: bytes) -> bool:
    """Return whether data looks like a binary maze: not blank, and with every byte below 16."""
    return bool(data.strip()) and max(data) < 16


def read_binary(data: bytes) -> MouseMaze:
    """Read a binary maze, whose bytes run up each column from the bottom left."""
    # The bytes of a line ending are also valid cells, so strip them only after the last cell.
    if len(data) < BINARY_LENGTH or data[BINARY_LENGTH:].strip(b"\r\n"):
        expected = f"{BINARY_LENGTH} bytes, for {BINARY_SIZE} by {BINARY_SIZE} cells"
        raise InputError(f"Expected a binary maze of {expected}, found {len(data):,}.")
    cells = {
        divmod(at, BINARY_SIZE): (f"Byte {at}", [bool(byte >> bit & 1) for bit in range(4)])
        for at, byte in enumerate(data[:BINARY_LENGTH])
    }
    return from_cells(cells)
