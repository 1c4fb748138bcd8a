"""Errors as their author needs to see them: with their own lines, and none of ours."""

import linecache
from traceback import StackSummary, TracebackException, walk_tb
from types import CodeType

FILENAME = "your code"


def compiled(code: str) -> CodeType:
    linecache.cache[FILENAME] = len(code), None, code.splitlines(keepends=True), FILENAME
    return compile(code, FILENAME, "exec", dont_inherit=True)


def format_traceback(error: BaseException) -> str:
    account = TracebackException.from_exception(error, limit=-20)
    account.stack = StackSummary.from_list([it for it in account.stack if it.filename == FILENAME])
    return "".join(account.format())


def line_of(error: BaseException) -> int:
    """The last of the author's lines that an error came through, or 0."""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno or 0
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else 0


def headline(error: BaseException) -> str:
    """An error in a sentence. One that we raise about the code is a sentence already."""
    if isinstance(error, SystemExit) and not line_of(error):
        return str(error)
    # Only with its traceback does Python add "Did you mean".
    account = TracebackException.from_exception(error, limit=-1)
    lines = "".join(account.format_exception_only()).splitlines()
    text = next((line for line in lines if not line.startswith(" ")), "")
    return f"It raised {text}" if text.endswith((".", "?", "!")) else f"It raised {text}."
