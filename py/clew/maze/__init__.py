"""Mazes in the fog: architects build them, and solvers find the way."""

from typing import TYPE_CHECKING

from clew.display import Bundle, bundle_of
from clew.drawing.files import vector_file
from clew.maze.bots import build, solve
from clew.maze.formats.detect import read
from clew.maze.formats.sketch import sketch
from clew.maze.game import Game
from clew.maze.rules import InvalidMaze, Maze

if TYPE_CHECKING:
    from clew.maze.printing.book import Book

__all__ = ["Game", "InvalidMaze", "Maze", "book", "build", "read", "render", "sketch", "solve"]


def render(maze: Maze, *, format: str = "svg", solution: bool = False) -> bytes:
    """The maze as an "svg" or "pdf" file, with or without its shortest path."""
    from clew.maze.picture import drawing  # The pages that play need not load it.

    return vector_file(drawing(maze, maze.shortest_path() if solution else ()), format)


def book(
    count: int = 12,
    *,
    sizes: str = "easy..hard",
    page: str = "a4",
    per_page: int = 2,
    title: str = "Mazes",
    seed: int = 1,
    age: int | str | None = None,
    grid: str = "square",
    shape: str = "none",
    word: str | None = None,
    story: str = "none",
    cover: bool = False,
) -> "Book":
    """Mazes for a pencil, from easy to hard, with their answers. Its `pdf()` is ready to print."""
    from clew.maze.printing.reading import read_book

    return read_book(
        count=count,
        sizes=sizes,
        age=age,
        page=page,
        per_page=per_page,
        title=title,
        seed=seed,
        grid=grid,
        shape=shape,
        word=word,
        story=story,
        cover=cover,
    )


@bundle_of.register(Maze)
def _show_maze(maze: Maze) -> Bundle:
    from clew.maze.notebook import show_maze

    return show_maze(maze)


@bundle_of.register(Game)
def _show_game(game: Game) -> Bundle:
    from clew.maze.notebook import show_game

    return show_game(game)
