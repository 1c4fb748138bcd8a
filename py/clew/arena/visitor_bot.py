"""The referee's adapter for a visitor's code in the sandbox, in the page or from the command."""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple, TypedDict

from clew.arena.referee import Answer, Question, Said
from clew.faults import Broken, Log
from clew.guest import Role
from clew.maze.functions import harness
from clew.sandbox import LONGEST_LOG, SECONDS_TO_PREPARE, RunCode, RunReport, fault_in, run_code
from clew.texts import checked_code


class Mistake(TypedDict):
    text: str
    line: int
    """In the code, or 0 if it has none."""


class Returned(NamedTuple):
    """Where a bot's function ended, and more about what it returned: see `clew.guest.bots`."""

    line: int
    detail: str


class VisitorBot:
    def __init__(self, name: str, role: Role, code: str, *, watched: bool = False) -> None:
        self.role, self.code = role, checked_code(code)
        self.watched = watched
        """Whether `returns` should say where each of a solver's answers came from."""
        self.owner = f"{self.role} {name}"
        self.returns: list[Returned] = []
        """One for each question of the game in hand."""
        self.sandboxes_lost = 0
        """In a row, with no game between that it saw through."""
        self._reports: deque[tuple[RunReport, RunCode]] = deque()
        self._is_playing = False
        self._sources = {"code": self.code, "harness": harness(role)}

    def answer(self, log: Log, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        """A solver may have run ahead, and then its answer is here already."""
        if question.is_first:
            yield from self._begin()
        if not self._reports:
            request = self._request_for(question)
            self._reports += [(report, request) for report in (yield request)]
        report, request = self._reports.popleft()
        log.write(report["log"])
        self.returns.append(Returned(report["line"], report["detail"]))
        if report["ending"] not in ("returned", "raised"):
            self.sandboxes_lost += 1
            self._is_playing = False
        return fault_in(report, request) or Said(report["text"], report["seconds"])

    def answer_unlogged(
        self, question: Question | None
    ) -> Generator[RunCode, list[RunReport], Answer]:
        """Answer in a game that nobody watches. With no log to read, a failure names its line."""
        assert question is not None
        answer = yield from self.answer(Log(LONGEST_LOG), question)
        if isinstance(answer, Broken) and (line := self.returns[-1].line):
            return Broken(answer.status, f"{answer} See line {line}.")
        return answer

    def mistake(self, text: str, question: int = -1) -> Mistake:
        """A mistake, at the line from which a question of this game was answered."""
        line = self.returns[question].line if self.returns else 0
        return Mistake(text=text, line=line)

    def _begin(self) -> Generator[RunCode, list[RunReport], None]:
        if self._is_playing:
            self.sandboxes_lost = 0
        else:
            yield self._request("prepare", SECONDS_TO_PREPARE, **self._sources)
        self._is_playing = True
        self._reports.clear()
        self.returns.clear()

    def _request_for(self, question: Question) -> RunCode:
        if not question.is_first:
            return self._request("answer", question.seconds, question=question.text)
        bot = {"role": self.role, **self._sources}
        return self._request(
            "begin", question.seconds, question=question.text, watched=self.watched, **bot
        )

    def _request(self, function: str, seconds: float, /, **arguments: str | bool) -> RunCode:
        return run_code(self.owner, f"bots.{function}", seconds, 0, **arguments)


def syntax_error(code: str) -> Mistake | None:
    """Compiling runs none of the code."""
    try:
        compile(code, "your code", "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"Line {error.lineno} has" if error.lineno else "The code has"
        cause = error.msg if error.msg.endswith((".", "?")) else f"{error.msg}."
        return Mistake(text=f"{place} a syntax error: {cause}", line=error.lineno or 0)
    except ValueError:
        return Mistake(text="The code has a character that Python cannot read.", line=0)
    except (RecursionError, MemoryError):
        return Mistake(text="The code is nested too deep for Python to read.", line=0)
    return None
