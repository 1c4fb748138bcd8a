"""The registry of built-in bots, and the functions that run them.

An *architect* builds mazes, and a *solver* walks them. Each bot is a module in `architects/` or
`solvers/`, where it is found automatically. The first line of its docstring is its title, a colon
and a short description, which the site and the command show.

An architect defines `build(size, dice)`, which returns a `Maze`. Its work can be animated if it is
done on `watchable` exits (see `building.py`).

A solver defines the generator `solve(view, dice)`, which yields the cell to move to at each step.
The view is updated in place before the generator resumes. It may set `REMEMBERS = False` if it would
play the same game when restarted at every step. For replays, it may define `thoughts(view)`, which
returns labels or colours for cells. That function's docstring is shown as their legend.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from clew.guest import Role
from clew.jobs import Job, finish
from clew.maze.dice import Dice
from clew.maze.game import Game, View
from clew.maze.grid import Cell
from clew.maze.rules import SEED, SIZE, Maze, step_limit
from clew.parameters import Choice


class Bot(NamedTuple):
    """A built-in bot's module, and what it says about itself."""

    module: ModuleType
    title: str
    about: str
    remembers: bool
    key_to_thoughts: str
    """The legend for the bot's marks, or an empty string if it makes none."""


def bot_in(module: ModuleType) -> Bot:
    title, _, about = str(module.__doc__).splitlines()[0].partition(": ")
    legend = module.thoughts.__doc__ if hasattr(module, "thoughts") else ""
    return Bot(module, title, about, getattr(module, "REMEMBERS", True), legend)


def discover(folder: str) -> dict[str, Bot]:
    """Import every bot in a folder, and return them by name in alphabetical order."""
    package = import_module(f"clew.maze.{folder}")
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    return {name: bot_in(import_module(f"{package.__name__}.{name}")) for name in names}


def titles(bots: dict[str, Bot]) -> dict[str, str]:
    return {name: bot.title for name, bot in bots.items()}


STEPS_PER_REPORT = 256
ARCHITECTS = discover("architects")
SOLVERS = discover("solvers")
ARCHITECT = Choice("architect", "Architect", titles(ARCHITECTS), "buildfun", "Who builds the maze")
SOLVER = Choice("solver", "Solver", titles(SOLVERS), "solvefun", "Who solves the maze")
DEFAULT_FIELD: dict[Role, tuple[str, ...]] = {
    "architect": ("ariadne", "buildfun", "bushy", "loops", "sparse", "uniform"),
    "solver": ("flood", "random", "solvefun", "theseus", "tremaux", "wall"),
}
"""The bots in a tournament that names none. Shared links rely on this, so it must not change."""


def build(size: int | str, seed: int | str, *, architect: str = ARCHITECT.default) -> Maze:
    """Build a maze with a built-in architect. The same size and seed always give the same maze."""
    bot = ARCHITECTS[ARCHITECT.read(architect)]
    maze: Maze = bot.module.build(SIZE.read(size), Dice(SEED.read(seed)))
    return maze


def solve(maze: Maze, *, solver: str = SOLVER.default, seed: int | str = SEED.default) -> Game:
    """Let a built-in solver play a maze in the fog."""
    return finish(solving(maze, solver, seed))


def solving(maze: Maze, solver: str, seed: int | str = SEED.default) -> Job[Game]:
    """Play as `solve` does, yielding now and then the fraction of the step limit that is used."""
    game = Game(maze)
    answers = walk(solver, game.view, SEED.read(seed))
    while not game.over:
        game.step(next(answers))
        if game.steps % STEPS_PER_REPORT == 0:
            yield game.steps / step_limit(maze.size)
    return game


def walk(solver: str, view: View, seed: int) -> Iterator[Cell]:
    """Start a solver on a view, and return its moves. Update the view after taking each one."""
    answers: Iterator[Cell] = SOLVERS[SOLVER.read(solver)].module.solve(view, Dice(seed))
    return answers
