"""Bots that are one Python function in a file, run on the host as they are in a page."""

import sys
from collections.abc import Sequence
from io import StringIO

from clew.arena import programs
from clew.guest import Role
from clew.guest.bots import Bot
from clew.host.files import read_start
from clew.maze.formats.five_lines import PARTS
from clew.texts import LONGEST_CODE, code_in


def answer_referee(role: Role, file: str) -> None:
    """Answer each question on standard input. The code itself can neither read nor write those."""
    code = code_in(read_start(file, LONGEST_CODE))
    questions, answers, sys.stdin = sys.stdin, sys.stdout, StringIO()
    bot = Bot(role, code, programs.harness(role))
    lines_in_question = len(PARTS) if role == "solver" else 1
    for lines in zip(*[questions] * lines_in_question, strict=False):
        outcome = bot.answer("".join(lines))
        if "raised" in outcome:
            sys.exit(str(outcome["raised"]))
        print(outcome["returned"], file=answers, flush=True)


def runnable(command: Sequence[str]) -> Sequence[str]:
    """A command, with this Clew in place of one that may not be on the path."""
    if tuple(command[: len(programs.RUN)]) != programs.RUN:
        return command
    # With -P, an entry called random.py does not take the place of the module.
    return sys.executable, "-P", "-m", *command
