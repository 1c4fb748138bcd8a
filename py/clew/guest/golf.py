"""One case of a Python entry, on the real standard streams: in a process, or in the page's sandbox.

The judge starts a process for every case, so this does without `pathlib` and `typing`, which are slow
to import.
"""

from __future__ import annotations

import ast
import builtins
import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import decode_source
from types import CodeType, FunctionType

from clew.guest import RETURNED
from clew.guest.tracebacks import FILENAME, compiled, format_traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INPUT = "/tmp/input"
"""Where a case's input is kept, among the sandbox's own files."""


def perform(source: bytes, numbers: list[int], space: dict[str, Any]) -> None:
    """Run an entry. If it leaves its input unread, and has a function that fits, call that."""
    read, show, text = os.read, print, str  # The entry may rebind any of these.
    code = decode_source(source)
    compiled(code)
    module = ast.parse(code, FILENAME)
    if module.body and isinstance(last := module.body[-1], ast.Expr):
        keeping = ast.Assign([ast.Name("<value>", ast.Store())], last.value)
        module.body[-1] = ast.fix_missing_locations(ast.copy_location(keeping, last))
    exec(compile(module, FILENAME, "exec", dont_inherit=True), space)
    try:
        function = read(0, 1) and entry_point(space, len(numbers))
    except OSError:  # It has read its input, and closed it.
        return
    if function:
        show(end=RETURNED)
        if (value := function(*numbers)) is not None:
            show(RETURNED + text(float(value) if hasattr(value, "denominator") else value))


def entry_point(space: dict[str, Any], count: int) -> Callable[..., Any] | None:
    """The last function that takes so many arguments, and that no other one calls."""
    bare = {name: getattr(it, "__wrapped__", it) for name, it in space.items() if callable(it)}
    ours = {k: f for k, f in bare.items() if isinstance(f, FunctionType) and f.__globals__ is space}
    called = {name for caller, it in ours.items() for name in names(it.__code__) if name != caller}

    def fits(function: FunctionType) -> bool:
        code = function.__code__
        starred = code.co_flags & 0x04
        least = code.co_argcount - len(function.__defaults__ or ())
        return least <= count and bool(starred or count <= code.co_argcount)

    fitting = [name for name in ours if fits(ours[name])]
    fitting.sort(key=lambda name: (name not in called, name in called and name == "f"))
    return space[fitting[-1]] if fitting else None


def names(code: CodeType) -> set[str]:
    inner = (names(it) for it in code.co_consts if isinstance(it, CodeType))
    return set(code.co_names).union(*inner)


def attempt(source: bytes, numbers: list[int]) -> int:
    """The entry's exit status. Its errors go to standard error, and the builtins are left as found."""
    space: dict[str, Any] = {"__name__": "__main__"}
    shared, failure, anything = vars(builtins), None, BaseException
    before, streams = dict(shared), (sys.stdout, sys.stderr)
    try:
        perform(source, numbers, space)
    except anything as error:
        failure = error
    shared.clear()
    shared.update(before)
    if isinstance(failure, SystemExit) and isinstance(failure.code, int | None):
        status, report = failure.code or 0, ""
    else:
        status, report = (1, format_traceback(failure)) if failure else (0, "")
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):
            stream.flush()
    with suppress(OSError):
        os.write(2, report.encode(errors="replace"))
    # Files that it opened are flushed as they go.
    space.clear()
    gc.collect(0)
    return status


def case(code: str, question: str) -> Iterator[dict[str, str]]:
    """For the sandbox, where one interpreter serves every case: each gets fresh streams."""
    saved = [os.dup(descriptor) for descriptor in range(3)]
    streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    with open(INPUT, "w") as file:
        file.write(question)
    with open(INPUT) as file:
        os.dup2(file.fileno(), 0)
    sys.stdin, sys.stdout, sys.stderr = (
        open(at, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        for at, mode in enumerate("rww")
    )
    try:
        status = attempt(code.encode(errors="replace"), list(map(int, question.split())))
    finally:
        sys.setrecursionlimit(depth)
        sys.stdin, sys.stdout, sys.stderr = streams
        for descriptor, copy in enumerate(saved):
            os.dup2(copy, descriptor)
            os.close(copy)
    yield {"returned": str(status)}


if __name__ == "__main__":
    _, path, *words = sys.argv
    sys.argv = [path]
    with open(path, "rb") as entry:
        source = entry.read()
    sys.exit(attempt(source, list(map(int, words))))
