"""A visitor's bot, answering the referee's text."""

import sys
from collections.abc import Callable
from typing import Any

from clew.guest.tracebacks import compiled, format_traceback

_bot: dict[str, Any] = {}
_log = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115


def begin(code: str, harness: str, question: str) -> dict[str, str]:
    """A game's first answer. The code runs afresh, so it remembers nothing of the last game."""

    def work() -> str:
        _bot.clear()
        _bot["__name__"] = "builtins"  # Not the main module, but one that dataclasses can find.
        exec(compiled(code), _bot)
        exec(harness, _bot)
        return str(_bot["_answer"](question))

    return with_errors_caught(work)


def answer(question: str) -> dict[str, str]:
    return with_errors_caught(lambda: str(_bot["_answer"](question)))


def with_errors_caught(work: Callable[[], str]) -> dict[str, str]:
    sys.stdout = sys.stderr = _log
    try:
        return {"returned": work()}
    except BaseException as error:
        _bot.clear()  # If memory has run out, this is where it went.
        _log.write(format_traceback(error))
        return {"raised": type(error).__name__}
    finally:
        _log.flush()
