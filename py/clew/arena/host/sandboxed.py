"""Entrants whose code runs in the sandbox, through the same adapter as in the page."""

from collections.abc import Callable
from pathlib import Path

from clew.arena.contest import Entrant
from clew.arena.referee import Answer, Question
from clew.arena.visitor_bot import VisitorBot
from clew.faults import Log
from clew.guest import Role
from clew.host.files import read_start
from clew.host.running.sandbox import run_in_sandbox
from clew.jobs import serve
from clew.texts import LONGEST_CODE, code_in


class SandboxedEntrant(Entrant):
    """A pupil's function. Its command is never run, but names its file, as a results file needs."""

    def answering(self, role: Role, log: Log) -> Callable[[Question | None], Answer | None]:
        """Return a function that answers the referee for one game."""
        file = Path(self.folder or "", self.words[-1])
        bot = VisitorBot(self.name, role, code_in(read_start(str(file), LONGEST_CODE)))
        return lambda question: question and serve(bot.answer(log, question), run_in_sandbox)
