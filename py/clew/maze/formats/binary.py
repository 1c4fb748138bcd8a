"""A micromouse maze as 256 bytes, one for each cell."""

from clew.errors import InputError
from clew.maze.formats.course import Course, from_cells

SIDE = 16
LENGTH = SIDE * SIDE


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
