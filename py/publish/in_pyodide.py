"""Build steps that run inside Pyodide, because they need the same Python version as the pages.

`runtime.py` runs this script with a step's name and arguments, and reads the JSON that it prints.

Pyodide is Python compiled to WebAssembly. Its standard library is the zip at `LIBRARY`, and the
build's tools are mounted at `WHEELS`. The steps are:

- "trace", which finds the standard modules that our code needs, so that pages download only those.
- "compile", which turns a zip of sources into bytecode, using pyodide-build's `COMPILER`.
- "tools", which compiles what the other steps themselves import, so that they start faster.
"""

import json
import sys
from collections.abc import Callable
from importlib import import_module

COMPILER = "pyodide_build.cli.py_compile"
LIBRARY = "/lib/python{}{}.zip/".format(*sys.version_info)
WHEELS = "/wheels/"


def loaded_from(folder: str) -> list[str]:
    """Return the source paths, relative to a folder, of the modules that were imported from it."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec and spec.origin}
    inside = (file.removeprefix(folder) for file in files if file.startswith(folder))
    # A module that was loaded from x.pyc is reported as x.py.
    return sorted(name.removesuffix("c") for name in inside)


def trace(*modules: str) -> list[str]:
    """Import these modules, and return the files of the standard library that are then loaded."""
    for name in modules:
        import_module(name)
    return loaded_from(LIBRARY)


def compile_zip(path: str, *, level: int = 9) -> None:
    """Replace the Python sources in a zip with their bytecode."""
    command = import_module(COMPILER).main
    command([path, "--silent", "--compression-level", str(level)], standalone_mode=False)


def compile_tools(path: str) -> None:
    """Write a zip of bytecode for every module that Pyodide and pyodide-build load."""
    from zipfile import ZipFile  # Imported late, or `trace` would report it as needed.

    import_module(COMPILER)
    with ZipFile(path, "w") as target, ZipFile(LIBRARY.removesuffix("/")) as library:
        for name in loaded_from(LIBRARY):
            target.writestr(name, library.read(name))
        for name in loaded_from(WHEELS):
            target.write(WHEELS + name, WHEELS.lstrip("/") + name)
    compile_zip(path, level=0)


if __name__ == "__main__":
    _, step, *arguments = sys.argv
    steps: dict[str, Callable[..., object]] = {
        "trace": trace,
        "compile": compile_zip,
        "tools": compile_tools,
    }
    print(json.dumps(steps[step](*arguments)))
