"""The steps of the build that must run on the runtime's own Python, so inside Pyodide."""

import json
import sys
from collections.abc import Callable
from importlib import import_module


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


if __name__ == "__main__":
    _, step, *arguments = sys.argv
    steps: dict[str, Callable[..., object]] = {"trace": trace, "compile": compile_zip}
    print(json.dumps(steps[step](*arguments)))
