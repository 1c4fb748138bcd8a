"""Reading a class's files, for the page and the command alike."""

import pytest

from clew.arena.pupils import NO_BOT, NOT_PYTHON, read_class
from clew.errors import InputError

MOVE, BUILD = b"def move(view): pass\n", b"def build(size, seed): pass\n"


def read(*files):
    return read_class([(path, lambda data=data: data) for path, data in files])


def test_every_pupil_has_a_row():
    bots = read(
        *[("bot.py", MOVE)] * 3,
        ("bot 2.py", BUILD),
        ("ann/week 1/bot.py", MOVE),
        ("ann/maze.PY", BUILD),
        ("ann/helper.py", b"x = 1"),
        ("ann.py", MOVE),
        ("Bo/first.py", MOVE),
        ("Bo/second.py", MOVE + BUILD),
        ("cy/bot.docx", b""),
        ("di.py.txt", MOVE),
        ("ed/notes.py", b"x = 1"),
        ("marks.csv", b""),
        ("__MACOSX/ann/bot.py", MOVE),
        ("ann/._bot.py", b"\0"),
    )
    assert [(it["name"], it["problem"] or it["role"]) for it in bots] == [
        ("ann", "solver"),
        ("ann 2", "architect"),
        ("ann 2", "solver"),
        ("Bo/first", "solver"),
        ("Bo/second", "solver"),
        ("Bo/second", "architect"),
        ("bot", "solver"),
        ("bot 2", "architect"),
        ("bot 3", "solver"),
        ("bot 4", "solver"),
        ("cy", NOT_PYTHON),
        ("di", NOT_PYTHON),
        ("ed", NO_BOT),
    ]


@pytest.mark.parametrize(
    ("encoding", "word"), [("latin-1", "été"), ("cp1251", "шаг"), ("shift_jis", "迷路")]
)
def test_a_coding_line_is_followed(encoding, word):
    code = f"#!/usr/bin/python\n# -*- coding: {encoding} -*-\ndef move(view): '{word}'\n"
    [bot] = read(("a.py", code.replace("\n", "\r\n").encode(encoding)))
    assert (bot["code"], bot["problem"]) == (code, "")


@pytest.mark.parametrize(
    ("start", "problem"),
    [
        (b"# \xe9\n", "Line 1: expected UTF-8"),
        (b"\n\n# \xe9\n", "Line 3: expected UTF-8"),
        (b"# coding: klingon\n", "unknown encoding: klingon"),
        (b"# coding: rot13\n", "coding line"),
        ("# coding: ascii\n# é\n".encode(), "coding line"),
        (b"#" * 2**17, "128 KB"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_has_its_reason(start, problem):
    [bot] = read(("a.py", start + MOVE))
    assert problem in bot["problem"]


@pytest.mark.parametrize(("path", "most"), [("{}/bot.py", 200), ("ann/{}.py", 1000)])
def test_the_limits_of_a_class(path, most):
    files = [(path.format(number), b"") for number in range(most + 1)]
    assert read(*files[:most])
    with pytest.raises(InputError, match=f"{most + 1:,}"):
        read(*files)
