from collections.abc import Callable, Iterator, Sequence
from functools import cache
from statistics import mean
from typing import NamedTuple

from benchmarks.figure import Figure, times
from clew.maze.bots import ARCHITECTS, SOLVERS, build, solve
from clew.maze.dice import Dice
from clew.maze.game import Game
from clew.maze.grid import Cell, index, strides
from clew.maze.rules import Maze, manhattan, shortest

SIZE = 30
SEEDS = range(1_000_001, 1_000_201)  # The champions were tuned on seeds below 100,000.
KINDS = "buildfun", "uniform", "loops", "sparse"


@cache
def scores(architect: str, solver: str) -> tuple[float, float]:
    """The architect's mean score and the solver's."""
    mazes = (build(SIZE, seed, architect=architect) for seed in SEEDS)
    games = [solve(maze, solver=solver).architect_score for maze in mazes]
    return float(mean(games)), float(mean(1 / score for score in games))


def lead(architect: str, rival: str) -> float:
    return scores(architect, "theseus")[1] / scores(architect, rival)[1]


def theseus(architect: str, rival: str, least: float) -> Figure:
    ratio = lead(architect, rival)
    return Figure(
        f"Theseus’s score against {ARCHITECTS[architect].title}, size {SIZE}",
        f"{scores(architect, 'theseus')[1]:.3f}",
        f"{SOLVERS[rival].title}: {scores(architect, rival)[1]:.3f}",
        times(ratio),
        f"≥ {least}×",
        ratio >= least,
    )


def ariadne(solver: str, least: float) -> Figure:
    score, _ = scores("ariadne", solver)
    what = f"Ariadne’s score against {SOLVERS[solver].title}, size {SIZE}"
    return Figure(what, f"{score:,.2f}", target=f"≥ {least}", met=score >= least)


class Difficulty(NamedTuple):
    """Of a set of mazes. All but `fewest` are means, and the walkers' steps are in pars."""

    real_forks: float
    fewest: int
    forks: float
    par: float
    coin: float
    towards: float
    away: float


def wrong_branches(maze: Maze) -> list[int]:
    """For each fork on the way through a tree, the cells in its largest wrong branch."""
    around = strides(maze.size)
    way = [index(cell, maze.size) for cell in maze.shortest_path()]
    seen = set(way)

    def fresh(cell: int) -> list[int]:
        found = [cell + by for by in around[maze.exits[cell]] if cell + by not in seen]
        seen.update(found)
        return found

    def cells_from(opening: int) -> int:
        branch = [opening]
        for cell in branch:
            branch += fresh(cell)
        return len(branch)

    return [max(map(cells_from, openings)) for cell in way[:-1] if (openings := fresh(cell))]


def pars_walked(maze: Maze, dice: Dice, cost: Callable[[int], int]) -> float:
    """A walker picks by a cost of the distance to the end, then by a coin. It backs up at dead ends."""
    game = Game(maze)
    trail: list[Cell] = [maze.start]
    visited = {maze.start}
    while not game.over:
        if fresh := dice.shuffled(cell for cell in game.view.choices if cell not in visited):
            trail.append(min(fresh, key=lambda cell: cost(manhattan(cell, maze.end))))
            visited.add(trail[-1])
        else:
            trail.pop()
        game.step(trail[-1])
    return game.steps / game.shortest


def difficulty(mazes: Sequence[Maze], walks: int = 10) -> Difficulty:
    dice = Dice(1)

    def walked(cost: Callable[[int], int]) -> float:
        return mean(pars_walked(maze, dice, cost) for maze in mazes for _ in range(walks))

    branches = [wrong_branches(maze) for maze in mazes]
    real = [sum(cells >= 4 for cells in forks) for forks in branches]
    return Difficulty(
        real_forks=mean(real),
        fewest=min(real),
        forks=mean(map(len, branches)),
        par=mean(map(shortest, mazes)),
        coin=walked(lambda _: 0),
        towards=walked(lambda distance: distance),
        away=walked(lambda distance: -distance),
    )


def daedalus(size: int, least_forks: int) -> Iterator[Figure]:
    found = difficulty([build(size, seed, architect="daedalus") for seed in SEEDS[:100]])
    for what, figure, least in (
        ("Real forks", found.real_forks, least_forks),
        ("Pars walked by a coin", found.coin, 2),
        ("Pars walked by heading for the end", found.towards, 1.5),
    ):
        title = f"{what} in Daedalus’s mazes, size {size}"
        yield Figure(title, f"{figure:.1f}", target=f"≥ {least}", met=figure >= least)


def figures() -> Iterator[Figure]:
    yield theseus("buildfun", "solvefun", 1.4)
    for architect in KINDS:
        yield theseus(architect, "flood", 1)
    ratio = mean(lead(architect, "flood") for architect in KINDS)
    what = "Theseus’s lead over flood fill, the mean of those four"
    yield Figure(what, times(ratio), target="≥ 1.1×", met=ratio >= 1.1)
    yield ariadne("solvefun", 100)
    yield ariadne("flood", 4)
    for size, least_forks in ((11, 4), (15, 7), (21, 12)):
        yield from daedalus(size, least_forks)
