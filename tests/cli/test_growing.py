"""Contests that grow, and the ways to enter them."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clew.arena import Contest, Entrant, programs, run
from clew.arena.host.fingerprints import hashes_of
from clew.arena.host.results_file import read_history
from tests.arena.test_workbench import solution

TESTS = Path(__file__).parents[1]
ONE = ["--sizes", "15", "--rounds", "1", "--jobs", "1"]


def some(*choices):
    return st.lists(st.sampled_from(choices), min_size=1, unique=True)


CONTESTS = st.builds(
    Contest,
    some(Entrant("loops"), Entrant("sparse")),
    some(Entrant("flood"), Entrant("tremaux"), Entrant("solvefun")),
    some(15, 16),
    st.integers(1, 2),
)


@settings(max_examples=12)
@given(st.lists(CONTESTS, min_size=2, max_size=3))
def test_any_change_plays_only_what_is_missing_and_loses_nothing(tmp_path_factory, contests):
    file, seen = tmp_path_factory.mktemp("grown") / "results.jsonl", set()
    for contest in contests:
        played, fresh = [], run(contest)
        assert run(contest, file=file, progress=played.append) == fresh
        assert len(played) == len({game[1:] for game in fresh.games} - seen)
        seen |= {game[1:] for game in fresh.games}
        kept = read_history(str(file))
        assert ({game[1:] for game in kept.games}, kept.results) == (seen, fresh)


def test_a_file_of_version_1_grows(clew, tmp_path):
    for name in ("contest-1.toml", "results-1.jsonl"):
        shutil.copy(TESTS / "compatibility" / "samples" / name, tmp_path)
    before = read_history(str(tmp_path / "results-1.jsonl")).games
    done = clew("arena", "contest-1.toml", "--solver", "wall", "-o", "results-1.jsonl", "--jobs", 1)
    assert "Games played now: 2. Taken from results-1.jsonl: 8." in done.err
    after = read_history(str(tmp_path / "results-1.jsonl")).games
    assert [it[1:] for it in after if it.solver != "wall"] == [it[1:] for it in before]


def test_a_folder_enters_its_files_and_one_can_play_again_or_withdraw(clew, tmp_path):
    (folder := tmp_path / "class").mkdir()
    field = (
        "n = int(input().split()[0]); print(n, '0 0', '0 3', *['0' * n * (n - 1)] * 2, sep='\\n')"
    )
    for name, code in {
        "field": field,
        "random": "import random\ndef move(view): return random.nothing",
        "Zoë B": solution("head"),
        "whole": programs.program("solver", solution("head")),
        "kit": (TESTS / "arena" / "bots" / "kit_solver.py").read_text(),
        "notes": "x = 1",
    }.items():
        (folder / f"{name}.py").write_text(code, encoding="utf-8-sig", newline="\r\n")

    def statuses(*more):
        done = clew("arena", "class", "--no-sandbox", *ONE, "-o", "r.jsonl", "--json", *more)
        return {it["solver"]: it["status"] for it in json.loads(done.out)["games"]}, done.err

    found, said = statuses()
    assert found == dict.fromkeys(["Zoë B", "kit", "whole"], "solved") | {"random": "crashed"}
    assert "notes.py is left out" in said
    assert "module 'random' has no attribute 'nothing'" in said
    (folder / "random.py").write_text(solution("head"))
    (folder / "kit.py").unlink()
    found, said = statuses("--again", "random")
    assert found == dict.fromkeys(["Zoë B", "random", "whole"], "solved")
    assert "Games played now: 1." in said
    assert "field against kit" in clew("replay", "r.jsonl", 4).out

    before = (tmp_path / "r.jsonl").read_bytes()
    for more, cause in [
        (["--solver", "kit=true"], "“kit” played its games by another command"),
        (["--again", "nobody"], "“nobody” cannot play again"),
        (["--again", "whole.py"], "Give its name, with no .py."),
        (["--move-timeout", "4"], "played with --move-timeout 3."),
        (["--solver", "lost.py"], "lost.py: No such file"),
    ]:
        assert (
            cause
            in clew("arena", "class", "--no-sandbox", *ONE, "-o", "r.jsonl", *more, status=2).err
        )
    assert (tmp_path / "r.jsonl").read_bytes() == before
    (folder / "field.py").write_text("def build(size, seed): pass\n\nif 1 2")
    _, said = statuses("--again", "field")
    assert "this contest does not replay: 1." in said
    assert "line 3" in said


def test_a_build_runs_once_and_only_when_there_is_a_game_for_it(clew, tmp_path):
    (tmp_path / "mine.py").write_text(solution("head") + solution("few-walls"))
    (tmp_path / "c.toml").write_text("""
        [[entry]]
        name = "mine"
        url = "https://example.com/a/1"
        language = "Python"
        build = "sh build.sh"
        architect = "mine.py"
        solver = "mine.py"
    """)
    (tmp_path / "build.sh").write_text("echo no compiler >&2; exit 1")
    assert "| no compiler" in clew("arena", "c.toml", *ONE, "-o", "r.jsonl", status=2).err
    assert not (tmp_path / "r.jsonl").exists()
    (tmp_path / "build.sh").write_text("echo built >> builds")
    for _ in range(2):
        clew("arena", "c.toml", *ONE, "-o", "r.jsonl")
    assert (tmp_path / "builds").read_text() == "built\n"
    [entrant] = read_history(str(tmp_path / "r.jsonl")).contest.solvers
    assert (entrant.url, entrant.language) == ("https://example.com/a/1", "Python")


def test_a_file_may_be_larger_than_a_page_can_open(tmp_path, monkeypatch):
    monkeypatch.setattr("clew.arena.records.LARGEST_FILE", 1000)
    for rounds in (5, 6):
        contest = Contest([Entrant("loops")], [Entrant("flood")], [15], rounds)
        assert len(run(contest, file=tmp_path / "r.jsonl").games) == rounds
    assert (tmp_path / "r.jsonl").stat().st_size > 1000


ENTRY = "[[entry]]\nname = 'a'\n"


@pytest.mark.parametrize(
    ("contest", "cause"),
    [
        ("\n" + "a." * 30_000 + "a = 1", "Line 2 has a key of more than 32 parts"),
        ("x = {" + "'a' . \"b\"." * 9_000 + "a = 1}", "more than 32 parts"),
        ("sizes = " + "[" * 9_000, "nested far too deep"),
        (f"{ENTRY}solver = '{'x' * 900_000}'", "A command may have 131,072 characters"),
        (f"{ENTRY}solver = 'x'\nauthor = '{'x' * 101}'", "The author of “a” may have 100"),
        (f"{ENTRY}solver = 'x'\nurl = 'javascript:1'", "must begin with https://"),
        (f"{ENTRY}solver =\xa0'x'", "the no-break space on line 3"),
    ],
    ids=range(7),
)
def test_a_refusal_is_one_short_line(clew, tmp_path, contest, cause):
    (tmp_path / "c.toml").write_text(contest)
    said = clew("arena", "c.toml", status=2).err
    assert cause in said
    assert len(said) < 150


def test_modules_with_one_name_in_two_folders_are_both_hashed(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "main.py").write_text("import util")
        (tmp_path / folder / "util.py").write_text("")
    bot = Entrant("x", ["python3", "a/main.py"], folder=tmp_path, build=["python3", "./b/main.py"])
    assert sorted(hashes_of(bot)) == ["a/main.py", "a/util.py", "b/main.py", "b/util.py"]
