"""The built-in bots. Each is a module in `architects/` or `solvers/`, and is found by being there.

Its docstring begins with its title, a colon and a line about it. An architect defines
`build(size, dice)`. A solver defines `solve(view, dice)`, which yields a cell for each step and
finds the view brought up to date afterwards, and sets `REMEMBERS` to say whether it needs more
than the view.

For a replay, a solver may also define `thoughts(view)`, which gives marks and whose docstring is
their key. An architect's work can be watched if it is done on `watchable` exits.
"""

import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from clew.guest import Role
from clew.jobs import Job, finish
from clew.maze.dice import Dice
from clew.maze.game import Game, View
from clew.maze.grid import Cell
from clew.maze.rules import SEED, SIZE, Maze, step_limit
from clew.parameters import Choice


@dataclass(frozen=True)
class Bot:
    module: ModuleType

    @property
    def title(self) -> str:
        return str(self.module.__doc__).partition(":")[0]

    @property
    def about(self) -> str:
        return str(self.module.__doc__).splitlines()[0].partition(": ")[2]

    @property
    def remembers(self) -> bool:
        return bool(self.module.REMEMBERS)

    @property
    def key_to_thoughts(self) -> str:
        """What its marks mean. Empty if it makes none."""
        return str(self.module.thoughts.__doc__) if hasattr(self.module, "thoughts") else ""


def discover(folder: str) -> dict[str, Bot]:
    package = import_module(f"clew.maze.{folder}")
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    return {name: Bot(import_module(f"{package.__name__}.{name}")) for name in names}


def titles(bots: dict[str, Bot]) -> dict[str, str]:
    return {name: bot.title for name, bot in bots.items()}


ARCHITECTS = discover("architects")
SOLVERS = discover("solvers")
ARCHITECT = Choice("architect", "Architect", titles(ARCHITECTS), "buildfun", "Who builds the maze")
SOLVER = Choice("solver", "Solver", titles(SOLVERS), "solvefun", "Who solves the maze")
DEFAULT_FIELD: dict[Role, tuple[str, ...]] = {
    "architect": ("ariadne", "buildfun", "bushy", "loops", "sparse", "uniform"),
    "solver": ("flood", "random", "solvefun", "theseus", "tremaux", "wall"),
}
"""Who plays in a tournament that names no bots, as the arena's links do. So it never changes."""


def build(size: int | str, seed: int | str, *, architect: str = ARCHITECT.default) -> Maze:
    """A maze by a built-in architect. The same size and seed give the same maze, everywhere."""
    bot = ARCHITECTS[ARCHITECT.read(architect)]
    maze: Maze = bot.module.build(SIZE.read(size), Dice(SEED.read(seed)))
    return maze


def solve(maze: Maze, *, solver: str = SOLVER.default, seed: int | str = SEED.default) -> Game:
    """Let a built-in solver play a maze in the fog."""
    return finish(solving(maze, solver, seed))


def solving(maze: Maze, solver: str, seed: int | str = SEED.default) -> Job[Game]:
    game = Game(maze)
    answers = walk(solver, game.view, SEED.read(seed))
    while not game.over:
        game.step(next(answers))
        if game.steps % 256 == 0:
            yield game.steps / step_limit(maze.size)
    return game


def walk(solver: str, view: View, seed: int) -> Iterator[Cell]:
    """A solver's answers, one for each look at the view."""
    answers: Iterator[Cell] = SOLVERS[SOLVER.read(solver)].module.solve(view, Dice(seed))
    return answers
