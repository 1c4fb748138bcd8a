"""Mazes in the fog: architects build them, and solvers find the way."""

from collections.abc import Callable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from clew.arguments import checked
from clew.display import Bundle, bundle_of
from clew.drawing.files import vector_file
from clew.maze import bots
from clew.maze.formats import detect
from clew.maze.formats.sketch import sketch_with
from clew.maze.game import Game
from clew.maze.rules import SEED, SIZE, InvalidMaze, Maze

if TYPE_CHECKING:
    from clew.maze.printing.book import Book

__all__ = ["Game", "InvalidMaze", "Maze", "book", "build", "read", "render", "sketch", "solve"]


@checked
def build(
    size: int | str,
    seed: int | str,
    *,
    architect: str | Callable[..., object] = bots.ARCHITECT.default,
) -> Maze:
    """A maze by a built-in architect, or by a fresh copy of your own `build(size, seed)`."""
    if isinstance(architect, str):
        return bots.build(size, seed, architect=architect)
    from clew.host.snapshots import snapshot_of  # No page passes a function.
    from clew.maze.functions import built_by

    return built_by(snapshot_of(architect).copy(), SIZE.read(size), SEED.read(seed))


@checked
def solve(
    maze: Maze,
    *,
    solver: str | Callable[..., object] = bots.SOLVER.default,
    seed: int | str = SEED.default,
) -> Game:
    """Let a built-in solver, or your own `move(view)`, play a maze in the fog.

    A fresh copy of your function plays, so nothing that it stores outlasts the game.
    """
    if isinstance(solver, str):
        return bots.solve(maze, solver=solver, seed=seed)
    from clew.host.snapshots import snapshot_of
    from clew.maze.functions import solved_by

    return solved_by(snapshot_of(solver).copy(), maze)


@checked
def read(source: bytes | bytearray | PathLike[str] | str) -> Maze:
    """The maze in the challenge's five lines or a micromouse file, or in the file at a path."""
    if isinstance(source, PathLike):
        from clew.host.files import read_start

        source = read_start(fspath(source), detect.LARGEST_FILE)
    return detect.read(source if isinstance(source, str) else bytes(source))


@checked
def sketch(maze: Maze, *, solution: bool = False) -> str:
    """A cell's character is its floor, so S, E and the solution's * hide theirs."""
    return sketch_with(maze, maze.shortest_path() if solution else ())


@checked
def render(maze: Maze, *, format: str = "svg", solution: bool = False) -> bytes:
    """The maze as an "svg" or "pdf" file, with or without its shortest path."""
    from clew.maze.picture import drawing  # The pages that play need not load it.

    return vector_file(drawing(maze, maze.shortest_path() if solution else ()), format)


@checked
def book(
    count: int | str = 12,
    *,
    sizes: str = "easy..hard",
    page: str = "a4",
    per_page: int | str = 2,
    title: str = "Mazes",
    seed: int | str = 1,
    age: int | str | None = None,
    grid: str = "square",
    shape: str = "none",
    word: str | None = None,
    story: str = "none",
    cover: bool = False,
) -> "Book":
    """Mazes for a pencil, from easy to hard, with their answers. Its `pdf()` is ready to print."""
    arguments = dict(locals())
    from clew.maze.printing.book import read_book

    return read_book(**arguments)


@bundle_of.register(Maze)
def _show_maze(maze: Maze) -> Bundle:
    from clew.maze.notebook import show_maze

    return show_maze(maze)


@bundle_of.register(Game)
def _show_game(game: Game) -> Bundle:
    from clew.maze.notebook import show_game

    return show_game(game)
