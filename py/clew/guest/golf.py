"""The launcher for a Python golf entry, in a process or in the page's sandbox.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can.

It runs the entry as a program and then, if the input is still unread, calls the entry's function.
`launch` (see `clew.golf.inputs.Launch`) describes one test case: the text on standard `input`, the
command-line `arguments`, the `values` to pass to a function, and a `divider` to print.

The judge starts a process for every case, so this file avoids `pathlib` and `typing`, which are
slow to import.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import gc
import json
import os
import sys
from contextlib import suppress
from importlib.util import decode_source
from traceback import walk_stack
from types import ModuleType

from clew.guest.entry_point import LAST_VALUE, entry_point, result_of
from clew.guest.tracebacks import FILENAME, compiled, format_traceback

__builtins__ = dict(vars(builtins))  # type: ignore[assignment]
"""A copy for the functions here, since an entry may rebind the real ones."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def execute(source: bytes, launch: dict[str, Any], namespace: dict[str, Any]) -> None:
    """Execute the entry, and call its function if it has not read its input."""
    read = os.read  # The entry may rebind it.
    code = decode_source(source)
    compiled(code)  # Reports syntax errors, and registers the source for tracebacks.
    module = ast.parse(code, FILENAME)
    # An entry may end in a bare lambda, so give its last expression a name.
    if module.body and isinstance(last := module.body[-1], ast.Expr):
        keeping = ast.Assign([ast.Name(LAST_VALUE, ast.Store())], last.value)
        module.body[-1] = ast.fix_missing_locations(ast.copy_location(keeping, last))
    exec(compile(module, FILENAME, "exec", dont_inherit=True), namespace)
    # If all the input is still there, the entry may be a function that is waiting to be called.
    try:
        is_unread = read(0, 999).decode() == launch["input"]
    except OSError:  # It has read its input, and closed it.
        return
    values, divider = launch["values"], launch["divider"]
    if is_unread and values and (name := entry_point(namespace, len(values))):
        # Dividers let the judge split the output into what the program printed, the function's
        # name, what the function printed, and what it returned. An exact number is written as a
        # float.
        write_value(divider + ("the last lambda" if name == LAST_VALUE else name) + divider)
        if (value := result_of(namespace[name], values)) is not None:
            write_value(divider)
            write_value(float(value) if hasattr(value, "denominator") else value)


def write_value(value: object) -> None:
    """Write a value to standard output: bytes as they are, and anything else as text."""
    if not isinstance(value, bytes | bytearray | memoryview):
        value = str(value).encode(errors="replace")
    sys.stdout.flush()
    with open(1, "wb", closefd=False) as output:
        output.write(value)


def run_entry(path: str, launch: dict[str, Any]) -> BaseException | None:
    """Run an entry as `python3 PATH` would, including its exit. Return the exception that ended it,
    if any.
    """
    with open(path, "rb") as entry:
        source = entry.read()
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main)["__builtins__"] = builtins
    main.__file__, sys.argv = path, [path, *launch["arguments"]]
    sys.setrecursionlimit(1000 + len(list(walk_stack(sys._getframe()))) + 3)  # Ours do not count.
    # The entry may rebind builtins, which we need afterwards, so they are saved and restored.
    shared, failure = vars(builtins), None
    before, streams = dict(shared), (sys.stdout, sys.stderr)
    try:
        execute(source, launch, vars(main))
    except BaseException as error:
        failure = error
    shared.clear()
    shared.update(before)
    # Do what Python does at exit: run the handlers, flush the streams, and report any exception.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):
            stream.flush()
    if failure and not is_exit(failure):
        with suppress(OSError):
            is_message = isinstance(failure, SystemExit)
            account = f"{failure}\n" if is_message else format_traceback(failure)
            os.write(2, account.encode(errors="replace"))
    vars(main).clear()  # Files that it opened are flushed as they go.
    gc.collect(0)
    return failure


def is_exit(failure: BaseException) -> bool:
    """Return whether this is a `sys.exit` with no message, after which Python prints nothing."""
    return isinstance(failure, SystemExit) and isinstance(failure.code, int | None)


def status_of(failure: BaseException | None) -> int:
    """Return the exit status that Python would give after this exception."""
    if failure and is_exit(failure):
        return getattr(failure, "code", 0) or 0
    return 1 if failure else 0


if __name__ == "__main__":
    sys.exit(status_of(run_entry(sys.argv[2], json.loads(sys.argv[1]))))
