"""The workbench's functions in the library, and standings that are never silently wrong."""

import copy
import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from types import ModuleType

import pytest

from clew import InputError, arena, maze
from clew.arena import programs, records
from clew.arena.host.results_file import locked
from tests.arena.files import results_file

SMALL = {"sizes": [15], "rounds": 2}
REMEMBERS = """
visits = {}
def move(view):
    visits[view.position] = visits.get(view.position, 0) + 1
    view.mark(view.position, visits[view.position])
    return min(view.choices, key=lambda cell: visits.get(cell, 0))
"""


def defined(code, monkeypatch):
    """As a notebook or an imported file would have it."""
    monkeypatch.setitem(sys.modules, "mine", module := ModuleType("mine"))
    exec(code, vars(module))
    return module


def test_functions_play_as_their_files_do_and_begin_each_game_afresh(clew, tmp_path, monkeypatch):
    code = REMEMBERS + programs.example("architect")
    (tmp_path / "mine.py").write_text(code)
    options = "--architect", "mine.py", "--solver", "mine.py", "--sizes", 15, "--rounds", 2
    clew("arena", *options, "--jobs", 1, "-o", "files.jsonl")
    expected = records.read((tmp_path / "files.jsonl").read_bytes()).games
    mine = defined(code, monkeypatch)
    contest = arena.Contest(
        [arena.Entrant("mine", mine.build)], [arena.Entrant("mine", mine.move)], **SMALL
    )
    with ProcessPoolExecutor(1) as pool:
        assert arena.run(contest, executor=pool).games == expected
    for _ in range(2):
        assert arena.run(contest, file=tmp_path / "functions.jsonl").games == expected
    built = maze.build(15, expected[0].seed, architect=mine.build)
    assert maze.solve(built, solver=mine.move).moves == expected[0].game().moves


def test_a_function_may_copy_its_view_and_change_it():
    def move(view):
        mine = copy.deepcopy(view)
        assert mine == view
        mine.choices = mine.best = [view.end]
        return vars(mine)["best"][0]

    beside = maze.build(5, 1, architect=lambda size, seed: ((0, 0), (0, 1), []))
    assert maze.solve(beside, solver=move).steps == 1


def test_a_functions_faults():
    with pytest.raises(InputError, match="build must return start, end, walls"):
        maze.build(5, 1, architect=lambda size, seed: None)
    with pytest.raises(maze.InvalidMaze):
        maze.build(5, 1, architect=lambda size, seed: ((0, 0), (0, 0), []))
    with pytest.raises(ZeroDivisionError):
        maze.solve(maze.build(5, 1), solver=lambda view: 1 / 0)
    contest = arena.Contest("ariadne", [arena.Entrant("a", lambda view: 1 / 0)], **SMALL)
    game = arena.run(contest).games[0]
    assert (game.status, "ZeroDivisionError" in game.cause) == ("crashed", True)


def test_playing_again_builds_new_mazes_for_a_new_seed_or_a_changed_architect(tmp_path):
    def architect(name):
        return arena.Entrant("a", [sys.executable, "-m", "clew", "bot", "architect", name])

    file = tmp_path / "results.jsonl"
    for builder, seed in [("buildfun", 1), ("buildfun", 2), ("uniform", 2)]:
        contest = arena.Contest(architect(builder), "flood", sizes=15, rounds=1, seed=seed)
        [game] = arena.run(contest, file=file, again="flood").games
        assert game.game().maze == maze.build(15, game.seed, architect=builder)


def test_a_second_run_on_one_file_is_refused(clew, tmp_path):
    options = "arena", "--architect", "ariadne", "--solver", "flood", "--sizes", 15, "--jobs", 1
    with locked(tmp_path / "r.jsonl"):
        assert "Another contest is writing" in clew(*options, "-o", "r.jsonl", status=2).err
    assert not (tmp_path / "r.jsonl").exists()
    clew(*options, "-o", "r.jsonl")
    assert [it.name for it in tmp_path.iterdir()] == ["r.jsonl"]


def test_files_in_a_folder_may_help_each_other_and_hide_no_module(clew, tmp_path):
    files = {
        "random": "raise ValueError\ndef move(view): pass",
        "helpers": "SEED = 1",
        "function": f"import random, helpers\nrandom.seed(helpers.SEED)\n{REMEMBERS}",
        "program": "import random, helpers\nrandom.seed(input())\n"
        "print('15\\n0 0\\n0 1', '0' * 210, '0' * 210, sep='\\n')",
        "broken": "x = input()\nif x\n    pass",
        "old": "x = raw_input()\nprint x",
    }
    for name, code in files.items():
        (tmp_path / f"{name}.py").write_text(code)
    done = clew("arena", ".", "--no-sandbox", "--sizes", 15, "--rounds", 1, "--jobs", 1, "--json")
    games = {(it["architect"], it["solver"]): it["status"] for it in json.loads(done.out)["games"]}
    assert games == {("program", "function"): "solved", ("program", "random"): "crashed"}
    assert "broken.py is left out. Line 2 has a syntax error" in done.err
    assert "old.py is left out. Line 1 is in Python 2" in done.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"steps"', '"Steps"', "Line 2 .*“Steps” is not one of its keys"),
        ('"solver": "flood"', '"solver": "Flo"', "Line 2 .*its “solver” cannot be “.Flo.”"),
        ('"status": "solved", ', "", "Line 2 .*lacks “status”"),
        ('"round": 1,', '"round": 1', "Line 2 .*stops being JSON at character"),
        ('"rounds": 2', '"rounds": 0', "first line.*Rounds must be"),
        ('"seed": 1,', '"seed": 1', "first line.*stops being JSON"),
        ('"name": "flood"', '"nom": "flood"', "first line.*in solver 1, “nom” is not"),
    ],
)
def test_an_edit_by_hand_is_named(old, new, cause):
    text = results_file(arena.run(arena.Contest("ariadne", "flood", **SMALL))).decode()
    with pytest.raises(InputError, match=cause):
        records.read(text.replace(old, new, 1).encode())


def test_a_contest_files_entry_is_named(clew, tmp_path):
    (tmp_path / "c.toml").write_text('[[entry]]\nname = "ann"\nsolver = "a \'b"')
    assert "In entry 1, “ann”: The command" in clew("arena", "c.toml", status=2).err


def test_a_function_is_copied_when_packages_lie_outside_site_packages(monkeypatch):
    monkeypatch.setattr("clew.host.copy_pickler.INSTALLED", ("/nowhere",))
    game = maze.solve(maze.build(4, 1), solver=lambda view: view.choices[0])
    assert game.steps > 0


@pytest.mark.parametrize(
    ("role", "function", "question", "answer"),
    [
        ("architect", "def build(size, seed): return sys, builtins, []", "2 1", "2 0 1 1 1 00 00"),
        ("solver", "def move(view): return sys", "2\n0 0\n1 1\n1?\n0?\n0 0\n0 1", "0 1"),
    ],
)
def test_a_downloaded_bot_keeps_variables_named_after_modules(role, function, question, answer):
    program = f"sys, builtins = (0, 1), (1, 1)\n{function}\n{programs.harness(role)}"
    command = [sys.executable, "-c", program]
    output = subprocess.check_output(command, input=f"{question}\n", text=True)
    assert output.split() == answer.split()
