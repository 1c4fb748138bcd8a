"""Runs one test case of a code golf entry in the page's *sandbox*, a confined Python in the browser.

The sandbox calls `prepare` once, and restores the interpreter's memory before each `case`. It
expects every such function to be a generator, and sends each dict that is yielded to the page, as
the report of a step. These two have one step each.
"""

import json
import os
import random
import re
import sys
from collections.abc import Iterator
from functools import partial

from clew.guest import fresh_start, golf

INPUT, ENTRY = "/input", "/tmp/entry.py"
BROWSER_MODULES = "js", "pyodide_js"


def prepare(code: str) -> Iterator[dict[str, str]]:
    """Import the code's modules in advance, and hide those that only a browser has."""
    fresh_start.preload_imports(code)
    # A module that is None in `sys.modules` cannot be imported.
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))  # type: ignore[arg-type]
    yield {"returned": ""}  # Just says "ready".


def case(code: str, launch: str) -> Iterator[dict[str, str]]:
    """Run the entry once, and yield its exit status."""
    # `launch` is JSON with the case's input, and the way to pass it to the entry.
    given = json.loads(launch)
    fresh_start.reset_files()
    for path, text in ((INPUT, given["input"]), (ENTRY, code)):
        with open(path, "wb") as file:
            file.write(text.encode(errors="replace"))
    # A browser cannot start a process, so set up by hand what a new one would have.
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    stream = partial(open, encoding="utf-8", closefd=False)
    sys.stdin, sys.stdout, sys.stderr = stream(0, "r"), stream(1, "w"), stream(2, "w")
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    os._exit = sys.exit  # type: ignore[assignment]  # The real one would end the sandbox.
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
