"""The command as a real process, whose streams start out in a legacy code page."""

import subprocess
import sys
from os import environ

import pytest


@pytest.mark.parametrize("line", ["--help", "knot --help", "queens ń 1"])
def test_the_command_writes_utf_8_whatever_the_code_page(line):
    done = subprocess.run(
        [sys.executable, "-m", "clew", *line.split()],
        env=environ | {"PYTHONIOENCODING": "cp1252"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert b"Traceback" not in done.stdout
    assert "ń".encode() in done.stdout
