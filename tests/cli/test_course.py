import csv
import json

import pytest

from clew.arena import programs
from clew.arena.course import LESSONS
from clew.arena.mark_sheet import mark_sheet
from clew.arena.marking import marking, model_answer, unattempted
from clew.faults import Broken
from clew.jobs import serve

# Each game begins afresh with the same dice, and nothing that it prints is taken for an answer.
NOISY = """
import os, random
assert random.random() == random.Random(1).random()
os.write(1, b"hello\\n")
"""
# It leaves in the second lesson, whose field has more ways than a corridor.
LEAVES = "    if view.size == 7 and len(view.choices) > 2: __import__('os')._exit(3)\n"


def test_a_class_is_marked(clew, tmp_path):
    back_up = model_answer("back-up")
    codes = {
        "ann": NOISY + back_up + model_answer("few-walls"),
        "Zoë": programs.program("architect", clew("course", "--answer", "long-way").out),
        "bo": back_up.replace("def move(view):\n", f"def move(view):\n{LEAVES}"),
        "random": "def move(view) 1",
    }
    for name, code in codes.items():
        (tmp_path / f"{name}.py").write_text(code, newline="\r\n", encoding="utf-8-sig")
    (tmp_path / "old.py").write_text("# é", encoding="cp1252")
    (tmp_path / "cy.py.txt").write_text(back_up)
    done = clew("course", ".", "--json")
    pupils, reasons = (json.loads(done.out)[it] for it in ("pupils", "reasons"))
    assert [list(it) for it in pupils.values()] == [list(LESSONS)] * 5
    assert [(name, [it for it in its if its[it]]) for name, its in pupils.items()] == [
        ("ann", ["any-way", "head", "remember", "back-up", "few-walls"]),
        ("bo", ["any-way", "remember", "back-up"]),
        ("old", []),
        ("random", []),
        ("Zoë", ["long-way"]),
    ]
    assert "status 3" in reasons["bo"]["head"]
    misnamed, old, broken = done.err.splitlines()
    assert misnamed == "cy.py.txt is left out. Its name does not end in .py."
    assert "old passes no lesson" in old and "UTF-8" in old
    assert "syntax" in broken.lower() and "line 1" in broken.lower()


def test_names_stay_text_in_a_spreadsheet():
    plain = ["Zoë", "李", 'a,"b', "x;=1", "May", "mark2"]
    guarded = ["=1+1", "+1", "-1", "@A1", "007", "1e3", "3-4", " =1", "TRUE", "sept2", "May 5"]
    sheet = mark_sheet(dict.fromkeys([*plain, *guarded, "\t=1"], unattempted() | {"head": ""}))
    assert sheet.startswith(b"\xef\xbb\xbfpupil,")
    rows = list(csv.DictReader(sheet.decode("utf-8-sig").splitlines()))
    assert [it.pop("pupil") for it in rows] == [*plain, *(f"'{it}" for it in guarded), "'\\t=1"]
    assert rows[0] == dict.fromkeys(LESSONS, "0") | {"head": "1"}


def test_a_bot_that_never_answers_is_waited_for_twice():
    asked = []
    marks = serve(marking("solver"), lambda it: asked.append(it) or Broken("timeout"))
    assert (len(asked), len(marks), all(marks.values())) == (2, 6, True)


def test_200_files_are_marked_and_no_more(clew, tmp_path):
    for number in range(200):
        (tmp_path / f"{number:03}.py").touch()
    clew("course", ".", "-o", "marks.csv", "--jobs", 1)
    assert (tmp_path / "marks.csv").read_text().splitlines()[200] == '"\'199"' + ",0" * len(LESSONS)
    (tmp_path / "late.py").touch()
    assert "200 files, and this has 201" in clew("course", ".", status=2).err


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
