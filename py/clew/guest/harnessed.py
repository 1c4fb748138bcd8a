"""Runs a visitor's maze bot, which is one Python function, on questions that come as text.

The function is `move` for a solver, or `build` for an architect. The *harness* is source code of
ours (`maze/harnesses/`), which parses a question, calls that function, and formats the result:

    Bot.answer(text) → the harness's _answer(text) → VisitorFunction(…) → the visitor's move(view)

`VisitorFunction` stands in between so that we can show the visitor what the function returned, and
from which line.
"""

import reprlib
import sys
from collections.abc import Iterator
from functools import cache
from types import CodeType, FrameType
from typing import Any

from clew.guest import FUNCTIONS, Role
from clew.guest.tracebacks import FILENAME, compiled, format_traceback, headline, line_of

Outcome = dict[str, object]
"""An answer, with the keys "returned", "line" and "detail", or an error, with "raised" and "line"."""

_log = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115
"""Standard error, which gets everything that the visitor's code prints."""


@cache
def compiled_harness(harness: str) -> CodeType:
    return compile(harness, "harness", "exec")


class Bot:
    """A visitor's function with the harness around it, for the length of one game."""

    def __init__(self, role: Role, code: str, harness: str, watched: bool = False) -> None:
        # Tracing would slow a solver's many moves, so it is done only if a person is watching.
        self._function = VisitorFunction(FUNCTIONS[role], code, watched or role == "architect")
        self._harness: dict[str, Any] = {"__name__": "harness", FUNCTIONS[role]: self._function}
        exec(compiled_harness(harness), self._harness)

    def answer(self, question: str) -> Outcome:
        """Answer one question. An exception in the visitor's code is logged, and returned."""
        sys.stdout = sys.stderr = _log
        function = self._function
        try:
            text = self._harness["_answer"](question)
            return {"returned": text, "line": function.last_line(), "detail": function.last_value()}
        except BaseException as error:
            function.namespace.clear()  # Free the code's data, in case it has used up the memory.
            if line_of(error):
                _log.write(format_traceback(error))
            return {"raised": headline(error), "line": line_of(error) or function.last_line()}
        finally:
            _log.flush()


class VisitorFunction:
    """Calls a function in the visitor's code. If it is traced, it can describe the latest call."""

    def __init__(self, name: str, code: str, is_traced: bool) -> None:
        self._name = name
        self._code = code
        self._is_traced = is_traced
        self.namespace: dict[str, Any] = {}
        """The globals of the visitor's code, which is run at the first call."""
        self._frame: FrameType | None = None
        self._value: Any = None

    def __call__(self, *arguments: object) -> object:
        self._frame = None
        if not self.namespace:
            # With the name "__main__", the code would run its own main program. But `dataclasses`
            # looks the name up in `sys.modules`, so it has to be that of some real module.
            self.namespace["__name__"] = "builtins"
            exec(compiled(self._code), self.namespace)
        if not callable(function := self.namespace.get(self._name)):
            raise SystemExit(f"The code has no function called {self._name}.")
        if self._is_traced:
            sys.setprofile(self._keep_frame)
        self._value = function(*arguments)
        match self._value:
            case (start, end, Iterator() as walls):  # The harness and `last_value` both read them.
                self._value = start, end, list(walls)
        return self._value

    def _keep_frame(self, frame: FrameType, *_: object) -> None:
        """Keep the function's frame, which afterwards still has the line that it returned from."""
        if frame.f_code.co_filename == FILENAME:
            self._frame = frame
            sys.setprofile(None)

    def last_line(self) -> int:
        return self._frame.f_lineno if self._frame else 0

    def last_value(self) -> str:
        """Describe a solver's value by its repr, and an architect's by its walls' coordinates."""
        if not self._is_traced:
            return ""
        if self._name == FUNCTIONS["solver"]:
            return reprlib.repr(self._value)
        match self._value:
            case (_, _, walls):
                return " ".join(str(part) for wall in walls for cell in wall for part in cell)
        return ""
