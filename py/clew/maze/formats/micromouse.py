"""A maze as the micromouse community sees one, whichever of its formats it came in."""

from dataclasses import dataclass, field
from itertools import product

from clew.errors import InputError
from clew.maze.grid import (
    DOWN,
    LEFT,
    OPPOSITE,
    RIGHT,
    UP,
    Cell,
    Side,
    beside,
    index,
    open_field,
    set_wall,
)
from clew.maze.paths import UNREACHED, distances
from clew.maze.rules import SIZE, Maze, from_exits, named

COMPASS = {UP: "north", RIGHT: "east", DOWN: "south", LEFT: "west"}
"""In the order of the columns of numbers, and of the bits of a byte."""
SIDE = 16
LENGTH = SIDE * SIDE


@dataclass
class Course:
    """A micromouse maze. It may leave its start unsaid, and have any number of goals."""

    size: int
    exits: bytearray
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    note: str = ""
    """What its owner should know about how it was read."""

    @classmethod
    def empty(cls, width: int, height: int) -> "Course":
        if width != height:
            raise InputError(f"The maze is not square: it is {width} wide and {height} high.")
        return cls(SIZE.read(width), open_field(width))

    def holds(self, cell: Cell) -> bool:
        return all(0 <= part < self.size for part in cell)

    def build(self, cell: Cell, side: Side) -> None:
        if self.holds(cell) and self.holds(beside(cell, side)):  # The border is there anyway.
            set_wall(self.exits, self.size, index(cell, self.size), side, built=True)

    def as_maze(self) -> tuple[Maze, str]:
        """The maze with our one end, which is the nearest goal, and a note of what we chose."""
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


def from_cells(cells: dict[tuple[int, int], tuple[str, list[bool]]]) -> Course:
    """From each (x, y), counted from the bottom left, with where it was read and its walls."""
    course = Course.empty(*(max(axis) + 1 for axis in zip(*cells, strict=True)))
    stated: dict[tuple[Cell, Side], bool] = {}
    for x, y in product(range(course.size), repeat=2):
        if (x, y) not in cells:
            raise InputError(f"Expected a line for every cell, found none for X = {x}, Y = {y}.")
        place, walls = cells[x, y]
        cell = course.size - 1 - y, x
        for side, wall in zip(COMPASS, walls, strict=True):
            stated[cell, side] = wall
            if stated.get((beside(cell, side), OPPOSITE[side]), wall) != wall:
                raise InputError(
                    f"{place}: expected the cell X = {x}, Y = {y} to agree with its neighbour "
                    f"about its {COMPASS[side]} wall, found that only one of them has it."
                )
            if wall:
                course.build(cell, side)
    return course


def is_binary(data: bytes) -> bool:
    """Whether these are bytes of four bits, as a line's end also is. Blank text is not."""
    return bool(data.strip()) and max(data) < 16


def read_binary(data: bytes) -> Course:
    # A newline is also a cell's walls, so only those past the last cell can be dropped.
    if len(data) < LENGTH or data[LENGTH:].strip(b"\r\n"):
        raise InputError(
            f"Expected a binary maze of {LENGTH} bytes, for {SIDE} by {SIDE} cells, "
            f"found {len(data):,}."
        )
    return from_cells(
        {
            divmod(at, SIDE): (f"Byte {at}", [bool(byte >> bit & 1) for bit in range(4)])
            for at, byte in enumerate(data[:LENGTH])
        }
    )
