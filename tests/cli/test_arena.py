import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from clew.maze import build, read
from clew.maze.bots import ARCHITECTS, SOLVERS
from tests.maze.samples import EXAMPLE

SMALL = ["--sizes", "20", "--rounds", "2"]
VIEW = "5\n4 2\n0 2\n????????????????11??\n????????????????001?\n4 1\n4 2,4 0"


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("It never happened.")


def test_built_in_bots_as_programs(clew):
    listed = clew("bot", "list").out
    assert [line.split()[1] for line in listed.splitlines()] == [*ARCHITECTS, *SOLVERS]
    assert read(clew("bot", "architect", "bushy", stdin="15 4\n").out) == build(
        15, 4, architect="bushy"
    )
    assert read(clew("bot", "architect", "bushy", stdin="15").out).size == 15
    assert clew("bot", "solver", "flood", stdin=f"{VIEW}\r\n\r\n{VIEW}").out == "4 0\n4 0\n"
    assert "Line 6" in clew("bot", "solver", "flood", stdin=EXAMPLE, status=2).err


def test_one_worker_and_four_play_the_same_games(clew):
    one, four = (json.loads(clew("arena", *SMALL, "--jobs", jobs, "--json").out) for jobs in (1, 4))
    assert one == four
    assert len(one["games"]) == 2 * 6 * 6
    assert (one["architects"][0]["name"], one["solvers"][0]["name"]) == ("ariadne", "theseus")


def test_new_bots_play_from_a_contest_file_and_can_be_replayed(clew, tmp_path):
    (tmp_path / "entries" / "mine").mkdir(parents=True)
    for role in ("architect", "solver"):
        (tmp_path / "entries" / "mine" / f"{role}.py").write_text(clew("bot", "new", role).out)
    (tmp_path / "entries" / "contest.toml").write_text(f"""
        sizes = [15]
        rounds = 5
        solvers = ["flood"]
        [[entry]]
        name = "[red]mine\\u001b"
        author = "me"
        folder = "mine"
        architect = "{sys.executable} architect.py"
        solver = "{sys.executable} solver.py"
    """)
    done = clew("arena", "entries/contest.toml", "--rounds", 1, "-o", "r.jsonl")
    assert "1. [red]mine\\x1b, by me" in done.out
    assert done.err == ""
    game = json.loads(clew("replay", "r.jsonl", 2, "--json", "-o", "game.svg").out)
    assert (game["status"], game["steps"]) == ("solved", len(game["moves"]))
    assert "Solved in" in clew("replay", "r.jsonl", 1).out
    assert "from 1 to 2" in clew("replay", "r.jsonl", 3, status=2).err


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.usefixtures("restored_signals")
def test_a_stopped_tournament_leaves_no_process_and_resumes(clew, tmp_path, blow):
    # A job in the background ignores SIGINT, and so would its children, unless it sets a handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    (tmp_path / "bot.sh").write_text("[ -e hold ] && echo $$ > pid && exec sleep 99; exit 3")
    (tmp_path / "hold").touch()
    arguments = [
        "arena",
        *SMALL,
        "--architect",
        "loops",
        "--solver",
        "flood",
        "--solver",
        "b=sh bot.sh",
    ]
    arguments += ["--move-timeout", "50", "--jobs", "2"]
    command = [sys.executable, "-m", "clew", *arguments, "-o", "r.jsonl"]
    file = tmp_path / "r.jsonl"
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True
    ) as first:
        until(lambda: (tmp_path / "pid").exists() and file.read_text().count("\n") > 1)
        family = psutil.Process(first.pid).children(recursive=True)
        (os.killpg if blow == signal.SIGINT else os.kill)(first.pid, blow)
        assert b"Traceback" not in first.stderr.read()

    def living():
        return {it.pid for it in psutil.process_iter(["status"]) if it.info["status"] != "zombie"}

    until(lambda: not living() & {it.pid for it in family})
    (tmp_path / "hold").unlink()
    resumed = clew(*arguments, "-o", "r.jsonl")
    assert "b: crashed in game 2 and 1 more. Move 1: It exited with status 3." in resumed.err
    assert resumed.out == clew(*arguments, "-o", "whole.jsonl").out
    assert file.read_bytes() == (tmp_path / "whole.jsonl").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "contest", "cause"),
    [
        (["--sizes", "15,51"], "", "from 15 to 50"),
        (["--solver", "nobody"], "", "flood"),
        (["--solver", "a='b"], "", "No closing quotation"),
        (["--solver", "flood", "--solver", "flood=true"], "", "Two solvers"),
        (["-o", "."], "", "Cannot read"),
        (["--solver", "python3 bot.py"], "", "NAME=COMMAND"),
        (["--move-timeout", "nan"], "", "seconds"),
        (["--rounds", "10000"], "", "200,000 games"),
        (["c.toml"], "round = 3", "“round” is not one of"),
        (["c.toml"], "rounds = true", "not an integer"),
        (["c.toml"], "[[entry]]\nname = 'a'", "Entry 1 needs"),
        (["c.toml"], "rounds = ", "c.toml: Invalid value"),
    ],
)
def test_bad_input(clew, tmp_path, arguments, contest, cause):
    (tmp_path / "c.toml").write_text(contest)
    assert cause in clew("arena", *arguments, status=2).err
