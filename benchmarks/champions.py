from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.figure import Figure, times
from clew.maze.bots import ARCHITECTS, SOLVERS, build, solve
from clew.maze.dice import Dice
from clew.maze.game import Game
from clew.maze.grid import Cell, index, strides
from clew.maze.rules import Maze, manhattan, shortest

SIZE = 30
SEEDS = range(1_000_001, 1_002_001)  # The champions were tuned on seeds below 100,000.
GAMES = {"buildfun": 500, "uniform": 500, "loops": 2000, "sparse": 2000}
"""A narrow lead takes more games to measure. Any other architect gets 200."""


class Lead(NamedTuple):
    """One mean score over another, and the standard error of that."""

    ratio: float
    error: float

    def __str__(self) -> str:
        return f"{self.ratio:.3f}× ± {self.error:.3f}"


def lead(ours: Sequence[float], theirs: Sequence[float]) -> Lead:
    """From the scores in the same mazes."""
    ratio = mean(ours) / mean(theirs)
    spread = stdev(own - ratio * other for own, other in zip(ours, theirs, strict=True))
    return Lead(ratio, spread / sqrt(len(ours)) / mean(theirs))


def score(architect: str, solver: str, seed: int) -> float:
    return float(solve(build(SIZE, seed, architect=architect), solver=solver).solver_score)


@cache
def scores(architect: str, solver: str) -> list[float]:
    seeds = SEEDS[: GAMES.get(architect, 200)]
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(score, architect, solver), seeds, chunksize=25))


def ratio(solver: str, architect: str, rival: str) -> float:
    return mean(scores(architect, solver)) / mean(scores(architect, rival))


def match(solver: str, architect: str, rival: str, least: float = 0) -> Figure:
    ours, theirs = scores(architect, solver), scores(architect, rival)
    return Figure(
        f"{SOLVERS[solver].title}’s score against {ARCHITECTS[architect].title}",
        f"{mean(ours):.3f}",
        f"{SOLVERS[rival].title}: {mean(theirs):.3f}",
        str(lead(ours, theirs)),
        f"≥ {least}×" if least else "",
        ratio(solver, architect, rival) >= least,
    )


def theseus() -> Iterator[Figure]:
    yield match("theseus", "buildfun", "solvefun", 1.4)
    least = {"buildfun": 1, "uniform": 1, "loops": 0, "sparse": 1.06}
    for architect in least:
        yield match("theseus", architect, "flood", least[architect])
    ahead = mean(ratio("theseus", architect, "flood") for architect in least)
    what = "Theseus’s lead over flood fill, the mean of those four"
    yield Figure(what, times(ahead), target="≥ 1.1×", met=ahead >= 1.1)


def pytheas() -> Iterator[Figure]:
    for architect in ARCHITECTS:
        yield match("pytheas", architect, "theseus")
    ours, theirs = (
        mean(mean(scores(architect, solver)) for architect in ARCHITECTS)
        for solver in ("pytheas", "theseus")
    )
    what = "Pytheas’s score, the mean of those"
    figures = f"{ours:.3f}", f"Theseus: {theirs:.3f}", f"{ours / theirs:.3f}×"
    yield Figure(what, *figures, "≥ 0.97×", ours / theirs >= 0.97)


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
    yield from theseus()
    yield from pytheas()
    yield ariadne("solvefun", 100)
    yield ariadne("flood", 4)
    for size, least_forks in ((11, 4), (15, 7), (21, 12)):
        yield from daedalus(size, least_forks)
