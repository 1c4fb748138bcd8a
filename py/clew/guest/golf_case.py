"""A golf case in the page's sandbox, which puts the interpreter's memory back before each one."""

import json
import os
import random
import re
import sys
from collections.abc import Iterator

from clew.guest.fresh_start import preload_imports, reset_files
from clew.guest.golf import attempt, status_of

INPUT, ENTRY = "/input", "/tmp/entry.py"
NOT_IN_A_PROCESS = "js", "pyodide_js"


def prepare(code: str) -> Iterator[dict[str, str]]:
    preload_imports(code)
    sys.modules.update(dict.fromkeys(NOT_IN_A_PROCESS))  # type: ignore[arg-type]
    yield {"returned": ""}


def case(code: str, launch: str) -> Iterator[dict[str, str]]:
    given = json.loads(launch)
    reset_files()
    for path, text in ((INPUT, given["input"]), (ENTRY, code)):
        with open(path, "wb") as file:
            file.write(text.encode(errors="replace"))
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    streams = [open(at, mode, encoding="utf-8", closefd=False) for at, mode in enumerate("rww")]  # noqa: SIM115
    sys.stdin, sys.stdout, sys.stderr = streams
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams, strict=True))
    vars(os)["_exit"] = sys.exit  # The real one would end the sandbox.
    random.seed()
    failure = attempt(ENTRY, given)
    yield {"returned": str(status_of(failure)), "detail": lack_behind(failure)}


def lack_behind(failure: BaseException | None) -> str:
    """What a browser lacks, if that may be the cause of an error. The page has words for each."""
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
