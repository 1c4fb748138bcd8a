from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.figure import Figure, times
from benchmarks.strangers import STRANGERS, build_stranger
from clew.maze.bots import ARCHITECTS, SOLVERS, build, solve
from clew.maze.dice import Dice
from clew.maze.game import Game
from clew.maze.grid import Cell, index, strides
from clew.maze.rules import Maze, manhattan, shortest

SIZE = 30
SEEDS = range(1_000_001, 1_002_001)  # The champions were tuned on seeds below 100,000.
KINDS = {"buildfun": 1, "uniform": 1, "loops": 1.06, "sparse": 1.06}
"""Each with the least lead over flood fill that Theseus should have."""
GAMES = {"buildfun": 500, "uniform": 500, "loops": 2000, "sparse": 2000}
"""A narrow lead takes more games to measure. Any other kind of maze gets 200."""


@cache
def mazes(kind: str) -> list[Maze]:
    seeds = SEEDS[: GAMES.get(kind, 200)]
    if kind in STRANGERS:
        return [build_stranger(SIZE, seed, kind) for seed in seeds]
    return [build(SIZE, seed, architect=kind) for seed in seeds]


@cache
def scores(kind: str, solver: str) -> list[float]:
    """The solver's score in each game."""
    return [float(solve(maze, solver=solver).solver_score) for maze in mazes(kind)]


def lead(kind: str, rival: str) -> tuple[float, float]:
    """Theseus's mean score over the rival's, and the standard error of that ratio."""
    ours, theirs = scores(kind, "theseus"), scores(kind, rival)
    ratio = mean(ours) / mean(theirs)
    spread = stdev(own - ratio * other for own, other in zip(ours, theirs, strict=True))
    return ratio, spread / sqrt(len(ours)) / mean(theirs)


def theseus(kind: str, rival: str, least: float | None = None) -> Figure:
    ratio, error = lead(kind, rival)
    return Figure(
        f"Theseus’s score against {kind if kind in STRANGERS else ARCHITECTS[kind].title}",
        f"{mean(scores(kind, 'theseus')):.3f}",
        f"{SOLVERS[rival].title}: {mean(scores(kind, rival)):.3f}",
        f"{ratio:.3f}× ± {error:.3f}",
        f"≥ {least}×" if least else "",
        not least or ratio >= least,
    )


def ariadne(solver: str, least: float) -> Figure:
    score = mean(1 / score for score in scores("ariadne", solver))
    what = f"Ariadne’s score against {SOLVERS[solver].title}"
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
    for architect, least in KINDS.items():
        yield theseus(architect, "flood", least)
    ratio = mean(lead(architect, "flood")[0] for architect in KINDS)
    what = "Theseus’s lead over flood fill, the mean of those four"
    yield Figure(what, times(ratio), target="≥ 1.1×", met=ratio >= 1.1)
    for kind in ("ariadne", *STRANGERS):
        yield theseus(kind, "flood")
    yield ariadne("solvefun", 100)
    yield ariadne("flood", 4)
    for size, least_forks in ((11, 4), (15, 7), (21, 12)):
        yield from daedalus(size, least_forks)
