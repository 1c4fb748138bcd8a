"""Whose processes are ended, and what the workers pass on."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from clew.arena import Contest, Entrant, run
from clew.errors import InputError
from clew.host.running import strays
from clew.host.running.cores import JOBS, Pool
from clew.host.running.programs import Runner

FIELD = Entrant("field", ["sh", "field_architect.sh"], folder=str(Path(__file__).parent / "bots"))
EASTWARD = "for _ in 1 2 3 4 5 6; do read -r row column; done; echo $row $((column + 1))"


def test_threads_end_neither_each_others_bots_nor_the_callers_children():
    contest = Contest([FIELD], [Entrant("east", ["sh", "-c", EASTWARD])], sizes=[15], rounds=8)
    children = []

    def start_children(_):
        children.append((subprocess.Popen(["sleep", "99"]), subprocess.Popen(["false"])))

    with ThreadPoolExecutor(3) as threads:
        games = run(contest, executor=threads, progress=start_children).games
    statuses = [(sleeper.poll(), quitter.wait()) for sleeper, quitter in children]
    for sleeper, _ in children:
        with sleeper:
            sleeper.kill()
    assert [it.status for it in games] == ["solved"] * 8
    assert statuses == [(None, 1)] * 8


@pytest.mark.skipif(not shutil.which("setsid"), reason="It needs the program setsid.")
@pytest.mark.parametrize("case", ["short game", "long game in which ids are reused"])
def test_a_stray_is_ended(case, monkeypatch):
    if case != "short game":
        monkeypatch.setattr(strays, "RECENT", 0)
        answers, pids = (
            iter([range(psutil.Process().pid, psutil.Process().pid + 10**5)]),
            psutil.pids,
        )
        monkeypatch.setattr(psutil, "pids", lambda: next(answers, None) or pids())
    script = "setsid sh -c 'echo $$; exec sleep 99' & wait"
    with Runner(["sh", "-c", script], None, 99) as program:
        stray = psutil.Process(int(program.ask("", 9)))
    psutil.wait_procs([stray], 0.05)
    assert not stray.is_running() or stray.status() == "zombie"


def test_a_worker_passes_on_an_error_and_goes_on():
    with Pool(1) as pool:
        with pytest.raises(InputError, match="from 1 to 256"):
            pool.submit(JOBS.read, "0").result()
        assert pool.submit(JOBS.read, "3").result() == 3


def test_a_character_that_arrives_in_two_pieces_is_logged_whole():
    script = r"printf '\303' >&2; sleep 0.1; printf '\251' >&2"
    with Runner(["sh", "-c", script], None, 100) as program:
        program.run("", 5)
    assert str(program.log) == "é"
