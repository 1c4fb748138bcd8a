"""Runs a visitor's maze bot, and answers the referee's questions with it.

A bot is an *architect*, whose function `build` makes a maze, or a *solver*, whose function `move`
takes one step in a maze that it cannot see in advance. This module is inside the *sandbox*, the
confined Python in which that code runs. The *referee* is outside, and enforces the rules. It sends
a *question* as text: a size and a seed for an architect, or what a solver has seen so far.

The sandbox calls the functions at the end of this file: `prepare` once, `begin` for each game, and
`answer` for each later question. The *harness* is source code of our own (`maze/harnesses/`), which
is sent in with the visitor's. One question to a solver goes like this:

1. `Bot.answer` gives it to the harness's function `_answer`, which parses it.
2. The harness calls `move`. That name is bound to `Bot.call`, which runs the visitor's function.
3. The harness formats the result as text, and we yield it in an `Outcome`.
4. If this move was made from this cell before, `Bot.run_ahead` goes straight on to the next.

A game is `watched` if a person is following it beside the code. Each outcome then also says which
line returned, and what it returned.
"""

import reprlib
import sys
from collections.abc import Iterator
from functools import cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any

from clew.guest import FUNCTIONS, Role
from clew.guest.fresh_start import preload_imports, reset_files, seed_randomness
from clew.guest.tracebacks import FILENAME, compiled, format_traceback, headline, line_of

RUN_AHEAD, MOST_AHEAD = 0.03, 1000
"""The seconds, and the moves, for which a solver may go on before the referee hears from it."""

Outcome = dict[str, object]
"""One answer or error, with the keys "returned" or "raised", and "line" and "detail"."""

_log = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115


@cache
def compiled_harness(harness: str) -> CodeType:
    return compile(harness, "harness", "exec")


class Bot:
    """A visitor's code for the length of one game."""

    def __init__(self, role: Role, code: str, harness: str, watched: bool = False) -> None:
        self.function, self.code = FUNCTIONS[role], code
        self.explains = watched or role == "architect"
        """Whether each answer comes with its line and detail. That would slow a solver's moves."""
        self.namespace: dict[str, Any] = {}
        """The globals of the visitor's code, which is run at the first call."""
        self.harness: dict[str, Any] = {"__name__": "harness", self.function: self.call}
        """The globals of the harness."""
        exec(compiled_harness(harness), self.harness)
        self.frame: FrameType | None = None
        self.value: Any = None
        self.leads_to: dict[tuple[str, object], str] = {}
        """The moves so far: for a place (see `run_ahead`) and the answer given there, the next
        place.
        """
        self.last: tuple[str, object] = "", None
        """The latest place, and the answer that was given there."""

    def run_ahead(self, question: str) -> Iterator[Outcome]:
        """Answer a question, and then those that are sure to follow it.

        An answer that was given in the same place before leads where it did then, and shows no new
        wall. So a solver that goes round in circles need not wait for the referee at each step.
        """
        # A question's last two lines are the solver's cell and its choices, which we call its
        # place. This question also tells us where the previous answer led.
        maze, *lines = question.rsplit("\n", 2)
        place = self.leads_to[self.last] = "\n".join(lines)
        deadline = monotonic() + RUN_AHEAD
        for _ in range(MOST_AHEAD):
            yield (outcome := self.answer(f"{maze}\n{place}"))
            self.last = place, outcome.get("returned")
            if self.last not in self.leads_to or monotonic() > deadline:
                return
            place = self.leads_to[self.last]

    def answer(self, question: str) -> Outcome:
        """Answer one question. An exception in the visitor's code is logged, and returned as
        "raised".
        """
        sys.stdout = sys.stderr = _log
        self.frame = None
        try:
            text = self.harness["_answer"](question)
            detail = self.detail() if self.explains else ""
            return {"returned": text, "line": self.line(), "detail": detail}
        except BaseException as error:
            self.namespace.clear()  # If memory has run out, this is where it went.
            if line_of(error):
                _log.write(format_traceback(error))
            return {"raised": headline(error), "line": line_of(error) or self.line()}
        finally:
            _log.flush()

    def call(self, *arguments: object) -> object:
        """Call the visitor's function for the harness, and note what it returned and where."""
        if not self.namespace:
            self.namespace["__name__"] = (
                "builtins"  # Not main, but a module that dataclasses can find.
            )
            exec(compiled(self.code), self.namespace)
        if not callable(function := self.namespace.get(self.function)):
            raise SystemExit(f"The code has no function called {self.function}.")
        if self.explains:
            sys.setprofile(self.catch_frame)
        self.value = function(*arguments)
        match self.value:
            case (start, end, Iterator() as walls):  # They can be gone through only once.
                self.value = start, end, list(walls)
        return self.value

    def catch_frame(self, frame: FrameType, *_: object) -> None:
        """Keep the frame of the visitor's function, which will show the line that it returned from."""
        if frame.f_code.co_filename == FILENAME:
            self.frame = frame
            sys.setprofile(None)

    def line(self) -> int:
        return self.frame.f_lineno if self.frame else 0

    def detail(self) -> str:
        """Describe the last return value: a solver's as its repr, and an architect's as its walls'
        coordinates.
        """
        if self.function == "move":
            return reprlib.repr(self.value)
        match self.value:
            case (_, _, walls):
                return " ".join(str(part) for wall in walls for cell in wall for part in cell)
        return ""


_bots: list[Bot] = []
"""The bot of the current game, as the only item."""


def prepare(code: str, harness: str) -> Iterator[Outcome]:
    """Compile the harness and import the code's modules, so that no game has to."""
    compiled_harness(harness)
    preload_imports(code)
    yield {"returned": ""}


def begin(
    role: Role, code: str, harness: str, question: str, watched: bool = False
) -> Iterator[Outcome]:
    """Start a game and give its first answer. The same game always has the same random numbers."""
    reset_files()
    seed_randomness(question)
    _bots[:] = [Bot(role, code, harness, watched)]
    return answer(question)


def answer(question: str) -> Iterator[Outcome]:
    """Answer a later question of the current game."""
    return _bots[0].run_ahead(question)
