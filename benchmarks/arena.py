import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks.figure import Figure, at_most, faster, middle, peak_megabytes, seconds
from clew.arena import Contest, Entrant, run
from clew.arena.referee import Submission, matches
from clew.bridge.arena import PARAMETERS, tournament
from clew.host.cores import cores
from clew.host.games import play
from clew.maze import build

FIRST_CHOICE = """import os, sys
for view in zip(*[sys.stdin.buffer] * 7):
    os.write(1, view[6].split(b",")[0].strip() + b"\\n")"""


def time_for_a_move(solver: Entrant) -> float:
    """In one game at size 50, which is stopped after two seconds. The built-in is the random walk."""
    contest = Contest(solvers=[solver], sizes=[50], game_timeout=2)
    [match] = matches(contest, next(contest.fixtures()), Submission(build(50, 1)))
    start = perf_counter()
    result = play(contest, match)
    spent, game = perf_counter() - start, result.game()
    return spent / (game.steps if game else 1)


def on_cores(contest: Contest, jobs: int) -> None:
    with cores(jobs) as pool:
        run(contest, executor=pool)


def figures() -> Iterator[Figure]:
    command = [sys.executable, "-c", FIRST_CHOICE]
    solvers = Entrant("each", command), Entrant("once", command, streaming=True), Entrant("random")
    laps = [[time_for_a_move(solver) for solver in solvers] for _ in range(3)]
    afresh, streaming, built_in = map(min, zip(*laps, strict=True))
    yield faster("a move by a streaming solver", streaming, "a process for each", afresh, 100)
    yield faster("a move by a built-in", built_in, "a process for each", afresh, 2000)

    contest = Contest(sizes=[30], rounds=10)
    two, one = middle(lambda: on_cores(contest, 2), lambda: on_cores(contest, 1))
    yield faster(f"{contest.length} games on two cores", two, "one core", one, 1.7)
    yield at_most(
        "the default tournament, on two cores", seconds(lambda: on_cores(Contest(), 2)), 120, "s"
    )
    settings = {parameter.name: str(parameter.default) for parameter in PARAMETERS}
    yield at_most(
        "the page's first tournament",
        seconds(lambda: list(tournament(**settings, entries=[]))),
        5,
        "s",
    )

    quick = "arena", "--architect", "sparse", "--solver", "flood", "--sizes", "15", "--rounds"
    few, many = (peak_megabytes(*quick, rounds) for rounds in ("1000", "10000"))
    yield Figure(
        "memory for each further game", f"{(many - few) / 9:.1f} KB", "", "", "its result alone"
    )
