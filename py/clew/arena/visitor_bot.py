"""Answers the referee's questions with a visitor's code, by sending requests to the sandbox.

The code is a maze bot in Python, written by a visitor to the site or by a pupil. The *referee*
(`arena/referee.py`) runs a game without starting any program: it yields each question for a bot,
and is sent the answer. The *sandbox* is a separate, confined Python in which untrusted code runs.

The page and the command both use it. The other end, inside the sandbox, is `clew.guest.bots`.

Each request carries a question. The sandbox may reply with several reports, since a solver that is
retracing its own steps is allowed to *run ahead*. Those answers are queued until the referee asks
for them.

For example, a solver's first question yields a request for `bots.prepare`, if it has no sandbox
yet, and then one for `bots.begin`. Its tenth yields one for `bots.answer`. If that brings three
reports, the eleventh and twelfth are answered from the queue, and yield nothing.
"""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple, TypedDict

from clew.arena.referee import Answer, Question, Reply
from clew.faults import Broken, Log
from clew.guest import Role
from clew.maze.functions import harness
from clew.sandbox import LONGEST_LOG, SECONDS_TO_PREPARE, RunCode, RunReport, fault_in, run_code
from clew.texts import checked_code


class Diagnostic(TypedDict):
    """A problem in a visitor's code, for the editor to show."""

    text: str
    line: int
    """The line's number, or 0 if it belongs to no line."""


class Returned(NamedTuple):
    """The line from which a bot's function returned, and a description of the value."""

    line: int
    detail: str


class VisitorBot:
    """One visitor's architect or solver, which may play many games in turn."""

    def __init__(self, name: str, role: Role, code: str, *, watched: bool = False) -> None:
        self.role, self.code = role, checked_code(code)
        self.watched = watched
        """Whether `returns` should say where each of a solver's answers came from."""
        self.owner = f"{self.role} {name}"
        self.returns: list[Returned] = []
        """One item for each question of the current game."""
        self.sandboxes_lost = 0
        """The number of games in a row in which its sandbox had to be ended."""
        self._reports: deque[tuple[RunReport, RunCode]] = deque()
        self._is_playing = False
        self._sources = {"code": self.code, "harness": harness(role)}

    def answer(self, log: Log, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        """Get the answer to a question. A solver may have run ahead, so that it is already waiting."""
        if question.is_first:
            yield from self._begin()
        if not self._reports:
            arguments: dict[str, str | bool] = {"question": question.text}
            if question.is_first:
                arguments |= {"role": self.role, "watched": self.watched, **self._sources}
            function = "bots.begin" if question.is_first else "bots.answer"
            request = run_code(self.owner, function, question.seconds, 0, **arguments)
            self._reports += [(report, request) for report in (yield request)]
        report, request = self._reports.popleft()
        log.write(report["log"])
        self.returns.append(Returned(report["line"], report["detail"]))
        if report["ending"] not in ("returned", "raised"):
            self.sandboxes_lost += 1
            self._is_playing = False
        return fault_in(report, request) or Reply(report["text"], report["seconds"])

    def answer_unlogged(self, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        """Answer in a game that nobody watches. With no log to read, a failure names its line."""
        answer = yield from self.answer(Log(LONGEST_LOG), question)
        if isinstance(answer, Broken) and (line := self.returns[-1].line):
            return Broken(answer.status, f"{answer} See line {line}.")
        return answer

    def mistake(self, text: str) -> Diagnostic:
        """Attach a message to the line from which the latest question was answered."""
        return Diagnostic(text=text, line=self.returns[-1].line if self.returns else 0)

    def _begin(self) -> Generator[RunCode, list[RunReport], None]:
        """Start a game, and first prepare a sandbox if this bot has none."""
        if self._is_playing:
            self.sandboxes_lost = 0
        else:
            yield run_code(self.owner, "bots.prepare", SECONDS_TO_PREPARE, 0, **self._sources)
        self._is_playing = True
        self._reports.clear()
        self.returns.clear()


def syntax_error(code: str) -> Diagnostic | None:
    """Return the code's syntax error, if it has one. This runs none of the code."""
    try:
        compile(code, "your code", "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"Line {error.lineno} has" if error.lineno else "The code has"
        cause = error.msg if error.msg.endswith((".", "?")) else f"{error.msg}."
        return Diagnostic(text=f"{place} a syntax error: {cause}", line=error.lineno or 0)
    except ValueError:
        return Diagnostic(text="The code has a character that Python cannot read.", line=0)
    except (RecursionError, MemoryError):
        return Diagnostic(text="The code is nested too deep for Python to read.", line=0)
    return None
