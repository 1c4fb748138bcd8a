import json

import numpy as np
import pytest
from PIL import Image

from clew.cli import COMMANDS
from clew.maze import read
from tests.knot import plain
from tests.maze.samples import EXAMPLE, WALLED_IN


@pytest.mark.parametrize(
    "command",
    [
        "",
        *COMMANDS,
        "maze build",
        "maze check",
        "maze solve",
        "maze show",
        "bot list",
        "bot new",
        "bot solver",
        "bot architect",
        "golf queens",
        "golf knot",
        "golf example",
    ],
)
def test_help_shows_an_example(clew, command):
    assert f"clew {command}" in clew(*command.split(), "--help").out.partition("Example")[2]


def test_queens(clew):
    assert clew("queens", 8, 4).out == "43.28\n"
    answer = json.loads(clew("queens", 8, 4, "--json").out)
    assert answer == {"percent": "43.28", "covered": "309", "cells": "714"}


def test_build_prints_the_maze_and_reports_beside_it(clew):
    done = clew("maze", "build", 15, 1)
    maze = read(done.out)
    steps = len(maze.shortest_path()) - 1
    for fact in ("start:(", "end:(", "walls: 196", f"{steps} steps", f"{steps / 196:.3f}"):
        assert fact in done.err
    unseeded = clew("maze", "build", 9)
    seed = unseeded.err.partition("seed: ")[2].split()[0]
    assert clew("maze", "build", 9, seed).out == unseeded.out


def test_check_solve_and_show(clew):
    facts = json.loads(clew("maze", "check", "-", "--json", stdin=EXAMPLE).out)
    expected = {"size": 5, "start": [4, 2], "end": [0, 2], "walls": 16, "distance": 4}
    assert facts == expected | {"shortest": 14}
    game = json.loads(clew("maze", "solve", "-", "--json", stdin=EXAMPLE).out)
    assert game == {
        "steps": 14,
        "wasted": 0,
        "finished": True,
        "architect_score": 14 / 16,
        "solver_score": 16 / 14,
    }
    assert clew("maze", "solve", "-", stdin=EXAMPLE).out.count("*") == 13
    assert "4 |____S|___|" in clew("maze", "show", "-", stdin=EXAMPLE).out


def test_knot(clew, tmp_path):
    clew("knot", 3, "-o", "k.png")
    ink = np.array(Image.open(tmp_path / "k.png").convert("L")) < 128
    assert plain.differing_blocks(ink, plain.ink(3)) == 0
    clew("knot", 3, "-o", "k.SVG")
    assert (tmp_path / "k.SVG").read_bytes() == clew("knot", 3).stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "cause"),
    [
        ("queens 8 9", "", 2, "from 1 to 8"),
        ("queens -3 1", "", 2, "-3 is too small"),
        ("queens 8 4 -o board.gif", "", 2, ".svg or .pdf"),
        ("queens 8 4 -o no/such.svg", "", 2, "Cannot write no/such.svg"),
        ("maze check missing.txt", "", 2, "Cannot read missing.txt"),
        ("maze check .", "", 2, "Cannot read ."),
        ("maze check -", EXAMPLE[:-1], 2, "Line 5"),
        ("maze check - --json", WALLED_IN, 1, "no path"),
        ("maze solve -", WALLED_IN, 1, "no path"),
        ("maze build 15 1 --architect nobody", "", 2, "buildfun"),
        ("knot 1", "", 2, "trefoil"),
        ("knot 11 -o k.png", "", 2, "Try degree 10, or a page of A4, or SVG"),
        ("serve --port 70000", "", 2, "65,535"),
    ],
)
def test_bad_input(clew, tmp_path, arguments, stdin, status, cause):
    done = clew(*arguments.split(), stdin=stdin, status=status)
    assert cause in done.err
    assert (done.out, list(tmp_path.iterdir())) == ("", [])
