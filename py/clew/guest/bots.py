"""A visitor's bot, answering the referee's text."""

from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import Any

from clew.guest.tracebacks import compiled, told

LONGEST_LOG = 65_536

_bot: dict[str, Any] = {}


class Tail(StringIO):
    def write(self, text: str) -> int:
        if self.tell() > 4 * LONGEST_LOG:
            kept = self.getvalue()[-LONGEST_LOG:]
            self.seek(0)
            self.truncate()
            super().write(kept)
        super().write(text[-LONGEST_LOG:])
        return len(text)


def begin(code: str, harness: str, question: str) -> dict[str, str]:
    """A game's first answer. The code runs afresh, so it remembers nothing of the last game."""

    def work() -> str:
        _bot.clear()
        _bot["__name__"] = "builtins"  # Not the main module, but one that dataclasses can find.
        exec(compiled(code), _bot)
        exec(harness, _bot)
        return str(_bot["_answer"](question))

    return watched(work)


def answer(question: str) -> dict[str, str]:
    return watched(lambda: str(_bot["_answer"](question)))


def watched(work: Callable[[], str]) -> dict[str, str]:
    log = Tail()
    try:
        with redirect_stdout(log), redirect_stderr(log):
            outcome = {"answer": work()}
    except BaseException as error:
        _bot.clear()  # If memory has run out, this is where it went.
        log.write(told(error))
        outcome = {"crashed": f"It raised {type(error).__name__}."}
    return outcome | {"log": log.getvalue()[-LONGEST_LOG:]}
