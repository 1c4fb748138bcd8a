"""A Tally drawn in characters, with its numbers."""

from clew.maze.forks import way_of
from clew.maze.formats.sketch import sketch_with
from clew.maze.play.tally.board import board_of, together
from clew.maze.rules import Maze


def numbers_of(maze: Maze) -> tuple[list[int], list[int]]:
    """The cells of the way in each row and in each column, with both of its ends."""
    counts = board_of(maze.size).tallies(together(way_of(maze)))
    return counts[: maze.size], counts[maze.size :]


def sketch(maze: Maze) -> str:
    return sketch_with(maze, (), numbers_of(maze))
