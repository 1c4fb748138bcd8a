"""Reading a maze in any format that we know. Its content tells which; its name says little."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from clew.errors import InputError, quoted
from clew.maze.formats.drawn import is_drawn, read_drawn
from clew.maze.formats.five_lines import begins_as_five, find_five, read_maze
from clew.maze.formats.lines import Line, lines_of
from clew.maze.formats.micromouse import is_binary, read_binary
from clew.maze.formats.numbers import is_numbers, read_numbers
from clew.maze.rules import Maze
from clew.texts import decoded

LARGEST_FILE = 1_000_000
OPENING_LINES = 100
"""These must show the format, so that a long file of something else is refused quickly."""
UNKNOWN = (
    "This is in no format that we know. We read the challenge's five lines, and micromouse mazes: "
    "drawn with posts and walls (+---+), listed as X Y N E S W for each cell, or in 256 bytes."
)


def read(source: str | bytes) -> Maze:
    """The maze in the challenge's five lines, or in a micromouse file."""
    return read_noting(source)[0]


def read_noting(source: str | bytes) -> tuple[Maze, str]:
    """The maze, and a note for its owner if we had to choose its end or close its border."""
    if len(source) > LARGEST_FILE:
        raise InputError("A maze may take up to 1 MB, and this is larger.")
    if isinstance(source, str):
        return read_lines(lines_of(source))
    if is_binary(source):
        return read_binary(source).as_maze()
    if b"\0" in source and not source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise InputError(UNKNOWN)  # A picture, say, which saving as UTF-8 would not mend.
    return read_lines(lines_of(decoded(source)))


def read_lines(lines: list[Line]) -> tuple[Maze, str]:
    opening = lines[:OPENING_LINES]
    if (first := find_five(opening)) is not None:
        return read_maze(lines[first:]), ""
    if is_drawn(opening):
        return read_drawn(lines).as_maze()
    if is_numbers(opening):
        return read_numbers(lines).as_maze()
    if begins_as_five(lines):
        return read_maze(lines), ""
    raise InputError(f"{lines[0].refusal('a maze', quoted(lines[0].text))} {UNKNOWN}")
