"""The manual's examples. Each page runs from top to bottom, in an empty folder of its own.

A `pycon` block is a doctest. In a `console` block, each `$ command` must print what follows it, on
either stream, and succeed, unless `$ echo $?` comes next. In both, `...` stands for anything.
A `python` or `toml` block is saved under the name in its first line, such as `# solver.py`.
Blocks of `sh` and `text` are not run. For pictures, see py/publish/manual_pictures.py.
"""

import os
import re
import subprocess
import sys
from doctest import ELLIPSIS, NORMALIZE_WHITESPACE, OutputChecker
from importlib import import_module
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.evaluators.doctest import DocTestEvaluator
from sybil.parsers.abstract import DocTestStringParser
from sybil.parsers.markdown import CodeBlockParser

MANUAL = Path(__file__).parents[1] / "site" / "manual"
RUN = re.compile(r"^```(pycon|console)$", re.MULTILINE)
PAGES = [page for page in sorted(MANUAL.glob("*.md")) if RUN.search(page.read_text("utf-8"))]
LOOSELY = ELLIPSIS | NORMALIZE_WHITESPACE
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def doctests(document):
    for block in CodeBlockParser("pycon")(document):
        for region in DocTestStringParser(DocTestEvaluator(LOOSELY))(block.parsed, document.path):
            region.adjust(block, block.parsed)
            yield region


def save(example):
    named = re.match(r"# (\w+\.\w+)\n", example.parsed)
    assert named, "The block's first line must name its file."
    Path(named[1]).write_text(example.parsed, "utf-8")


def converse(example):
    before, *parts = COMMAND.split(example.parsed)
    assert not before, "The block must begin with a command."
    status = 0
    for command, expected in zip(parts[::2], parts[1::2], strict=True):
        assert status == 0 or command == "echo $?", f"Status {status}, before: {command}"
        done = subprocess.run(
            f"(exit {status}); {command}",
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        )
        status = done.returncode
        assert OutputChecker().check_output(expected, done.stdout, LOOSELY), (
            f"$ {command}\n{done.stdout}\nThe manual says:\n{expected}"
        )
    assert status == 0, f"Status {status}, from: {command}"


EXAMPLES = Sybil(
    [
        doctests,
        CodeBlockParser("console", converse),
        CodeBlockParser("python", save),
        CodeBlockParser("toml", save),
    ]
)


# A page is one test, since its examples build on each other and tests may run in any order.
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_do_what_the_manual_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    examples = list(EXAMPLES.parse(page))
    assert examples
    for example in examples:
        example.evaluate()


@pytest.mark.parametrize("module", ["clew", "clew.queens", "clew.maze", "clew.knot", "clew.arena"])
def test_every_public_name_is_described(module):
    text = (MANUAL / "library.md").read_text("utf-8")
    section = text.split(f"\n## {module}\n")[1].split("\n## ")[0]
    assert set(import_module(module).__all__) <= set(re.findall(r"`(\w+)[`(]", section))
