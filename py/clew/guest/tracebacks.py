"""Formats errors in a visitor's code, showing the visitor's own lines and none of Clew's.

A visitor's maze bot or code golf program is compiled under the file name "your code". That name is
how its frames are told from ours.
"""

import linecache
from traceback import StackSummary, TracebackException, walk_tb
from types import CodeType

FILENAME = "your code"
FRAMES_SEARCHED, FRAMES_SHOWN = 1000, 20
"""Both count from the innermost frame. A runaway recursion may have millions."""


def compiled(code: str) -> CodeType:
    """Compile a visitor's code, and register its text so that tracebacks can quote it."""
    linecache.cache[FILENAME] = len(code), None, code.splitlines(keepends=True), FILENAME
    return compile(code, FILENAME, "exec", dont_inherit=True)


def format_traceback(error: BaseException) -> str:
    """Format an exception, and those that led to it, with only the frames in the visitor's code."""
    whole = TracebackException.from_exception(error, limit=-FRAMES_SEARCHED, lookup_lines=False)
    pending = [whole]
    while pending:
        part = pending.pop()
        frames = [frame for frame in part.stack if frame.filename == FILENAME]
        part.stack = StackSummary.from_list(frames[-FRAMES_SHOWN:])
        # Go on to the exception that led to this one, and to its members if it is a group.
        pending += filter(None, [part.__cause__ or part.__context__, *(part.exceptions or ())])
    return "".join(whole.format())


def line_of(error: BaseException) -> int:
    """Return the number of the visitor's line at which an error arose, or 0."""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno or 0
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else 0


def headline(error: BaseException) -> str:
    """Describe an error in one sentence. A SystemExit that Clew raised is a sentence already."""
    if isinstance(error, SystemExit) and not line_of(error):
        return str(error)
    # Only with its traceback does Python add "Did you mean".
    described = TracebackException.from_exception(error, limit=-1)
    lines = "".join(described.format_exception_only()).splitlines()
    text = next((line for line in lines if not line.startswith(" ")), "")
    return f"It raised {text}" if text.endswith((".", "?", "!")) else f"It raised {text}."
