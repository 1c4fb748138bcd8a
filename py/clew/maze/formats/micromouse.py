"""Mazes as the micromouse community saves them: drawn in text, as numbers, or as 256 bytes."""

import re
from dataclasses import dataclass, field
from itertools import product

from clew.errors import InputError, quoted
from clew.maze.formats.lines import Line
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
from clew.maze.rules import SIZE, Maze, from_exits, written

COMPASS = {UP: "north", RIGHT: "east", DOWN: "south", LEFT: "west"}
"""In the order of the columns of numbers, and of the bits of a byte."""
NUMBERS = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})" + r"\s+([01])" * 4)
DRAWN = re.compile(r"[o+]---[o+]")


@dataclass
class Course:
    """A micromouse maze. It may leave its start unsaid, and have any number of goals."""

    size: int
    exits: bytearray
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)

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
        """The maze with our one end, which is the nearest goal, and a note if that was a choice."""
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
            return maze, ""
        marked = f"has {len(goals)} goals" if self.goals else "marks no goal"
        which = "the goal" if self.goals else "the central cell"
        return (
            maze,
            f"The file {marked}: the end is {which} nearest the start, {written(maze.end)}.",
        )


def is_binary(data: bytes) -> bool:
    return len(data) == 256 and max(data) < 16 and not data.isspace()


def read_binary(data: bytes) -> Course:
    return from_cells(
        {
            divmod(at, 16): (f"Byte {at}", [bool(byte >> bit & 1) for bit in range(4)])
            for at, byte in enumerate(data)
        }
    )


def read_numbers(lines: list[Line]) -> Course:
    cells: dict[tuple[int, int], tuple[str, list[bool]]] = {}
    for line in lines:
        if not (found := NUMBERS.fullmatch(line.text)):
            raise line.refusal("X, Y and four walls of 0 or 1", quoted(line.text))
        x, y, *walls = map(int, found.groups())
        if (x, y) in cells:
            raise line.refusal("each cell once", f"X = {x}, Y = {y} again")
        cells[x, y] = f"Line {line.number}", [bool(wall) for wall in walls]
    return from_cells(cells)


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


def read_drawn(lines: list[Line]) -> Course:
    length = 4 * (len(lines[0].text) // 4) + 1
    for at, line in enumerate(lines):
        check_drawn(line, length, posts=at % 2 == 0)
    if len(lines) % 2 == 0:
        raise Line(lines[-1].number + 1, "").refusal("a last row of posts", "the end of the text")
    course = Course.empty(length // 4, len(lines) // 2)
    for row, (line, floor) in enumerate(zip(lines[1::2], lines[2::2], strict=True)):
        for column in range(course.size):
            cell, inside = (row, column), line.text[4 * column + 1 : 4 * column + 4]
            if line.text[4 * column + 4] == "|":
                course.build(cell, RIGHT)
            if floor.text[4 * column + 2] == "-":
                course.build(cell, DOWN)
            if "G" in inside:
                course.goals.append(cell)
            if "S" in inside:
                if course.start:
                    raise line.refusal("one start", "a second S")
                course.start = cell
    return course


def check_drawn(line: Line, length: int, *, posts: bool) -> None:
    if "." in line.text:
        raise line.refusal("every wall to be known", "unknown walls, marked “.”")
    piece = r"[o+](---|   |$)" if posts else r"[| ](   | [SG] |$)"
    for at in range(0, min(len(line.text), length), 4):
        if not re.fullmatch(piece, found := line.text[at : at + 4]):
            expected = "a post and “---” or a gap" if posts else "“|” or a gap, and S, G or a gap"
            raise line.refusal(expected, f"{quoted(found)} at character {at + 1}")
    if len(line.text) != length:
        raise line.refusal(f"{length} characters, border to border", f"{len(line.text):,}")
