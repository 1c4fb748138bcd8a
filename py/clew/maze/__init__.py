"""Build, solve, read and draw mazes that are played in fog.

An *architect* builds a square maze. A *solver* must walk from its start to its end, but sees only
the walls of the cells that it has stood on. A cell is (row, column), counted from 0 at the top left.

`build` and `read` give a `Maze`, and `daily` and `tally` give the site's puzzles. `solve` lets a bot
play a maze, and `Game` lets you play it step by step. `sketch` and `render` draw it, and `book` makes
a printable book of mazes.

Example:
    >>> from clew import maze
    >>> maze.solve(maze.build(5, 1)).steps
    27
"""

import datetime
from collections.abc import Callable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from clew.arguments import checked
from clew.display import Bundle, bundle_of
from clew.drawing.files import vector_file
from clew.errors import InputError
from clew.maze import bots
from clew.maze.formats import detect
from clew.maze.formats.sketch import sketch_with
from clew.maze.game import Game
from clew.maze.rules import SEED, SIZE, InvalidMaze, Maze

if TYPE_CHECKING:
    from clew.maze.printing.book import Book

__all__ = [
    "Game",
    "InvalidMaze",
    "Maze",
    "book",
    "build",
    "daily",
    "read",
    "render",
    "sketch",
    "solve",
    "tally",
]

_Bot = str | Callable[..., object]
"""A built-in bot's name, or a user's function."""


class _Default(str):
    """A default value, which `is` can tell from the same text given by the caller.

    `book` shows its default sizes in its signature, but refuses `age` only with sizes that were given.
    """


_DEFAULT_SIZES = _Default("easy..hard")


@checked
def build(size: int | str, seed: int | str, *, architect: _Bot = bots.ARCHITECT.default) -> Maze:
    """Build a maze. With a built-in architect, the same size and seed always give the same maze.

    Args:
        size: The number of cells along each side, from 2 to 500.
        seed: The seed for the random choices, from 0 to 2**64 - 1.
        architect: A built-in architect: "ariadne", "buildfun", "bushy", "daedalus", "loops",
            "sparse" or "uniform". Or your own function `build(size, seed)`, which returns
            `start, end, walls`, where each wall is a pair of neighbouring cells. A fresh copy of
            the function is called, so nothing that it stores is kept.

    Returns:
        The `Maze`.

    Raises:
        InputError: If an argument is out of range, or your function does not return a maze.
        InvalidMaze: If your function's maze has no path from its start to a different end.

    Example:
        >>> build(5, 1, architect="uniform").wall_count
        16
    """
    if isinstance(architect, str):
        return bots.build(size, seed, architect=architect)
    from clew.host.snapshots import snapshot_of  # No page passes a function.
    from clew.maze.functions import built_by

    return built_by(snapshot_of(architect).copy(), SIZE.read(size), SEED.read(seed))


@checked
def daily(date: datetime.date | str | None = None) -> Maze:
    """Return a day's quick maze, as the site has it. It never needs a guess.

    Args:
        date: A `datetime.date`, or text such as "2026-12-21". By default it is today.

    Returns:
        The `Maze`. Its size grows from 9 on Monday to 19 on Sunday.

    Raises:
        InputError: If the text is not a date.

    Example:
        >>> daily("2026-12-21").size
        9
    """
    from clew.maze.play.daily import maze_of, read_day

    return maze_of(read_day(date))


@checked
def tally(
    date: datetime.date | str | None = None,
    *,
    difficulty: str | None = None,
    seed: int | str | None = None,
) -> Maze:
    """Return a Tally, as the site has it: a day's puzzle, or one of a chosen difficulty and seed.

    Tally is a maze in fog with a number for each row and column, which counts the cells of
    `shortest_path()` in that line. The numbers decide every fork.

    Args:
        date: A `datetime.date`, or text such as "2027-01-04". With no arguments, it is today.
        difficulty: "easy", "medium", "hard" or "expert". With only a seed, it is "medium".
        seed: Which puzzle of that difficulty, from 0 to 2**64 - 1. With only a difficulty, it is 1.

    Returns:
        The `Maze`, whose size is from 6 to 9.

    Raises:
        InputError: If an argument is invalid, or a date comes with a difficulty or a seed.

    Example:
        >>> tally("2027-01-04").size
        6
        >>> puzzle = tally(difficulty="hard", seed=12)
        >>> rows = [row for row, column in puzzle.shortest_path()]
        >>> [rows.count(row) for row in range(puzzle.size)]
        [5, 5, 3, 3, 5, 3, 5, 5]
    """
    from clew.maze.play.daily import read_day
    from clew.maze.play.free import DIFFICULTY, puzzle
    from clew.maze.play.tally.week import tally_of

    if difficulty is None and seed is None:
        return tally_of(read_day(date))
    if date is not None:
        raise InputError("Give a date, or a difficulty and a seed, but not both.", "date")
    difficulty = DIFFICULTY.default if difficulty is None else difficulty
    return puzzle("tally", difficulty, SEED.default if seed is None else seed)


@checked
def solve(
    maze: Maze, *, solver: _Bot = bots.SOLVER.default, seed: int | str = SEED.default
) -> Game:
    """Let a solver play a maze in the fog, until it reaches the end or has taken size³ steps.

    Args:
        maze: The maze to play.
        solver: A built-in solver: "flood", "pytheas", "random", "solvefun", "theseus", "tremaux"
            or "wall". Or your own function `move(view)`, which returns one of `view.choices`.
            A fresh copy of the function plays, so nothing that it stores outlasts the game.
        seed: The seed for a built-in solver's random choices, from 0 to 2**64 - 1.

    Returns:
        The `Game`, with its moves and scores.

    Raises:
        InputError: If the solver is unknown, or a built-in solver's seed is out of range.
        InvalidMaze: If the maze has no path from its start to a different end.

    Example:
        >>> game = solve(build(5, 1), solver="theseus")
        >>> game.finished
        True
    """
    if isinstance(solver, str):
        return bots.solve(maze, solver=solver, seed=seed)
    from clew.host.snapshots import snapshot_of
    from clew.maze.functions import solved_by

    return solved_by(snapshot_of(solver).copy(), maze)


@checked
def read(source: bytes | bytearray | PathLike[str] | str) -> Maze:
    """Read a maze in Clew's five-line format or a micromouse format (drawn, numeric or binary).

    Args:
        source: The text or bytes of a maze, or a `pathlib.Path` to its file, of up to 1 MB. A `str`
            is always the maze itself, and never a file name. The format is found from the content.

    Returns:
        The `Maze`. It may have no path: that is checked only when it is played.

    Raises:
        InputError: If the file cannot be read, or is not a maze. The message says what is wrong.

    Example:
        >>> read("2\\n0 0\\n1 1\\n10\\n00").shortest_path()
        [(0, 0), (0, 1), (1, 1)]
    """
    if isinstance(source, PathLike):
        from clew.host.files import read_start

        source = read_start(fspath(source), detect.LARGEST_FILE)
    return detect.read(source if isinstance(source, str) else bytes(source))


@checked
def sketch(maze: Maze, *, solution: bool = False) -> str:
    """Draw a maze as text.

    Args:
        maze: The maze to draw.
        solution: Whether to mark a shortest path with `*`.

    Returns:
        The drawing. A cell's character also shows the wall below it, so S, E and `*` hide that wall.

    Raises:
        InputError: If `maze` is not a `Maze`.
        InvalidMaze: If the solution is asked for, and there is none.

    Example:
        >>> print(sketch(Maze(2, (0, 0), (1, 1), "00", "10")))
           0 1
           ___
        0 |S| |
        1 |__E|
        start:(0,0)
        end:(1,1)
    """
    return sketch_with(maze, maze.shortest_path() if solution else ())


@checked
def render(maze: Maze, *, format: str = "svg", solution: bool = False) -> bytes:
    """Draw a maze as a picture.

    Args:
        maze: The maze to draw.
        format: "svg" or "pdf".
        solution: Whether to draw a shortest path.

    Returns:
        The contents of the file.

    Raises:
        InputError: If the format is unknown.
        InvalidMaze: If the solution is asked for, and there is none.

    Example:
        >>> render(build(5, 1), format="pdf")[:4]
        b'%PDF'
    """
    from clew.maze.picture import drawing  # The pages that play need not load it.

    return vector_file(drawing(maze, maze.shortest_path() if solution else ()), format)


@checked
def book(
    count: int | str = 12,
    *,
    sizes: str = _DEFAULT_SIZES,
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
    answers: bool = True,
) -> "Book":
    """Make a book of mazes to solve with a pencil, from easy to hard, with their answers.

    Args:
        count: The number of mazes, from 1 to 200.
        sizes: One size or a range, in cells ("6..30") or in grades ("easy..hard"). The grades run
            from "very-easy" to "fiendish".
        page: The paper: "a4" or "letter".
        per_page: The number of mazes on each page: 1, 2, 4 or 6. A page holds fewer if a maze
            that is not of plain squares would be too narrow for its age.
        title: The heading of each page.
        seed: The seed for the random choices. The same arguments always give the same book.
        age: The solver's age in years, such as 5 or "5..8", to use in place of `sizes`.
        grid: The shape of the cells: "square", "hex" or "circle".
        shape: An outline for the mazes to fill, such as "heart". Or "mix" for several, or "none".
        word: A name whose letters the mazes fill, of up to 20 letters. For a young child it is
            spelled over several mazes, and the book has at least that many.
        story: The pictures at the start and the goal: "mouse", "bee", "rabbit" or "rocket". Or
            "mix" for them all, or "none" for arrows.
        cover: Whether to add a cover page.
        answers: Whether to add the answers at the back.

    Returns:
        A book, with `pdf()`, `svg()`, `pages`, `puzzles` and `warnings`.

    Raises:
        InputError: If an argument is invalid, or two do not go together, as `sizes` and `age`.

    Example:
        >>> book(2, sizes="easy", shape="heart").pdf()[:4]
        b'%PDF'
    """
    arguments = dict(locals())
    if sizes is _DEFAULT_SIZES:
        arguments["sizes"] = None
    from clew.maze.printing.reading import read_book

    return read_book(**arguments)


@bundle_of.register(Maze)
def _show_maze(maze: Maze) -> Bundle:
    from clew.maze.notebook import show_maze

    return show_maze(maze)


@bundle_of.register(Game)
def _show_game(game: Game) -> Bundle:
    from clew.maze.notebook import show_game

    return show_game(game)
