import json
import subprocess
import sys
from functools import partial
from itertools import islice

import psutil
import pytest

from clew import queens
from clew.golf.judge import example
from clew.host.golf import judged
from tests.cli.test_arena import until
from tests.golf.entries import FUNCTION, RIGHT, WRONG
from tests.golf.test_knot_judge import finding


def verdict(clew, challenge, code, *options, status=0):
    return json.loads(
        clew("golf", challenge, "-", "--json", *options, stdin=code, status=status).out
    )


@pytest.mark.parametrize("challenge", ["queens", "knot"])
def test_our_entries_pass(clew, challenge):
    code = clew("golf", "example", challenge).stdout
    found = verdict(clew, challenge, code)
    assert (found["passed"], found["bytes"]) == (True, len(code))


@pytest.mark.parametrize("explained", [False, True])
def test_our_entries_are_right_beyond_the_judges_cases(explained):
    def output(challenge, text):
        code = example(challenge, explained=explained)
        call = f"\nprint(f(*{list(map(int, text.split()))}))" * (
            challenge == "queens" and not explained
        )
        return subprocess.check_output([sys.executable, "-c", code + call], input=text.encode())

    for n, x in ((12, 9), (13, 2)):
        assert float(output("queens", f"{n} {x}")) == pytest.approx(
            float(queens.coverage(n, x).percent), abs=0.01
        )
    degree = 3 if explained else 6
    assert finding(output("knot", str(degree)), degree).flaw == ""


@pytest.mark.parametrize("code", RIGHT.values(), ids=RIGHT)
def test_right_entries(tmp_path, code):
    (entry := tmp_path / "entry.py").write_text(code)
    assert [case.status for case in islice(judged("queens", entry, 1), 7)] == ["passed"] * 7


@pytest.mark.parametrize(("code", "status", "cause"), WRONG.values(), ids=WRONG)
def test_wrong_entries(clew, monkeypatch, code, status, cause):
    monkeypatch.setattr("clew.cli.golf.judged", partial(judged, seconds=2))
    first, *rest = verdict(clew, "queens", code, status=1)["cases"]
    assert (first["status"], len(rest)) == (
        status,
        {"timeout": 0, "crashed": 2, "wrong": 48}[status],
    )
    assert cause in first["reason"] + first["log"]


def test_indexing_from_0_and_bytes_as_they_are(clew):
    code = f"\ufeff{FUNCTION}lambda n, x: f(n + 1, x + 1)  # é\n".replace("\n", "\r\n").encode()
    assert verdict(clew, "queens", code, "--index", 0)["bytes"] == len(code)


def test_a_table_of_the_examples_fails_in_any_language(clew, tmp_path):
    (tmp_path / "table.sh").write_text('read n x; [ "$n $x" = "8 4" ] && echo 43.28 || echo 100')
    said = clew("golf", "queens", "table.sh", "--run", "sh", status=1).out
    assert "8 1: expected 12.32, got 100." in said
    assert "8 4:" not in said
    assert (
        "no program called" in clew("golf", "queens", "table.sh", "--run", "no-such", status=2).err
    )


def test_the_size_limit(clew):
    assert verdict(clew, "knot", "#" * 131_072, status=1)["bytes"] == 131_072
    assert "128 KB" in clew("golf", "knot", "-", stdin="#" * 131_073, status=2).err


def test_a_judge_that_is_told_to_stop_ends_the_entry(tmp_path):
    (tmp_path / "entry.py").write_text("while 1:0")
    with psutil.Popen(
        [sys.executable, "-m", "clew", "golf", "queens", tmp_path / "entry.py"]
    ) as judge:
        until(judge.children)
        [entry] = judge.children()
        until(lambda: entry.cpu_times().user > 0.1)
        judge.terminate()
    assert not entry.is_running()
