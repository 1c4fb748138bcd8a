"""Build steps that run inside Pyodide, because they need the same Python version as the pages.

Pyodide is Python compiled to WebAssembly. `pyodide_steps.py` runs this script with a step's name and
arguments. Each step leaves its result in the zip at `FILES`, in place of its input:

- "trace" finds the standard modules that our code needs, so that pages download only those.
- "compile" turns sources into bytecode, with the command `COMPILER` from the package pyodide-build.
- "startup" runs once, before the others. It makes bytecode for Python's own start-up and for the
  compiler. Later runs have that added to their standard library, and so start much faster.
"""

import sys
from importlib import import_module

COMPILER = "pyodide_build.cli.py_compile"
FILES = "/scratch/files.zip"
LIBRARY = "/lib/python{}{}.zip/".format(*sys.version_info)
"""Pyodide's standard library."""
WHEELS = "/wheels/"
"""Where the compiler and the packages that it needs are installed."""


def trace(*modules: str) -> None:
    """Import these modules, and write a zip of the standard library's sources that are then loaded."""
    for name in modules:
        import_module(name)
    needed = loaded_from(LIBRARY)
    from zipfile import ZipFile  # Imported late, or it would count as needed.

    with ZipFile(FILES, "w") as result, ZipFile(LIBRARY.removesuffix("/")) as library:
        for name in needed:
            result.writestr(name, library.read(name))


def compile_files(compression: int = 9) -> None:
    """Replace the Python sources in the zip with their bytecode."""
    command = import_module(COMPILER).main
    command([FILES, "--silent", "--compression-level", str(compression)], standalone_mode=False)


def compile_startup() -> None:
    """Write a zip of bytecode for every module that Pyodide and the compiler load."""
    from zipfile import ZipFile

    trace(COMPILER)
    # Add the compiler's own modules under "wheels/", from where later runs import them.
    with ZipFile(FILES, "a") as result:
        for name in loaded_from(WHEELS):
            result.write(WHEELS + name, WHEELS.lstrip("/") + name)
    compile_files(compression=0)  # This zip is never downloaded.


def loaded_from(folder: str) -> list[str]:
    """Return the source paths, relative to a folder, of the modules that were imported from it."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec and spec.origin}
    inside = (file.removeprefix(folder) for file in files if file.startswith(folder))
    # A module that was loaded from x.pyc is reported as x.py.
    return sorted(name.removesuffix("c") for name in inside)


if __name__ == "__main__":
    _, name, *arguments = sys.argv
    step = {"trace": trace, "compile": compile_files, "startup": compile_startup}[name]
    step(*arguments)  # type: ignore[operator]
