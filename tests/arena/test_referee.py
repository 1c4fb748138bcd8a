"""Real programs, sound and broken, under the referee."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from clew.arena import Contest, Entrant, run

BOTS = Path(__file__).parent / "bots"
FIELD = Entrant("field", ["sh", "field_architect.sh"], folder=str(BOTS))
FLOOD = Entrant("flood")


def python(code, name="bot", **options):
    """A bot that starts without `site`, which is most of Python's start-up."""
    return Entrant(name, [sys.executable, "-S", "-c", f"import os, sys, time\n{code}"], **options)


def play(architects, solvers, **settings):
    return run(Contest(architects, solvers, **{"sizes": [15], "rounds": 1} | settings))


def test_programs_in_three_languages():
    kit = Entrant("kit", [sys.executable, str(BOTS / "kit_solver.py")])
    node = Entrant("node", ["node", str(BOTS / "streaming_solver.mjs")], streaming=True)
    results = play([FIELD], [kit, node], sizes=[15, 50])
    assert [(it.status, it.steps, it.architect_score) for it in results.games] == [
        ("solved", 6, 1)
    ] * 4


@pytest.mark.parametrize("solver", ["theseus", "solvefun", "random"])
def test_a_built_in_plays_the_same_game_as_a_program(solver):
    clew = [sys.executable, "-m", "clew", "bot"]
    ours = play([Entrant("loops")], [Entrant(solver)]).games
    architect = Entrant("loops", [*clew, "architect", "loops"])
    assert (
        play([architect], [Entrant(solver, [*clew, "solver", solver], streaming=True)]).games
        == ours
    )


BROKEN_SOLVERS = {
    "missing": (Entrant("bot", ["./no-such-bot"]), "crashed", "could not be started"),
    "raises": (python("1/0"), "crashed", "status 1"),
    "silent": (python("pass"), "crashed", "without an answer"),
    "signalled": (python("os.kill(os.getpid(), 9)"), "crashed", "signal"),
    "hangs": (python("print('0 0', flush=True); time.sleep(99)"), "timeout", "Move 1: no answer"),
    "floods": (python("while 1: print('x' * 999)"), "crashed", "printed more than"),
    "floods lines": (Entrant("bot", ["yes"], streaming=True), "crashed", "printed more than"),
    "floods its log": (python("while 1: os.write(2, b'x' * 9999)"), "timeout", "no answer"),
    "never flushes": (
        python("out = open(1, 'w')\nfor _ in sys.stdin: out.write('0 0\\n')", streaming=True),
        "timeout",
        "flush",
    ),
    "exits mid-game": (
        python("input(); print('x')", streaming=True),
        "crashed",
        "Move 2: It exited",
    ),
    "not UTF-8": (
        python("for _ in zip(*[sys.stdin] * 7): os.write(1, b'\\xff\\x1b\\n')", streaming=True),
        "unfinished",
        "“\ufffd\\x1b”, was not one of its choices",
    ),
}


@pytest.mark.parametrize(("bot", "status", "cause"), BROKEN_SOLVERS.values(), ids=BROKEN_SOLVERS)
def test_a_broken_solver_pays_and_nobody_else_does(bot, status, cause):
    seconds = 0.2 if status == "timeout" else 1  # Only the others need time to do anything.
    results = play([Entrant("sparse")], [bot, FLOOD], move_timeout=seconds)
    broken, sound = results.games
    assert (broken.status, broken.steps, sound.status) == (status, 15**3, "solved")
    assert cause in broken.cause
    assert sum(len(text) for _, text in broken.log) <= 4096
    assert [it.name for it in results.solvers] == ["flood", "bot"]
    if status != "unfinished":
        assert results.architects[0].score == sound.architect_score


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("raise SystemExit('no luck')", "status 1"),
        ("time.sleep(99)", "no maze within 2 s"),
        ("while 1: print('0' * 999)", "printed more than"),
        ("os.write(1, b'\\xff')", "Line 1: expected the size"),
        ("print(2, '0 0', '1 1', '00', '00', sep='\\n')", "size 2, and 15 was asked for"),
        ("print(15, '0 0', '1 1', '1' * 210, '1' * 210, sep='\\n')", "no path"),
    ],
)
def test_a_broken_architect_scores_nothing_and_costs_no_solver(code, cause):
    results = play([python(code), FIELD], [FLOOD], move_timeout=1)
    assert results.games[0].status == "invalid-maze"
    assert cause in results.games[0].cause
    assert [(it.name, it.score, it.failed) for it in results.architects] == [
        ("field", 1, 0),
        ("bot", 0, 1),
    ]
    assert (results.solvers[0].score, results.solvers[0].games) == (1, 1)


def test_a_slow_game_is_stopped():
    slow = python(
        "for _ in zip(*[sys.stdin] * 7): time.sleep(0.05); print('x', flush=True)", streaming=True
    )
    [game] = play([FIELD], [slow], game_timeout=0.5).games
    assert game.status == "timeout"
    assert game.cause.startswith("The game took more than 0.5 s. Its answer to move 1, “x”")


def test_a_megabyte_of_log_before_each_move_blocks_nothing():
    noisy = python(
        "for view in zip(*[sys.stdin] * 7):\n"
        " print('x' * 2**20, 'at', view[5], end='', file=sys.stderr, flush=True)\n"
        " row, column = view[5].split(); print(row, int(column) + 1, flush=True)",
        streaming=True,
    )
    [game] = play([FIELD], [noisy]).games
    assert game.status == "solved"
    assert game.log[-1][1].endswith(" 5\n")


@pytest.mark.parametrize("escapes", [False, True])
def test_no_child_is_left(escapes, tmp_path):
    parent = python(
        "import subprocess\n"
        f"child = subprocess.Popen(['sleep', '99'], start_new_session={escapes})\n"
        "print(child.pid, file=open('children', 'a'))\n"
        "row, column = sys.stdin.read().split('\\n')[5].split(); print(row, int(column) + 1)",
        folder=str(tmp_path),
    )
    assert play([FIELD], [parent]).games[0].status == "solved"
    children = [int(pid) for pid in (tmp_path / "children").read_text().split()]
    living = [it for it in psutil.process_iter(["status"]) if it.info["status"] != "zombie"]
    assert len(children) == 6
    assert not [it for it in living if it.pid in children]


def test_any_executor_gives_the_same_games_and_a_new_entrant_changes_none():
    solvers = [FLOOD, Entrant("random")]
    contest = Contest([Entrant("bushy"), Entrant("sparse")], solvers, sizes=[15, 16], rounds=2)
    alone = run(contest)
    with ThreadPoolExecutor(3) as threads:
        assert run(contest, executor=threads).games == alone.games
    fewer = run(Contest([Entrant("sparse")], solvers[1:], sizes=[16], rounds=2))
    assert {game[1:] for game in fewer.games} < {game[1:] for game in alone.games}
    assert len({game.seed for game in alone.games}) == 8
