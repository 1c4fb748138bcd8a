"""Read a maze in any supported format. The format is found from the content, not the file name.

The formats are Clew's own five lines, and three that micromouse robot contests use: a drawing in
text, a table of numbers, and 256 bytes.

The five lines are the size, the start, the end and two strings of walls. That format comes from the
Code Golf challenge on which the game is based.
"""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from clew.errors import InputError, quoted
from clew.maze.formats.drawn import is_drawn, read_drawn
from clew.maze.formats.five_lines import find_five_lines, read_maze, resembles_five_lines
from clew.maze.formats.lines import Line, lines_of
from clew.maze.formats.micromouse import is_binary, read_binary
from clew.maze.formats.numbers import is_numbers, read_numbers
from clew.maze.rules import Maze
from clew.texts import decoded

LARGEST_FILE = 1_000_000
OPENING_LINES = 100
"""The format must show within this many lines, so that a long file of other text fails quickly."""
UNKNOWN = (
    "This is in no format that we know. We read the challenge's five lines, and micromouse mazes: "
    "drawn with posts and walls (+---+), listed as X Y N E S W for each cell, or in 256 bytes."
)


def read(source: str | bytes) -> Maze:
    """Return the maze in some text or bytes. Raises InputError if there is none."""
    return read_noting(source)[0]


def read_noting(source: str | bytes) -> tuple[Maze, str]:
    """Return the maze, and a note for the user if its end was chosen or its border was closed."""
    if len(source) > LARGEST_FILE:
        raise InputError("A maze may take up to 1 MB, and this is larger.")
    if isinstance(source, str):
        return read_lines(lines_of(source))
    if is_binary(source):
        return read_binary(source).as_maze()
    if b"\0" in source and not source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        # This is binary, such as an image, so advice about text encodings would not help.
        raise InputError(UNKNOWN)
    return read_lines(lines_of(decoded(source)))


def read_lines(lines: list[Line]) -> tuple[Maze, str]:
    opening = lines[:OPENING_LINES]
    if (first := find_five_lines(opening)) is not None:
        return read_maze(lines[first:]), ""
    if is_drawn(opening):
        return read_drawn(lines).as_maze()
    if is_numbers(opening):
        return read_numbers(lines).as_maze()
    if resembles_five_lines(lines):  # This is also true if there are no lines.
        return read_maze(lines), ""  # This raises an error that names the faulty line.
    raise InputError(f"{lines[0].refusal('a maze', quoted(lines[0].text))} {UNKNOWN}")
