"""A number means the same in the digits of any script."""

import re

import pytest

from clew import maze

COMMANDS = [
    "knot 2 --size 100mm --ink rgb(10,20,30) --paper #123456 --weight 1.5",
    "knot 2 --page 30x40cm --margin 2.5cm",
    "knot 2 --page A4",
    "queens 10 1",
    "maze daily 2026-12-21",
    "maze build 5 1,000",
]
SCRIPTS = {"Arabic": 0x660, "Persian": 0x6F0, "Devanagari": 0x966, "full-width": 0xFF10}


def written(text, script):
    if script == "Arabic":
        text = text.replace(".", "\u066b").replace(",000", "\u066c000")
    return re.sub("[0-9]", lambda found: chr(SCRIPTS[script] + int(found[0])), text)


@pytest.mark.parametrize("command", COMMANDS)
def test_options(clew, command):
    expected = clew(*command.split()).out
    for script in SCRIPTS:
        assert clew(*written(command, script).split()).out == expected


def test_a_maze_file(clew):
    text = clew("maze", "build", 5, 1).out
    for script in SCRIPTS:
        assert maze.read(written(text, script)) == maze.read(text)
