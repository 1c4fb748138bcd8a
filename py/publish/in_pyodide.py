"""The steps of the build that must run on the runtime's own Python, so inside Pyodide."""

import json
import sys
from collections.abc import Callable
from importlib import import_module

COMPILER = "pyodide_build.cli.py_compile"
LIBRARY = "/lib/python{}{}.zip/".format(*sys.version_info)
WHEELS = "/wheels/"


def loaded_from(folder: str) -> list[str]:
    """The sources of the modules that have been loaded from a folder, by their paths in it."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin for spec in specs if spec and spec.origin}
    inside = (file.removeprefix(folder) for file in files if file.startswith(folder))
    return sorted(name.removesuffix("c") for name in inside)


def trace(*modules: str) -> list[str]:
    """The files of the standard library that are loaded once these modules are."""
    for name in modules:
        import_module(name)
    return loaded_from(LIBRARY)


def compile_zip(path: str, sources: str | None = None, *, level: int = 9) -> None:
    """Turn a zip's modules into bytecode. Then add any other modules that `sources` has."""
    command = import_module(COMPILER).main
    command([path, "--silent", "--compression-level", str(level)], standalone_mode=False)
    if sources:
        complete(path, sources)


def compile_tools(path: str) -> None:
    """Make a zip of bytecode for all that Pyodide and pyodide-build load."""
    from zipfile import ZipFile  # Here, or a trace would count it.

    import_module(COMPILER)
    with ZipFile(path, "w") as target, ZipFile(LIBRARY.removesuffix("/")) as library:
        for name in loaded_from(LIBRARY):
            target.writestr(name, library.read(name))
        for name in loaded_from(WHEELS):
            target.write(WHEELS + name, WHEELS.lstrip("/") + name)
    compile_zip(path, level=0)


def complete(path: str, sources: str) -> None:
    """Add to a zip of bytecode the source of every module that it lacks."""
    from zipfile import ZipFile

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
        "tools": compile_tools,
    }
    print(json.dumps(steps[step](*arguments)))
