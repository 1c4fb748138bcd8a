"""The code that runs beside a visitor's bot, and that makes a program of it."""

import sys
from io import StringIO

import pytest

from clew.arena import programs
from clew.guest import bots
from clew.guest.tracebacks import compiled, format_traceback
from clew.maze.functions import harness

DEEP_IN_A_LIBRARY = """import copy
nested = (it for it in "")
for _ in range(30): nested = [nested]
try: copy.deepcopy(nested)
except TypeError: raise ValueError
"""


def test_a_traceback_has_the_visitors_lines_and_no_others():
    with pytest.raises(ValueError) as raised:
        exec(compiled(DEEP_IN_A_LIBRARY), {})
    lines = format_traceback(raised.value).splitlines()
    places = [line.strip() for line in lines if line.startswith("  File")]
    assert places == [f'File "your code", line {number}, in <module>' for number in (4, 5)]


def test_the_members_of_an_exception_group_show_only_the_visitors_lines():
    code = "import json\ntry: json.loads('')\nexcept ValueError as e: raise ExceptionGroup('', [e])"
    with pytest.raises(ExceptionGroup) as raised:
        exec(compiled(code + " from None"), {})
    places = [line for line in format_traceback(raised.value).splitlines() if "File" in line]
    assert len(places) == 2 and all("your code" in line for line in places)


def test_an_architect_that_raises_is_run_once(monkeypatch):
    monkeypatch.setattr("clew.guest.harnessed._log", log := StringIO())
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, log)
    code = "def build(size, seed): 1 / 0"
    [outcome] = bots.begin("architect", code, harness("architect"), "15 1\n", watched=False)
    assert "ZeroDivisionError" in outcome["raised"]


def test_a_future_import_may_end_the_code():
    program = programs.program("solver", "from __future__ import annotations")
    assert program.startswith("from __future__ import annotations\nimport sys")
