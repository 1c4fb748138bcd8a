"""The command as a real process, whose output has nowhere to go."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ARENA = "arena --architect sparse --solver flood --sizes 15 --rounds 1"
needs_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no /dev/full.")


def clew(line, stdout, stderr=subprocess.PIPE):
    command = [sys.executable, "-m", "clew", *line.split()]
    done = subprocess.run(command, stdout=stdout, stderr=stderr, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize("line", ["--version", "queens 1..600 1..600", ARENA])
def test_a_closed_pipe_is_quiet(line):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert clew(line, pipe) == (141, "")


@needs_full
@pytest.mark.parametrize("line", ["bot --help", "bot new solver"])
def test_a_full_disk_is_one_line(line):
    with Path("/dev/full").open("w") as full:
        said = "clew: Cannot write to standard output: No space left on device.\n"
        assert clew(line, full) == (2, said)


@needs_full
def test_a_lost_message_changes_no_status():
    with Path("/dev/full").open("w") as full:
        assert clew("queens 8 4", full, full) == (2, None)
