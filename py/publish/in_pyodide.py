"""The steps of the build that must run on the runtime's own Python, so inside Pyodide."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from zipfile import ZipFile


def trace(*modules: str) -> list[str]:
    """The files of the standard library that are loaded once these modules are."""
    for name in modules:
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return sorted({file.partition(".zip/")[2] for file in files if file.startswith("/lib/")} - {""})


def compile_zip(path: str) -> None:
    command = import_module("pyodide_build.cli.py_compile").main
    command([path, "--silent", "--compression-level", "9"], standalone_mode=False)


def complete(path: str, sources: str) -> None:
    """Add to a zip of bytecode the source of every module that it lacks."""
    with ZipFile(path, "a") as target, ZipFile(sources) as source:
        present = set(target.namelist())
        for entry in source.infolist():
            if f"{entry.filename}c" not in present:
                target.writestr(entry, source.read(entry))


if __name__ == "__main__":
    _, step, *arguments = sys.argv
    steps: dict[str, Callable[..., object]] = {
        "trace": trace,
        "compile": compile_zip,
        "complete": complete,
    }
    print(json.dumps(steps[step](*arguments)))
