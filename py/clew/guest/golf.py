"""Runs a Python code golf entry on one test case, in a process or in the page's sandbox.

An *entry* is a program or a function. We run it as a program. If that leaves its input unread, we
call its function too, and print a divider (shown here as |) between the parts of the output:

    what the program printed | the function's name | what the function printed | what it returned

Start at `run_entry`. Its `launch` is a dict that describes the case. For the numbers 8 and 4:

    "input"        "8 4", or ""         the text that our caller has put on standard input
    "arguments"    [], or ["8", "4"]    a program's command-line arguments
    "values"       [8, 4], or []        a function's arguments. Empty if none is to be called.
    "divider"                           the text that separates the parts of the output

An entry shares this interpreter, and may rebind anything, even a builtin. So this module takes its
own references beforehand. It also avoids `pathlib`, which is slow to import.
"""

import ast
import atexit
import builtins
import gc
import json
import sys
from contextlib import suppress
from importlib.util import decode_source
from os import read, write
from traceback import walk_stack
from types import CodeType, ModuleType
from typing import Any

from clew.guest.entry_point import LAST_VALUE, entry_point, result_of
from clew.guest.tracebacks import FILENAME, compiled, format_traceback

__builtins__ = dict(vars(builtins))  # type: ignore[assignment]
"""The functions below look builtins up in this copy."""

USUAL_RECURSION_LIMIT = 1000
CALLS_TO_REACH_ENTRY = 3
"""An allowance for our own calls between `execute` and the entry's code."""


def run_entry(path: str, launch: dict[str, Any]) -> BaseException | None:
    """Run an entry as `python3 PATH` would. Return the exception that ended it, if any."""
    with open(path, "rb") as entry:
        source = entry.read()
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __file__=path)
    sys.argv = [path, *launch["arguments"]]
    original_streams = [sys.stdout, sys.stderr]
    failure = execute(source, launch, vars(main))
    imitate_exit(failure, vars(main), original_streams)
    return failure


def execute(source: bytes, launch: dict[str, Any], scope: dict[str, Any]) -> BaseException | None:
    """Run the entry with `scope` as its globals, and perhaps call its function. Return any exception."""
    # Let it recurse as deep as it could by itself.
    our_depth = len(list(walk_stack(sys._getframe()))) + CALLS_TO_REACH_ENTRY
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT + our_depth)
    original_builtins = dict(vars(builtins))
    given = launch["input"].encode()
    try:
        exec(compile_entry(decode_source(source)), scope)
        # A program would have read its input, so an entry that left all of it must be a function.
        if launch["values"] and read_leftover(len(given)) == given:
            call_function(scope, launch["values"], launch["divider"])
    except BaseException as error:
        return error
    finally:  # The standard library needs the real builtins to report an error.
        vars(builtins).clear()
        vars(builtins).update(original_builtins)
    return None


def compile_entry(code: str) -> CodeType:
    """Compile an entry so that its last expression, which may be a lambda, is named `LAST_VALUE`."""
    compiled(code)  # Reports syntax errors, and registers the source for tracebacks.
    module = ast.parse(code, FILENAME)
    if module.body and isinstance(last := module.body[-1], ast.Expr):
        assignment = ast.Assign([ast.Name(LAST_VALUE, ast.Store())], last.value)
        module.body[-1] = ast.fix_missing_locations(ast.copy_location(assignment, last))
    return compile(module, FILENAME, "exec", dont_inherit=True)


def read_leftover(most_bytes: int) -> bytes | None:
    """Read what the entry left on standard input. Return None if it closed that, after reading it."""
    try:
        return read(0, most_bytes)
    except OSError:
        return None


def call_function(scope: dict[str, Any], values: list[Any], divider: str) -> None:
    """Call the entry's main function, if it has one, and print its name and its result."""
    if name := entry_point(scope, len(values)):
        write_value(divider + ("the last lambda" if name == LAST_VALUE else name) + divider)
        if (result := result_of(scope[name], values)) is not None:
            write_value(divider)
            # A Fraction would print as "3/5", so an exact number is written as a float.
            write_value(float(result) if hasattr(result, "denominator") else result)


def write_value(value: object) -> None:
    """Write a value to standard output: bytes as they are, and anything else as text."""
    if not isinstance(value, bytes | bytearray | memoryview):
        value = str(value).encode(errors="replace")
    sys.stdout.flush()
    with open(1, "wb", closefd=False) as output:
        output.write(value)


def imitate_exit(failure: BaseException | None, scope: dict[str, Any], streams: list[Any]) -> None:
    """Do what Python does when a program ends, since the sandbox's Python never exits.

    `streams` are the standard output and error that the entry began with. It may have replaced them.
    """
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):  # The entry may have closed it, or put anything in its place.
            stream.flush()
    if failure and not is_plain_exit(failure):
        message = f"{failure}\n" if isinstance(failure, SystemExit) else format_traceback(failure)
        with suppress(OSError):
            write(2, message.encode(errors="replace"))
    # Files that it left open are flushed as they are freed.
    scope.clear()
    gc.collect(0)


def is_plain_exit(failure: BaseException) -> bool:
    """Return whether this is a `sys.exit` with no message, after which Python prints nothing."""
    return isinstance(failure, SystemExit) and isinstance(failure.code, int | None)


def status_of(failure: BaseException | None) -> int:
    """Return the exit status that Python would give."""
    if failure and is_plain_exit(failure):
        return getattr(failure, "code", 0) or 0
    return 1 if failure else 0


if __name__ == "__main__":
    sys.exit(status_of(run_entry(path=sys.argv[2], launch=json.loads(sys.argv[1]))))
