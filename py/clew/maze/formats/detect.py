"""Reading a maze in any format that we know. Its content tells which; its name says little."""

from clew.errors import InputError
from clew.maze.formats import micromouse
from clew.maze.formats.five_lines import read_maze
from clew.maze.formats.lines import lines_of
from clew.maze.rules import Maze
from clew.texts import decoded

LARGEST_FILE = 1_000_000


def read(source: str | bytes) -> Maze:
    """The maze in the challenge's five lines, or in a micromouse file."""
    return read_noting(source)[0]


def read_noting(source: str | bytes) -> tuple[Maze, str]:
    """The maze, and a note for its owner if we had to choose its end."""
    if len(source) > LARGEST_FILE:
        raise InputError("A maze may take up to 1 MB, and this is larger.")
    if isinstance(source, bytes):
        if micromouse.is_binary(source):
            return micromouse.read_binary(source).as_maze()
        source = decoded(source)
    lines = lines_of(source)
    if lines and micromouse.DRAWN.match(lines[0].text):
        return micromouse.read_drawn(lines).as_maze()
    if lines and micromouse.NUMBERS.fullmatch(lines[0].text):
        return micromouse.read_numbers(lines).as_maze()
    return read_maze(lines), ""
