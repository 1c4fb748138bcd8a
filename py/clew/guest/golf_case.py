"""A golf case in the page's sandbox, which puts the interpreter's memory back before each one."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from clew.guest.golf import attempt, status_of

INPUT, ENTRY = "/input", "/tmp/entry.py"
PRINT_AS_THEY_LOAD = {"this", "antigravity", "__hello__", "__phello__"}
NOT_IN_A_PROCESS = "js", "pyodide_js"
OF_THE_SYSTEM = "/dev", "/proc"

_files_at_first: set[str] = set()
_spare_streams: list[int] = []


def prepare(code: str) -> Iterator[dict[str, str]]:
    """Import the modules that the code may name. Otherwise every case would compile them anew."""
    words = set(re.findall(r"\w+", code)) if "import" in code else set()
    for name in sorted(words & sys.stdlib_module_names - PRINT_AS_THEY_LOAD):
        with suppress(Exception):
            import_module(name)
    sys.modules.update(dict.fromkeys(NOT_IN_A_PROCESS))  # type: ignore[arg-type]
    _files_at_first.update(files())
    _spare_streams.extend(map(os.dup, range(3)))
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
    if random := sys.modules.get("random"):
        random.seed()
    failure = attempt(ENTRY, given)
    yield {"returned": str(status_of(failure)), "detail": lack_behind(failure)}


def files(folder: str = "/") -> list[str]:
    """Each comes after the folder that it is in."""
    found = []
    for entry in list(os.scandir(folder)):
        found.append(entry.path)
        if entry.is_dir(follow_symlinks=False) and entry.path not in OF_THE_SYSTEM:
            found += files(entry.path)
    return found


def reset_files() -> None:
    """Files, open or not, are kept outside the interpreter's memory."""
    os.chdir("/tmp")
    os.closerange(_spare_streams[-1] + 1, 256)
    for descriptor, spare in enumerate(_spare_streams):
        os.dup2(spare, descriptor)
    for path in reversed(files()):
        if path not in _files_at_first:
            (os.rmdir if os.path.isdir(path) and not os.path.islink(path) else os.remove)(path)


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
