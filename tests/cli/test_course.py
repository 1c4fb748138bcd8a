import csv
import json
import os

import pytest

from clew.arena import programs
from clew.arena.course import LESSONS
from clew.arena.mark_sheet import mark_sheet
from clew.arena.marking import mark_bot, model_answer, unattempted
from clew.arena.pupils import NO_BOT
from clew.arena.visitor_bot import VisitorBot
from clew.host.running.sandbox import DIED
from clew.jobs import serve

# Nothing that it prints is taken for an answer.
NOISY = "import os\nos.write(1, b'hello\\n')\n"
# It leaves in the second lesson, whose field has more ways than a corridor.
LEAVES = "    if view.size == 7 and len(view.choices) > 2: __import__('os')._exit(3)\n"


def test_a_class_is_marked(clew, tmp_path):
    back_up = model_answer("back-up")
    codes = {
        "ann/bot.py": NOISY + back_up,
        "ann/walls/mine.py": model_answer("few-walls"),
        "ann/notes.txt": "",
        "bo/bot.py": back_up.replace("def move(view):\n", f"def move(view):\n{LEAVES}"),
        "cy.py.txt": back_up,
        "random.py": "import random\nx = (view) 1",
    }
    for name, code in codes.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, newline="\r\n", encoding="utf-8-sig")
    long_way = programs.program("architect", clew("course", "--answer", "long-way").out)
    (tmp_path / "Zoë.py").write_text(f"# coding: cp1252\n# é\n{long_way}", encoding="cp1252")
    (tmp_path / "old.py").write_text("# é", encoding="cp1252")
    (tmp_path / "di").mkdir()
    os.mkfifo(tmp_path / "pipe.py")
    done = clew("course", ".", "--json", "--jobs", 1)
    pupils, reasons = (json.loads(done.out)[it] for it in ("pupils", "reasons"))
    assert all(list(it) == list(LESSONS) for it in pupils.values())
    assert [(name, [it for it in its if its[it]]) for name, its in pupils.items()] == [
        ("ann", ["any-way", "head", "remember", "back-up", "few-walls"]),
        ("bo", ["any-way", "remember", "back-up"]),
        *((name, []) for name in ("cy", "di", "old", "pipe", "random")),
        ("Zoë", ["long-way"]),
    ]
    assert "made Python crash" in reasons["bo"]["head"]
    causes = ["ends in .py", "ends in .py", "UTF-8", "not an ordinary file", "Line 2 has a syntax"]
    for cause, line in zip(causes, done.err.splitlines(), strict=True):
        assert "passes no lesson" in line and cause in line


def test_names_stay_text_in_a_spreadsheet():
    plain = ["Zoë", "李", 'a,"b', "x;=1", "May", "mark2"]
    guarded = ["=1+1", "+1", "-1", "@A1", "007", "1e3", "3-4", " =1", "TRUE", "sept2", "May 5"]
    row = {"marks": unattempted() | {"head": ""}, "reason": ""}
    sheet = mark_sheet([row | {"name": name} for name in [*plain, *guarded, "\t=1"]])
    assert sheet.startswith(b"\xef\xbb\xbfpupil,")
    rows = list(csv.DictReader(sheet.decode("utf-8-sig").splitlines()))
    assert {it.pop("pupil") for it in rows} == {*plain, *(f"'{it}" for it in guarded), "'\\t=1"}
    assert rows[0] == dict.fromkeys(LESSONS, "0") | {"head": "1", "reason": ""}


def test_a_bot_that_never_answers_is_waited_for_twice():
    asked, late = [], DIED | {"ending": "timeout"}
    marking = mark_bot(VisitorBot("ann", "solver", ""))
    marks = serve(marking, lambda request: asked.append(request["function"]) or [late])
    assert (asked.count("bots.begin"), len(marks), all(marks.values())) == (2, 6, True)


def test_200_files_are_marked_and_no_more(clew, tmp_path):
    for number in range(200):
        (tmp_path / f"{number:03}.py").touch()
    clew("course", ".", "-o", "marks.csv", "--jobs", 1)
    *_, last = csv.reader((tmp_path / "marks.csv").read_text().splitlines())
    assert last == ["'199", *"0" * len(LESSONS), NO_BOT]
    (tmp_path / "late.py").touch()
    assert "and this has 201" in clew("course", ".", status=2).err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Name a folder"),
        (".", "has no .py file"),
        ("missing", "Cannot read missing"),
        (". -o marks.xlsx", ".csv or .json"),
        ("--answer first", "any-way"),
        (". --answer head", "takes no folder"),
    ],
)
def test_refusals(clew, line, message):
    assert message in clew("course", *line.split(), status=2).err
