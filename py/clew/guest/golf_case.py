"""Runs one golf test case in the page's sandbox, imitating a process with its own standard streams.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can.

The sandbox calls `prepare` once, and restores the interpreter's memory before each `case`.

The *sandbox* is a confined Python in the browser, where no real process can be started. So the
input is put in a file, which becomes descriptor 0.
"""

import json
import os
import random
import re
import sys
from collections.abc import Iterator

from clew.guest import fresh_start, golf

INPUT, ENTRY = "/input", "/tmp/entry.py"
BROWSER_MODULES = "js", "pyodide_js"


def prepare(code: str) -> Iterator[dict[str, str]]:
    """Import the code's modules in advance, and hide those that only a browser has."""
    fresh_start.preload_imports(code)
    # A module that is None in `sys.modules` cannot be imported.
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))  # type: ignore[arg-type]
    yield {"returned": ""}


def case(code: str, launch: str) -> Iterator[dict[str, str]]:
    """Run the entry once, and yield its exit status."""
    # `launch` is JSON with the case's input, and the way to pass it to the entry.
    given = json.loads(launch)
    fresh_start.reset_files()
    for path, text in ((INPUT, given["input"]), (ENTRY, code)):
        with open(path, "wb") as file:
            file.write(text.encode(errors="replace"))
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    # Make new text streams on descriptors 0, 1 and 2, as a new process would have.
    streams = [open(at, mode, encoding="utf-8", closefd=False) for at, mode in enumerate("rww")]  # noqa: SIM115
    sys.stdin, sys.stdout, sys.stderr = streams
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams, strict=True))
    vars(os)["_exit"] = sys.exit  # The real one would end the sandbox.
    random.seed()
    failure = golf.run_entry(ENTRY, given)
    yield {"returned": str(golf.status_of(failure)), "detail": browser_limit(failure)}


def browser_limit(failure: BaseException | None) -> str:
    """Name the browser's limitation that may have caused an error, or return "".

    `bridge/adapters/golf_entry.py` has a message for each name.
    """
    text = str(failure).lower() if type(failure).__module__ == "builtins" else ""
    match failure:
        case ModuleNotFoundError():
            return "module"
        case MemoryError():
            return "memory"
        case RecursionError() if "stack overflow" in text:
            return "depth"
        case OverflowError() if re.search("ssize_t|index-sized|c long|c int", text):
            return "bits"
        case OSError() | RuntimeError() if re.search("emscripten|not (supp|impl)|new thread", text):
            return "system"
    return ""
