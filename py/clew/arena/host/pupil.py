"""The process in which a pupil's function plays all of its games. It speaks in lines of JSON."""

import json
import os
import sys
from io import StringIO
from pathlib import Path

from clew.arena import programs
from clew.arena.marking import SAME_DICE
from clew.guest import Role
from clew.guest.bots import Bot
from clew.maze.functions import harness
from clew.texts import code_in


def answer_marker(role: Role, file: Path) -> None:
    code = code_in(file.read_bytes())
    sys.path.append(str(file.parent))
    questions, sys.stdin = sys.stdin, StringIO()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # However the code prints, that is no answer.
    for text, is_first in map(json.loads, questions):
        if is_first:
            bot = Bot(role, code, harness(role) + SAME_DICE)
        print(json.dumps(bot.answer(text)), file=answers, flush=True)


if __name__ == "__main__":
    answer_marker(programs.role_named(sys.argv[1]), Path(sys.argv[2]))
