"""Run the build steps that need the same version of Python as the pages, and cache their results.

Those steps run in Pyodide (Python compiled to WebAssembly), under Node. `in_pyodide.py` is the other
side. Each step gets a zip of files, and overwrites it with its result. There are two for callers:

- `compiled_zip` turns Python sources into bytecode. The *compiler* is a command from the package
  pyodide-build, which is installed with our other third-party packages in the folder `wheels()`.
- `standard_modules_for` finds the part of the standard library that some code needs.

Pyodide is slow to start from source, so a first step prepares a quicker library for the others:

    standard_library --"startup"--> startup_bytecode
    standard_library + startup_bytecode = quick_library, on which "compile" and "trace" run

`Assets` is a dict from paths to contents.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from publish.python_bundles import module_at
from publish.sources import wheels
from publish.tools import CACHE, EPOCH, HERE, PYODIDE, Assets, cached, node, read_zip, zipped

COMPILED_WHEELS = "/lib/python314.zip/wheels"
"""Where a step imports the compiler's bytecode from: a folder inside the zip of `quick_library`."""

SOURCE_ENCODINGS = (
    "cp874 cp932 cp949 cp950 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859_2 iso8859_5 iso8859_7 iso8859_9 iso8859_15 koi8_r koi8_u mac_roman "
    "big5 euc_jp euc_kr gb2312 gb18030 gbk shift_jis"
)
"""The encodings that a user's Python file is likely to name in a `coding` line."""
OUR_ENCODINGS = "ascii cp437 cp1252 latin_1 unicode_escape utf_16_be utf_8_sig"
"""Those that Clew uses. Names in zips are cp437, DXF is cp1252, and titles in PDFs are UTF-16."""
ENCODINGS = [f"encodings.{name}" for name in f"{SOURCE_ENCODINGS} {OUR_ENCODINGS}".split()]
LATE_IMPORTS = *ENCODINGS, "traceback", "_pylong"  # `_pylong` handles huge integers.
"""Modules that Python itself imports only when it needs them, which a trace would miss."""


def compiled_zip(sources: Assets, **env: str) -> bytes:
    """Return a zip of these files, with bytecode in place of each Python source."""
    key = repr(("compile", sources, env))
    return cached(key, lambda: run_step(["compile"], sources, quick_library({}), env))


def standard_modules_for(sources: Assets, bytecode: Assets, stand_ins: Assets) -> Assets:
    """Return the sources of the standard modules that some code needs, found by importing it all.

    `sources` gives the modules' names and the cache's key. `bytecode` is the same code compiled,
    which is quicker to import. `stand_ins` replace the standard modules of the same paths.
    """
    modules = [module_at(name) for name in sources if name.endswith(".py")]
    command = ["trace", *modules, *LATE_IMPORTS]
    env = {"PYTHONPATH": "/scratch/files.zip"}
    # The result depends only on import statements, so other edits leave the cache valid.
    imports = [line for line in b"\n".join(sources.values()).splitlines() if b"import " in line]
    key = repr((command, imports, stand_ins))
    return read_zip(cached(key, lambda: run_step(command, bytecode, quick_library(stand_ins), env)))


@cache
def standard_library() -> Assets:
    """Return the sources of Pyodide's whole standard library."""
    return read_zip((PYODIDE / "python_stdlib.zip").read_bytes())


@cache
def startup_bytecode() -> Assets:
    """Return bytecode for the compiler, and for the standard modules that it and Pyodide load."""
    env = {"PYTHONPATH": "/wheels"}
    return read_zip(cached("startup", lambda: run_step(["startup"], {}, standard_library(), env)))


def quick_library(stand_ins: Assets) -> Assets:
    """Return the library on which a step runs. It has bytecode added, only so that it starts faster."""
    replaced = {f"{name}c" for name in stand_ins}  # Python would prefer x.pyc to a stand-in x.py.
    bytecode = {name: code for name, code in startup_bytecode().items() if name not in replaced}
    return standard_library() | bytecode | stand_ins


def run_step(command: list[str], files: Assets, library: Assets, env: dict[str, str]) -> bytes:
    """Run `in_pyodide.py` on some files, in a new Pyodide with this library, and return its zip."""
    fixed = {"SOURCE_DATE_EPOCH": EPOCH, "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    with TemporaryDirectory(dir=CACHE) as scratch:
        Path(scratch, "files.zip").write_bytes(zipped(files, ZIP_STORED))
        Path(scratch, "library.zip").write_bytes(zipped(library, ZIP_STORED))
        request = {
            "script": str(HERE / "in_pyodide.py"),
            "args": command,
            "library": str(Path(scratch, "library.zip")),
            "mounts": {"/scratch": scratch, "/wheels": str(wheels())},
            "env": {**fixed, "PYTHONPATH": COMPILED_WHEELS, **env},
        }
        node("pyodide.mjs", request)
        return Path(scratch, "files.zip").read_bytes()
