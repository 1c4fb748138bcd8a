from collections.abc import Iterator
from functools import cache
from statistics import mean

from benchmarks.figure import Figure, times
from clew.maze.bots import ARCHITECTS, SOLVERS, build, solve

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


def figures() -> Iterator[Figure]:
    yield theseus("buildfun", "solvefun", 1.4)
    for architect in KINDS:
        yield theseus(architect, "flood", 1)
    ratio = mean(lead(architect, "flood") for architect in KINDS)
    what = "Theseus’s lead over flood fill, the mean of those four"
    yield Figure(what, times(ratio), target="≥ 1.1×", met=ratio >= 1.1)
    yield ariadne("solvefun", 100)
    yield ariadne("flood", 4)
