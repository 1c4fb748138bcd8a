"""The workbench's calls, with the visitor's code run in this process in place of a sandbox."""

import json
import sys
from io import StringIO
from itertools import pairwise

import pytest

from clew import guest, maze
from clew.arena import programs
from clew.arena.course import LESSONS
from clew.arena.marking import model_answer as solution
from clew.bridge.calls import arena, thoughts, workbench
from clew.jobs import serve
from clew.maze.bots import ARCHITECTS
from clew.maze.grid import DOWN, RIGHT, index

BENCH = {"architect": "buildfun", "solver": "mine", "size": "7", "seed": "1"}
BENCH |= {"lesson": "none", "task": "1", "drawn": ""}
BUILDING = {"architect": "mine", "solver": "solvefun"}


@pytest.fixture
def converse(monkeypatch):
    """Runs a call to its end, and gives its partial results and its value."""
    log = StringIO()
    monkeypatch.setattr("clew.guest.harnessed._log", log)
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, log)

    def report(outcome):
        written = log.getvalue()
        log.seek(0)
        log.truncate()
        ending = "returned" if "returned" in outcome else "raised"
        defaults = {"detail": "", "seconds": 0, "output": "", "log": written}
        return defaults | outcome | {"ending": ending, "text": outcome[ending]}

    def run(work):
        parts = []

        def answer(event):
            if event["kind"] == "run":
                outcomes = guest.call(event["function"], json.dumps(event["arguments"]))
                return [report(json.loads(it)) for it in outcomes]
            if event["kind"] == "partial":
                parts.append(event["result"])
            return None

        return parts, serve(work, answer)

    return run


@pytest.fixture
def play(converse):
    return lambda code, role="solver", **it: converse(workbench.play(BENCH | it, role, code))


def of_kind(parts, kind):
    return [it for it in parts if it["kind"] == kind]


def shortfalls(play, lesson, code):
    return play(code, LESSONS[lesson].role, lesson=lesson)[1]["shortfalls"]


@pytest.mark.parametrize(("before", "lesson"), list(pairwise([None, *LESSONS])))
def test_each_lesson_can_be_solved_and_not_by_the_step_before(play, before, lesson):
    role = LESSONS[lesson].role
    assert shortfalls(play, lesson, solution(lesson)) == [""] * len(LESSONS[lesson].specs)
    is_first = before is None or LESSONS[before].role != role
    assert any(shortfalls(play, lesson, programs.starter(role) if is_first else solution(before)))


def test_solvefun_is_beaten_by_rows_and_columns_too(play):
    steps = "abs(cell[0] - view.end[0]) + abs(cell[1] - view.end[1])"
    code = solution("beat-solvefun").replace("dist(cell, view.end)", steps)
    assert shortfalls(play, "beat-solvefun", code) == [""] * 5


@pytest.mark.parametrize(
    ("code", "text", "line"),
    [
        (
            "def move(view):\n  view.choices[0]",
            "Move 1: it returned None, and may return one of view.choices: (",
            2,
        ),
        ("def move(view):\n  x = 1\n  return 'down'", "Move 1: it returned 'down', and may", 3),
        ("def move(view): return view.choices", "Move 1: it returned [(5, 0)], and may", 1),
        (programs.starter("solver"), "to and fro between the same two cells", 6),
    ],
)
def test_a_wrong_answer_or_a_circle_pauses_the_game_early(play, code, text, line):
    parts, ending = play(code)
    [pause] = of_kind(parts, "pause")
    assert text in pause["mistake"]["text"]
    assert (pause["mistake"]["line"], pause["step"] < 40) == (line, True)
    assert ending["summary"].startswith("Unfinished after 343 steps")


@pytest.mark.parametrize(
    ("role", "code", "text", "line"),
    [
        ("solver", "def move(view):\n  return (", "Line 2 has a syntax error", 2),
        ("solver", "def f(): 1 / 0\ndef move(view): f()", "Move 1: It raised ZeroDivision", 1),
        ("solver", "def move(view): view.mark(3, (1, 2))", "mark takes a cell first", 1),
        ("solver", "def move(view): view.mark((1, 2), color=3)", "view.mark() got an unexp", 1),
        ("solver", "def move(view): view.choice", "'View' object has no attribute 'choice'", 1),
        ("solver", "def go(view): 0", "no function called move", 0),
        ("architect", "def build(n, s):\n  pass", "build must return start, end, walls", 2),
        ("architect", "def build(n, s): return [], (0, 0), (1, 1)", "build must return start", 1),
        ("architect", "def build(n, s): return (0, 0), (n, 1), []", "The end, (7, 1), is off", 1),
        ("architect", "def build(n, s): return (0, 0), (1, 1), [(1, 2)]", "The wall (1, 2)", 1),
    ],
)
def test_a_mistake_is_named_with_its_line(play, role, code, text, line):
    mistake = play(code, role, **BUILDING if role == "architect" else {})[1]["mistake"]
    assert text in mistake["text"]
    assert mistake["line"] == line


def test_each_move_has_its_view_its_answer_its_print_and_its_marks(play):
    code = solution("remember").replace(
        "    visits[view.p", "    print(view.position); visits[view.p"
    )
    parts, ending = play(code, architect="sparse")
    moves = of_kind(parts, "moves")
    returned = [it["returned"] for part in moves for it in part["decisions"]]
    stood_on = [str(maze.build(7, 1, architect="sparse").start), *returned[:-1]]
    assert ending["log"] == [(move, f"{cell}\n") for move, cell in enumerate(stood_on, start=1)]
    assert sum(len(part["marks"]) for part in moves) == len(returned)


@pytest.mark.parametrize("architect", ARCHITECTS)
def test_an_architect_that_is_watched_builds_the_same_maze(play, architect):
    [built] = of_kind(play("", "architect", architect=architect, solver="flood")[0], "maze")
    exits = [int(digit, 16) for digit in built["exits"]]
    for cell, side in built["changes"]:
        exits[cell] ^= side
    whole = maze.build(7, 1, architect=architect)
    assert built["changes"]
    assert [it & (DOWN | RIGHT) for it in exits] == [it & (DOWN | RIGHT) for it in whole.exits]


def test_flood_fills_thoughts_are_distances_and_theseus_rules_out_only_useless_cells():
    whole = maze.build(12, 3)
    start = index(whole.start, 12)
    labels = {cell: text for _, cell, text, _ in thoughts.marks("flood", str(whole), [start])}
    assert labels[index(whole.end, 12)] == "0"
    row, column = whole.end
    assert labels[index((row, column + (-1 if column else 1)), 12)] == "1"
    stood_on = [index(cell, 12) for cell in maze.solve(whole, solver="theseus").cells[:-1]]
    ruled_out = {cell for _, cell, *_ in thoughts.marks("theseus", str(whole), stood_on)}
    assert ruled_out
    assert not ruled_out & {index(cell, 12) for cell in whole.shortest_path()}


def test_an_entry_with_a_built_in_bots_name_is_called_by_its_file(converse):
    entries = [{"name": "random", "role": "solver", "code": "def move(view): 1 / 0"}]
    _, played = converse(arena.tournament("15", "1", "1", "loops", "", entries))
    assert played["games"][0]["solver"] == "random.py"
    assert '"./random.py"' in played["header"]


def test_a_tournament_names_the_first_wrong_answer_of_a_game_that_ends_broken(converse):
    code = "moves = [1, 0]\ndef move(view): return 'down' * (1 // moves.pop(0))"
    entries = [{"name": "you", "role": "solver", "code": code}]
    _, played = converse(arena.tournament("15", "1", "1", "loops", "", entries))
    assert "Move 2: It raised ZeroDivisionError" in played["places"]["own"]["text"]
    assert "Its answer to move 1, “'down'”" in json.loads(played["games"][0]["record"])["cause"]
