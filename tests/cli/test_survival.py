"""A contest as a real process, struck in mid-game."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from clew.arena import records
from clew.host.running import signals

BOTS = Path(__file__).parents[1] / "arena" / "bots"
# One child has left the process group, and the bot itself has dropped its environment.
STUBBORN = f"""
'{sys.executable}' -S -c '
import os, time
os.setsid(); print(os.getpid(), flush=True); time.sleep(99)' > stray &
exec env -i sh -c 'echo $$ > bot; exec sleep 99'
"""
WAITING = """
echo $$ > bot
until [ -e go ]; do sleep 0.01; done
while read -r _; do
  for _ in 2 3 4 5 6; do read -r row column; done; read -r _; echo $row $((column + 1))
done
"""


def until(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("It never happened.")


def process_in(file):
    return psutil.Process(int(until(lambda: file.exists() and file.read_text())))


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == "zombie"
    return True


@pytest.fixture
def contest(tmp_path, restored_signals):
    """Starts a contest between a script and an open field, in a process group of its own."""
    for number in signals.STOPS:  # One that we were told to ignore would be ignored there too.
        signal.signal(number, signal.default_int_handler)

    def start(script, *options):
        (tmp_path / "bot.sh").write_text(script)
        command = [sys.executable, "-m", "clew", "arena", "--sizes", "15", "--rounds", "1"]
        command += ["--architect", f"field=sh '{BOTS}/field_architect.sh'", "--jobs", "1"]
        command += ["--streaming-solver", "bot=sh bot.sh", "-o", "r.jsonl", *options]
        return subprocess.Popen(
            command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True
        )

    return start


def games_in(folder):
    return records.read((folder / "r.jsonl").read_bytes()).games


@pytest.mark.parametrize("blow", [signal.SIGTERM, signal.SIGHUP, None], ids=str)
def test_a_signal_or_a_killed_worker_gives_one_line_and_leaves_nothing(contest, tmp_path, blow):
    with contest(STUBBORN, "--move-timeout", "50") as running:
        bot, stray = process_in(tmp_path / "bot"), process_in(tmp_path / "stray")
        worker = bot.parent()
        if blow:
            os.killpg(running.pid, blow)
        else:
            worker.kill()
        said = running.stderr.read().strip()
    if blow:
        assert (running.returncode, said) == (130, "clew: Stopped.")
    else:
        assert (running.returncode, said.count("\n")) == (2, 0)
        assert said.startswith("clew: A worker was killed") and "resumes" in said
    until(lambda: all(map(has_ended, [bot, stray, worker])))
    assert not games_in(tmp_path)


def test_a_suspended_contest_charges_no_bot(contest, tmp_path):
    with contest(WAITING, "--start-timeout", "1", "--game-timeout", "1") as running:
        process_in(tmp_path / "bot")
        os.killpg(running.pid, signal.SIGSTOP)  # A group with no terminal ignores SIGTSTP.
        time.sleep(1.1)
        os.killpg(running.pid, signal.SIGCONT)
        (tmp_path / "go").touch()
        assert running.stderr.read() == ""
    assert [(it.status, it.steps) for it in games_in(tmp_path)] == [("solved", 6)]


def test_a_second_request_to_stop_does_not_cut_the_tidying_short(restored_signals):
    for number in signals.STOPS:
        signal.signal(number, signal.SIG_DFL)
    signals.stop_as_at_ctrl_c()
    heeded = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        try:
            signal.raise_signal(number)
        except KeyboardInterrupt:
            heeded.append(number)
    assert heeded == [signal.SIGTERM]
