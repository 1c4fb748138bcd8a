"""Bots that are one Python function in a file, run on the host as they are in a page."""

import sys
from collections.abc import Sequence
from io import StringIO
from pathlib import Path

from clew.arena.contest import Entrant
from clew.guest import Role
from clew.guest.bots import Bot
from clew.host.files import read_start
from clew.maze.formats.five_lines import PARTS
from clew.maze.functions import harness
from clew.texts import LONGEST_CODE, code_in

WITH_FOLDER_LAST = (
    "import sys; sys.path.append(sys.path.pop(0)); del sys.argv[0]; __file__ = sys.argv[0]; "
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))"
)
"""Runs a file as `python3 FILE` would, but for where it looks first for a module."""


def answer_referee(role: Role, file: str) -> None:
    """Answer each question on standard input. The code itself can neither read nor write those."""
    code = code_in(read_start(file, LONGEST_CODE))
    sys.path.append(str(Path(file).parent.absolute()))
    questions, answers, sys.stdin = sys.stdin, sys.stdout, StringIO()
    bot = Bot(role, code, harness(role))
    lines_in_question = len(PARTS) if role == "solver" else 1
    for lines in zip(*[questions] * lines_in_question, strict=False):
        outcome = bot.answer("".join(lines))
        if "raised" in outcome:
            sys.exit(str(outcome["raised"]))
        print(outcome["returned"], file=answers, flush=True)


def runnable(entrant: Entrant) -> Sequence[str]:
    """Its command. A file may import its neighbours, but none of them hides one of Python's modules."""
    match command := entrant.words:
        case ("clew", "bot", "run", *_):  # This Clew, since none may be on the path.
            return sys.executable, "-P", "-m", *command
        case ("python3", file) if entrant.folder and file == f"./{Path(file).name}":
            return "python3", "-c", WITH_FOLDER_LAST, file
    return command
