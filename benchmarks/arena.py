import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figure import (
    Figure,
    at_most,
    faster,
    peak_megabytes,
    race,
    seconds,
    slower,
    within,
)
from clew.arena import Contest, Entrant, run
from clew.arena.course import LESSONS
from clew.arena.host.games import play
from clew.arena.marking import model_answer
from clew.arena.matches import matches
from clew.arena.referee import Submission
from clew.bridge.calls.arena import PARAMETERS, tournament
from clew.host.running.cores import Pool
from clew.maze import build, read
from clew.maze.formats.view_text import view_texts
from clew.maze.game import Game

FIRST_CHOICE = """import os, sys
for view in zip(*[sys.stdin.buffer] * 7):
    os.write(1, view[6].split(b",")[0].strip() + b"\\n")"""
EASTWARD = [
    "sh",
    "-c",
    "for _ in 1 2 3 4 5 6; do read -r row column; done; echo $row $((column + 1))",
]
THREE_STEPS = f"15\n0 0\n0 3\n{'0' * 210}\n{'0' * 210}"


def time_for_a_move(solver: Entrant) -> float:
    """In one game at size 50, which is stopped after two seconds. The built-in is the random walk."""
    contest = Contest(solvers=[solver], sizes=[50], game_timeout=2)
    [match] = matches(contest, next(contest.mazes()), Submission(build(50, 1)))
    start = perf_counter()
    result = play(contest, match)
    spent, game = perf_counter() - start, result.game()
    return spent / (game.steps if game else 1)


@contextmanager
def idle_processes(count: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(count):
            stack.callback(stack.enter_context(subprocess.Popen(["sleep", "600"])).kill)
        yield


def short_game(others: int) -> Figure:
    """The median and the range of 200 games. The peer only starts the same bot three times."""
    contest, maze = Contest(solvers=[Entrant("east", EASTWARD)], sizes=[15]), read(THREE_STEPS)
    [match] = matches(contest, next(contest.mazes()), Submission(maze))
    view = next(view_texts(Game(maze).view)).encode()
    laps = []
    with idle_processes(others):
        for _ in range(200):
            start = perf_counter()
            assert play(contest, match).steps == 3
            between = perf_counter()
            for _ in range(3):
                subprocess.run(EASTWARD, input=view, capture_output=True, check=True)
            laps.append((between - start, perf_counter() - between))
    return within(f"a short game, beside {others:,} idle processes", laps, "bare starts", 0.01)


def on_cores(contest: Contest, jobs: int) -> None:
    with Pool(jobs) as pool:
        run(contest, executor=pool)


def class_tournament() -> Figure:
    """Time 30 pupils, who hand in the six solvers' model answers in turn, in five mazes each."""
    answers = [model_answer(name) for name, it in LESSONS.items() if it.role == "solver"]
    with TemporaryDirectory() as folder:
        for number in range(30):
            Path(folder, f"{number}.py").write_text(answers[number % len(answers)])
        command = [sys.executable, "-m", "clew", "arena", folder, "--architect", "buildfun"]
        command += ["--sizes", "15", "--rounds", "5"]
        laps = race(
            lambda: subprocess.check_output(command),
            lambda: subprocess.check_output([*command, "--no-sandbox"]),
            laps=3,
        )
    return slower("a tournament of 30 pupils, in the sandbox", laps, "--no-sandbox", 3)


def figures() -> Iterator[Figure]:
    command = [sys.executable, "-c", FIRST_CHOICE]
    solvers = Entrant("each", command), Entrant("once", command, streaming=True), Entrant("random")
    laps = [[time_for_a_move(solver) for solver in solvers] for _ in range(5)]
    streaming, built_in = ([(lap[at], lap[0]) for lap in laps] for at in (1, 2))
    yield faster("a move by a streaming solver", streaming, "a process for each", 100)
    yield faster("a move by a built-in", built_in, "a process for each", 2000)

    yield short_game(0)
    yield short_game(2000)
    yield class_tournament()

    contest = Contest(sizes=[30], rounds=10)
    on_both = race(lambda: on_cores(contest, 2), lambda: on_cores(contest, 1))
    yield faster(f"{contest.length} games on two cores", on_both, "one core", 1.7)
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
