"""The representation of a maze that searches and generators use, because it is fast.

Cells are numbered row by row from 0, so (row, column) is `row * size + column`. Each side of a cell
is one bit, and a maze is a sequence of bytes, its *exits*, with the mask of each cell's open sides.
A *stride* is what a step adds to a cell's number: ±1 or ±size.

This module also converts to and from the two strings of walls in a `Maze`. Those go row by row, with
"1" for a wall below a cell (`horizontal`) or on its right (`vertical`), and leave out the border.
"""

from functools import cache

Cell = tuple[int, int]  # row, column
Side = int
Wall = tuple[int, Side]
"""A cell's number, and its lower or its right side."""
Exits = bytes | bytearray
"""For each cell, the mask of the sides that are open."""

DOWN, UP, RIGHT, LEFT = SIDES = 1, 2, 4, 8
"""The sides, in the order in which a solver's choices are listed."""
ALL_SIDES = 15
MASKS = range(ALL_SIDES + 1)
OPPOSITE = {DOWN: UP, UP: DOWN, RIGHT: LEFT, LEFT: RIGHT}
UP_DOWN, LEFT_RIGHT = UP | DOWN, LEFT | RIGHT
PERPENDICULAR = {DOWN: LEFT_RIGHT, UP: LEFT_RIGHT, RIGHT: UP_DOWN, LEFT: UP_DOWN}
"""For each side, the mask of the two sides at right angles to it."""
STEP = {DOWN: (1, 0), UP: (-1, 0), RIGHT: (0, 1), LEFT: (0, -1)}
"""The change in (row, column) of a step through each side."""


def index(cell: Cell, size: int) -> int:
    """Return a cell's number. `divmod(number, size)` is the inverse."""
    return cell[0] * size + cell[1]


def beside(cell: Cell, side: Side) -> Cell:
    """Return the neighbour on one side of a cell, which may be outside the maze."""
    down, across = STEP[side]
    return cell[0] + down, cell[1] + across


@cache
def sides_and_strides(size: int) -> list[tuple[tuple[Side, int], ...]]:
    """Return a table that gives, for each mask, the (side, stride) of every side in it."""
    every = [(side, index(STEP[side], size)) for side in SIDES]
    return [tuple((side, stride) for side, stride in every if mask & side) for mask in MASKS]


@cache
def strides(size: int) -> list[tuple[int, ...]]:
    """Return a table that gives, for each mask, the stride of every side in it."""
    return [tuple(stride for _, stride in choices) for choices in sides_and_strides(size)]


def open_field(size: int) -> bytearray:
    """Return the exits of a maze that has no walls except its border."""
    none = "0" * (size * (size - 1))
    return bytearray(exits_from(none, none, size))


def set_wall(exits: bytearray, size: int, cell: int, side: Side, *, built: bool) -> None:
    """Build or remove one inner wall, in both of the cells beside it."""
    if bool(exits[cell] & side) == built:  # It is open and must close, or closed and must open.
        exits[cell] ^= side
        exits[cell + index(STEP[side], size)] ^= OPPOSITE[side]


def inner_walls(exits: Exits, size: int) -> list[Wall]:
    """Return every wall that is not part of the border, row by row."""
    closed = (sides & ~exits[cell] for cell, sides in enumerate(open_field(size)))
    return [(cell, it) for cell, sides in enumerate(closed) for it in (DOWN, RIGHT) if sides & it]


def exits_from(horizontal: str, vertical: str, size: int, passable: str = "0") -> bytes:
    """Convert the two strings of walls to exits. The characters in `passable` count as open."""
    # For each side, make a string with one character for every cell, by adding "1" for the border.
    # A cell's top is the bottom of the cell above, and its left is the right of the cell before.
    rights = "".join(vertical[at : at + size - 1] + "1" for at in range(0, len(vertical), size - 1))
    faces = {
        DOWN: horizontal + "1" * size,
        UP: "1" * size + horizontal,
        RIGHT: rights,
        LEFT: "1" + rights[:-1],
    }
    # Read each string as one big integer, with a byte for each cell: 1 if that side is open, or 0.
    # Multiplying by the side moves each 1 to that side's bit, so the sum has every cell's mask.
    # This is much faster than a loop over the cells.
    total = sum(
        side * int.from_bytes(walls.encode().translate(_flags(passable)))
        for side, walls in faces.items()
    )
    return total.to_bytes(size * size)


@cache
def _flags(characters: str) -> bytes:
    """Return a translation table that maps these characters to 1, and all others to 0."""
    return bytes(chr(code) in characters for code in range(256))


def walls_from(exits: Exits, size: int) -> tuple[str, str]:
    """Convert exits to the strings of horizontal and vertical walls."""
    below = exits[:-size].translate(_digits(DOWN))
    right = bytearray(exits.translate(_digits(RIGHT)))
    del right[size - 1 :: size]
    return below.decode(), right.decode()


@cache
def _digits(side: Side) -> bytes:
    """Return a translation table that maps a mask to "0" if this side is open, or else to "1"."""
    return bytes(ord("0" if mask & side else "1") for mask in range(256))
