"""Gets a maze bot's answers by running a visitor's Python in the sandbox, a separate, confined Python.

The referee has a `Question`, such as a solver's view of the maze. `VisitorBot.answer` yields a
`RunCode` request for it, and the caller sends back the sandbox's reports. Each request names a
function in `clew.guest.bots`:

    bots.prepare    when the bot has no sandbox: at first, or after the last one had to be ended
    bots.begin      for the first question of a game
    bots.answer     for each later question

The sandbox sends a report for each answer, and one request may bring several. That is because a
solver that retraces its steps sees nothing new, so the sandbox can tell exactly what the next
question will be, and asks it at once (see `guest/run_ahead.py`). We queue those reports:

    the referee asks at A    we send a request, and get the moves from A, B and C    we answer for A
    it asks at B, then C     no request is needed                                    from the queue
"""

from collections import deque
from collections.abc import Generator
from typing import TypedDict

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


class VisitorBot:
    """One visitor's architect or solver, which may play many games in turn."""

    def __init__(self, name: str, role: Role, code: str, *, watched: bool = False) -> None:
        self.role = role
        self.watched = watched
        """Whether a person is watching. A solver sets the next two fields only then, as it is slow."""
        self.last_line, self.last_detail = 0, ""
        """The source line from which its function last returned, and the returned value as text."""
        self.sandboxes_lost = 0
        """The number of games in a row in which its sandbox had to be ended."""
        self._owner = f"{role} {name}"
        self._sources = {"code": checked_code(code), "harness": harness(role)}
        """The visitor's function, and our code that converts its arguments and result to text."""
        self._has_sandbox = False
        self._reports: deque[tuple[RunReport, RunCode]] = deque()

    def answer(self, log: Log, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        """Get the answer to a question, and write what the bot printed to `log`."""
        if question.is_first:
            yield from self._begin_game()
        if not self._reports:  # Otherwise the sandbox foresaw this question, and has answered it.
            request = self._request_for(question)
            reports = yield request
            self._reports += [(report, request) for report in reports]
        report, request = self._reports.popleft()
        log.write(report["log"])
        self.last_line, self.last_detail = report["line"], report["detail"]
        if report["ending"] not in ("returned", "raised"):  # Anything else ends the sandbox.
            self.sandboxes_lost += 1
            self._has_sandbox = False
        return fault_in(report, request) or Reply(report["text"], report["seconds"])

    def answer_unlogged(self, question: Question) -> Generator[RunCode, list[RunReport], Answer]:
        """Answer in a game that nobody watches. With no log to read, a failure names its line."""
        answer = yield from self.answer(Log(LONGEST_LOG), question)
        if isinstance(answer, Broken) and self.last_line:
            return Broken(answer.status, f"{answer} See line {self.last_line}.")
        return answer

    def _begin_game(self) -> Generator[RunCode, list[RunReport], None]:
        if self._has_sandbox:  # It survived the last game, which ends any run of losses.
            self.sandboxes_lost = 0
        else:  # Its report is ignored: this only saves time, and `bots.begin` works without it.
            yield self._request("bots.prepare", SECONDS_TO_PREPARE, **self._sources)
        self._has_sandbox = True
        self._reports.clear()

    def _request_for(self, question: Question) -> RunCode:
        if not question.is_first:
            return self._request("bots.answer", question.seconds, question=question.text)
        bot: dict[str, str | bool] = {"role": self.role, "watched": self.watched, **self._sources}
        return self._request("bots.begin", question.seconds, question=question.text, **bot)

    def _request(self, function: str, seconds: float, **arguments: str | bool) -> RunCode:
        most_output = 0  # Everything that a bot prints goes to its log instead.
        return run_code(self._owner, function, seconds, most_output, **arguments)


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
