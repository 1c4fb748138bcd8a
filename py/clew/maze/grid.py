"""A maze as searches want it: cells are numbered row by row, and each has a mask of its exits."""

from functools import cache

Cell = tuple[int, int]  # row, column
Side = int
Exits = bytes | bytearray
"""For each cell, the sides that are open."""

DOWN, UP, RIGHT, LEFT = SIDES = 1, 2, 4, 8
"""In the order in which the challenge lists a solver's choices."""
ALL_SIDES = 15
OPPOSITE = {DOWN: UP, UP: DOWN, RIGHT: LEFT, LEFT: RIGHT}
STEP = {DOWN: (1, 0), UP: (-1, 0), RIGHT: (0, 1), LEFT: (0, -1)}


def index(cell: Cell, size: int) -> int:
    return cell[0] * size + cell[1]


def beside(cell: Cell, side: Side) -> Cell:
    down, across = STEP[side]
    return cell[0] + down, cell[1] + across


@cache
def ways(size: int) -> list[tuple[tuple[Side, int], ...]]:
    """For each mask: its sides, each with what a step that way adds to a cell's number."""
    return [
        tuple((side, index(STEP[side], size)) for side in SIDES if mask & side)
        for mask in range(ALL_SIDES + 1)
    ]


@cache
def strides(size: int) -> list[tuple[int, ...]]:
    """`ways`, without the sides."""
    return [tuple(stride for _, stride in choices) for choices in ways(size)]


def open_field(size: int) -> bytearray:
    """The exits of a maze with no walls but its border."""
    none = "0" * (size * (size - 1))
    return bytearray(exits_from(none, none, size))


def set_wall(exits: bytearray, size: int, cell: int, side: Side, *, built: bool) -> None:
    """Build or remove one inner wall, on both of its faces."""
    for here, face in ((cell, side), (cell + index(STEP[side], size), OPPOSITE[side])):
        exits[here] = exits[here] & ~face if built else exits[here] | face


def exits_from(horizontal: str, vertical: str, size: int, passable: str = "0") -> bytes:
    """Exits from the challenge's two strings of walls."""
    rights = "".join(vertical[at : at + size - 1] + "1" for at in range(0, len(vertical), size - 1))
    faces = {
        DOWN: horizontal + "1" * size,
        UP: "1" * size + horizontal,
        RIGHT: rights,
        LEFT: "1" + rights[:-1],
    }
    # One big integer for each side, a byte to a cell, lets Python add them up at C's speed.
    total = sum(
        side * int.from_bytes(walls.encode().translate(_flags(passable)))
        for side, walls in faces.items()
    )
    return total.to_bytes(size * size)


@cache
def _flags(characters: str) -> bytes:
    return bytes(chr(code) in characters for code in range(256))


def walls_from(exits: Exits, size: int) -> tuple[str, str]:
    """The challenge's two strings of walls from exits."""
    below = exits[:-size].translate(_digits(DOWN))
    right = bytearray(exits.translate(_digits(RIGHT)))
    del right[size - 1 :: size]
    return below.decode(), right.decode()


@cache
def _digits(side: Side) -> bytes:
    return bytes(ord("0" if mask & side else "1") for mask in range(256))
