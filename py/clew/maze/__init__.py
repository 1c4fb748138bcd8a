"""Mazes in the fog: architects build them, and solvers find the way."""

from clew.drawing.files import vector_file
from clew.maze.bots import build, solve
from clew.maze.formats.detect import read
from clew.maze.formats.sketch import sketch
from clew.maze.game import Game
from clew.maze.picture import drawing
from clew.maze.rules import InvalidMaze, Maze

__all__ = ["Game", "InvalidMaze", "Maze", "build", "read", "render", "sketch", "solve"]


def render(maze: Maze, *, format: str = "svg", solution: bool = False) -> bytes:
    """The maze as an "svg" or "pdf" file, with or without its shortest path."""
    return vector_file(drawing(maze, maze.shortest_path() if solution else ()), format)
