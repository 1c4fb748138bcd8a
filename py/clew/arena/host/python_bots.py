"""Runs the contest bots that are written as Python files.

There are two sides to that. In the contest's process, `runnable` chooses the command that starts a
bot. In the bot's process, if that command is `clew bot run`, `answer_referee` is the main loop.

An *entrant* is a bot in a contest: an *architect*, which builds mazes, or a *solver*, which walks
through them. The referee talks to it in text, on standard input and output. If its file only
defines a function, the *harness*, which is code of ours, converts between that text and calls of
the function.
"""

import sys
from collections.abc import Sequence
from io import StringIO
from pathlib import Path

from clew.arena.contest import Entrant
from clew.arena.host.entrants import code_of
from clew.guest import Role, harnessed
from clew.maze.formats.view_text import VIEW_LINES
from clew.maze.functions import harness

WITH_FOLDER_LAST = (
    "import sys; sys.path.append(sys.path.pop(0)); del sys.argv[0]; __file__ = sys.argv[0]; "
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))"
)
"""Runs a file as `python3 FILE` would, except that its folder is searched last for modules."""


def answer_referee(role: Role, file: str) -> None:
    """Answer each question on standard input, for `clew bot run`.

    The bot's own code gets an empty input, and what it prints goes to standard error.
    """
    code = code_of(Path(file))
    sys.path.append(str(Path(file).parent.absolute()))
    questions, answers, sys.stdin = sys.stdin, sys.stdout, StringIO()
    bot = harnessed.Bot(role, code, harness(role))
    # A solver's question has several lines: the maze's size, its start, and so on.
    # An architect's question is a single line.
    lines_in_question = VIEW_LINES if role == "solver" else 1
    # Zipping one iterator with itself groups its lines into questions.
    for lines in zip(*[questions] * lines_in_question, strict=False):
        outcome = bot.answer("".join(lines))
        if "raised" in outcome:
            sys.exit(str(outcome["raised"]))
        print(outcome["returned"], file=answers, flush=True)


def runnable(entrant: Entrant) -> Sequence[str]:
    """Return the command to execute for an entrant.

    `entrant.words` is its command as the results file records it, such as ("python3", "./bot.py").
    Two forms are rewritten, and any other is run as it is.
    """
    match command := entrant.words:
        # The `clew` command may not be on PATH, so run the package with the current interpreter.
        # -P keeps the bot's folder off the front of the module search path.
        case ("clew", "bot", "run", *_):
            return sys.executable, "-P", "-m", *command
        # A whole program that is run in its own folder, `entrant.folder`, which a class may share.
        # It may import the files there, but a classmate's random.py must not hide the standard one.
        case ("python3", file) if entrant.folder and file == f"./{Path(file).name}":
            return "python3", "-c", WITH_FOLDER_LAST, file
    return command
