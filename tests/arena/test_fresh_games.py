"""Every game starts from the same state, and a results file notices a change of code."""

import os
import random
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module

import pytest

from clew import InputError, arena, maze
from tests.maze.samples import write_view

HELPER = """
import bot

visits, steps = {}, 0

def least_visited(view, visits):
    visits[view.position] = visits.get(view.position, 0) + 1
    return min(view.choices, key=lambda cell: visits.get(cell, 0))

def move(view):
    global steps
    steps += 1
    return least_visited(view, visits)
"""
BOT = """
import dataclasses, enum, functools
import helper
from helper import least_visited, move as imported

visits = {}

class Stop(Exception):
    pass

class Mood(enum.Enum):
    KEEN = {"north", "south", "east", "west"}

def with_global(view):
    return least_visited(view, visits)

def with_default(view, visits={}):
    return least_visited(view, visits)

def make():
    visits = {}
    return lambda view: least_visited(view, visits)

@dataclasses.dataclass
class Walker:
    visits: dict = dataclasses.field(default_factory=dict)
    mood: Mood = Mood.KEEN

    def __call__(self, view):
        if "north" not in self.mood.value or view.position in {"a", "b", "c"}:
            raise Stop
        return least_visited(view, self.visits)

    @functools.cached_property
    def memory(self):
        return {}

    def with_property(self, view):
        return least_visited(view, self.memory)

    @classmethod
    def with_class_attribute(cls, view):
        if not hasattr(cls, "shared"):
            cls.shared = {}
        return least_visited(view, cls.shared)

@functools.cache
def memory():
    return {}

def with_attribute(view):
    return least_visited(view, vars(with_attribute).setdefault("visits", {}))

def with_module(view):
    before, cell = helper.steps, helper.move(view)
    assert helper.steps == before + 1
    return cell

def stopping(view):
    raise Stop
"""
CALLABLES = [
    "with_global",
    "functools.partial(with_global)",
    "functools.partial(least_visited, visits={})",
    "with_default",
    "make()",
    "Walker()",
    "Walker().with_property",
    "Walker.with_class_attribute",
    "lambda view: least_visited(view, memory())",
    "with_attribute",
    "with_module",
    "lambda view: imported(view)",
]
MAZE = maze.build(15, 1)
CONTEST = partial(arena.Contest, "buildfun", sizes=15, rounds=3)


@pytest.fixture
def bot(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "helper.py").write_text(HELPER)
    monkeypatch.syspath_prepend(tmp_path)
    yield import_module("bot")
    del sys.modules["bot"], sys.modules["helper"]


@pytest.mark.parametrize("expression", CALLABLES)
def test_any_callable_starts_each_game_afresh(bot, expression):
    move = eval(expression, vars(bot))
    with ThreadPoolExecutor(2) as pool:
        results = arena.run(CONTEST([arena.Entrant("mine", move)]), executor=pool)
    for result in results.games:
        expected, visits = maze.Game(result.game().maze), {}
        while not expected.over:
            expected.step(bot.least_visited(expected.view, visits))
        assert result.game().moves == expected.moves
        assert maze.solve(expected.maze, solver=move).moves == expected.moves


def test_an_error_keeps_its_class_and_its_line(bot):
    with pytest.raises(bot.Stop) as raised:
        maze.solve(MAZE, solver=bot.stopping)
    assert traceback.extract_tb(raised.tb)[-1].line == "raise Stop"


def test_a_function_imported_from_random_follows_its_seed():
    choice = random.choice

    def build(size, seed):
        random.seed(seed)
        return (0, 0), (1, choice(range(size))), []

    for seed in range(1, 4):
        assert maze.build(50, seed, architect=build).end == build(50, seed)[1]


def test_what_cannot_be_copied_is_named():
    cells = (it for it in MAZE.shortest_path())
    with pytest.raises(InputError, match=r"cannot be copied for each game.*generator"):
        maze.solve(MAZE, solver=lambda view: next(cells))


def test_a_view_that_is_kept_shows_the_walls_of_its_own_step():
    small, views = maze.build(5, 1), []
    path = small.shortest_path()

    def move(view):
        views.append(view)
        if path[len(views)] == view.end:
            raise StopIteration(views)
        return path[len(views)]

    with pytest.raises(StopIteration) as stopped:
        maze.solve(small, solver=move)
    game = maze.Game(small)
    for view, cell in zip(stopped.value.value, path[1:], strict=True):
        horizontal, vertical = write_view(game.view).split("\n")[3:5]
        assert (view.horizontal, view.vertical) == (horizontal, vertical)
        below = [view.wall((r, c), (r + 1, c)) for r in range(4) for c in range(5)]
        assert below == [{"0": False, "1": True, "?": None}[it] for it in horizontal]
        game.step(cell)


def test_another_function_of_the_same_name_is_noticed(tmp_path):
    def run(code, **options):
        exec(code, names := {})
        contest = CONTEST([arena.Entrant("mine", names["move"])], rounds=1)
        return arena.run(contest, file=tmp_path / "results.jsonl", **options)

    code = "PICK = 0\ndef move(view): return [view.end, *view.choices][PICK + 1] + view.fail"
    first, played = run(code), []
    assert run(f"# Moved down.\n{code}", progress=played.append).games == first.games
    assert not played
    for changed in (code.replace("= 0", "= -1"), code.replace("+ 1", "- 1")):
        with pytest.raises(
            InputError, match="“mine” played its games with another version of move"
        ):
            run(changed)
    run(changed, again="mine", progress=played.append)
    assert played == [1]


def test_a_function_has_the_same_hash_in_every_process(bot, tmp_path):
    code = (
        "from bot import *; from clew.host.snapshots import Snapshot; import random;"
        "dice = random.Random();"
        f"print(*(Snapshot(it).digest() for it in [{', '.join(CALLABLES)}, lambda view: dice]))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}
        ).split()
        for seed in "12"
    )
    assert first == second
    assert len(set(first)) == len(CALLABLES) + 1


@pytest.mark.parametrize("changed", ["ann.py", "helper.py"])
def test_a_changed_file_is_noticed(clew, tmp_path, changed):
    (tmp_path / "ann.py").write_text("import helper\ndef move(view): raise ValueError\n")
    (tmp_path / "helper.py").touch()
    command = "arena --architect loops --solver ann.py --sizes 15 --rounds 1 --jobs 1 -o r.jsonl"
    clew(*command.split())
    (tmp_path / "unrelated.py").touch()
    assert "Games played now: 0." in clew(*command.split()).err
    before = (tmp_path / "r.jsonl").read_bytes()
    with (tmp_path / changed).open("a") as file:
        file.write("x = 1\n")
    assert f"with another version of {changed}" in clew(*command.split(), status=2).err
    assert (tmp_path / "r.jsonl").read_bytes() == before
    clew(*command.split(), "--again", "ann")
    assert "Games played now: 0." in clew(*command.split()).err


def test_a_build_is_not_taken_for_a_change_but_its_source_is(tmp_path):
    entrant = arena.Entrant("a", ["sh", "built"], folder=tmp_path, build=["cp", "source", "built"])
    run = partial(arena.run, CONTEST([entrant], rounds=1), file=tmp_path / "r.jsonl")
    (tmp_path / "source").write_text("exit 1")
    assert run() == run()
    (tmp_path / "source").write_text("exit 2")
    with pytest.raises(InputError, match="another version of source"):
        run()
    replayed = run(again="a")
    (tmp_path / "built").unlink()
    assert run() == replayed
