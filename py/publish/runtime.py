"""Build the Python that browsers download. `runtime` is the entry point.

It is Pyodide (Python compiled to WebAssembly) and these zips, each with a hash in its name:

    for pages         clew-NAME.zip       a *bundle*: the part of Clew that a group of pages uses
                      library.zip         the part of the standard library that Clew uses
    for the sandbox   guest.zip           the part of Clew that runs next to a visitor's code
                      whole-library.zip   all of the standard library

The zips hold bytecode, so that a visit compiles no Python. `Assets` is a dict from paths to contents.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from publish import pyodide_steps as steps
from publish.python_bundles import PYTHON_BUNDLES, PythonBundle, bundle_name, files_in, module_at
from publish.sources import page_sources, sandbox_sources, wheels
from publish.stand_ins import CHECKED_ON, STAND_INS
from publish.tools import PYODIDE, ROOT, Assets, cached, read_zip, stamped, zipped

BOT_MODULE = re.compile(r"clew/maze/(architects|solvers)/\w+(/__init__)?\.py")
"""The path of a built-in bot's main module."""
NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}
"""Environment that omits from bytecode the column numbers that tracebacks underline."""
NO_DOCSTRINGS = {"PYTHONOPTIMIZE": "2"}
"""Environment that omits docstrings and assertions from bytecode."""


class Runtime(NamedTuple):
    """The files of the Python runtime, and what a page needs to know to load them."""

    assets: Assets
    paths: dict[str, str]
    """The published path of each part that pages share, such as "wasm" or "library"."""
    bundles: dict[str, str]
    """The published path of each bundle of Clew's code, by its name in `PYTHON_BUNDLES`."""
    lock: dict[str, Any]
    """Pyodide's lock file, with no packages in it."""

    def python_bundle_for(self, script: str) -> str:
        """Return the published path of the bundle for the page with this script."""
        return self.bundles[bundle_name(script)]


def runtime() -> Runtime:
    """Build every part of the runtime, using cached results where nothing has changed."""
    check_ios_workaround()
    check_pyodide_version()
    sources = page_sources()
    # Every compilation needs this cached result. Fill the cache now, or both threads would make it.
    steps.startup_bytecode()
    with ThreadPoolExecutor() as pool:
        for_sandbox = pool.submit(sandbox_zips, sandbox_sources())
        bytecode, library = page_zips(sources)
    guest, whole_library = for_sandbox.result()
    assets: Assets = {}

    def publish(name: str, content: bytes) -> str:
        """Add a file to the assets, with a hash in its name, and return its path."""
        assets[path := stamped(name, content)] = content
        return path

    paths = {
        "loader": publish("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "engine": publish("pyodide-engine.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "wasm": publish("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "library": publish("library.zip", library),
        "wholeLibrary": publish("whole-library.zip", whole_library),
        "guest": publish("guest.zip", guest),
    }
    bundles = {
        name: publish(f"clew-{name}.zip", bundle_zip(bundle, sources, bytecode))
        for name, bundle in PYTHON_BUNDLES.items()
    }
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return Runtime(assets, paths, bundles, {"info": info, "packages": {}})


def page_zips(sources: Assets) -> tuple[Assets, bytes]:
    """Return Clew's bytecode for pages, and a zip of the part of the standard library that it uses."""
    # Only the built-in bots keep their docstrings, which hold the titles that pages show.
    bots = {name: code for name, code in sources.items() if BOT_MODULE.fullmatch(name)}
    bytecode = read_zip(steps.compiled_zip(sources, **NO_COLUMNS, **NO_DOCSTRINGS))
    bytecode |= read_zip(steps.compiled_zip(bots, **NO_COLUMNS))
    # The stand-ins are tiny replacements for standard modules that pages import but never use.
    library = steps.standard_modules_for(sources, bytecode, STAND_INS)
    return bytecode, steps.compiled_zip(library, **NO_COLUMNS, **NO_DOCSTRINGS)


def sandbox_zips(sources: Assets) -> tuple[bytes, bytes]:
    """Return zips of the sandbox's own code and of the whole standard library.

    The library has bytecode for the modules that every sandbox loads, and source for the rest.
    """
    code = steps.compiled_zip(sources)
    used = steps.standard_modules_for(sources, read_zip(code), stand_ins={})
    rest = {name: source for name, source in steps.standard_library().items() if name not in used}
    library = read_zip(steps.compiled_zip(used)) | rest
    # Compressing the whole library is slow, so that is cached too.
    return code, cached(repr(("whole", list(used))), lambda: zipped(library))


def bundle_zip(bundle: PythonBundle, sources: Assets, bytecode: Assets) -> bytes:
    """Return the zip for one bundle, given the sources and bytecode of all shipped files."""
    files: Assets = {}
    for name in sorted(files_in(bundle, [ROOT / "py", wheels()], sources)):
        if module_at(name) in bundle.emptied:
            files[name] = b""  # The package is needed, but not what its __init__.py imports.
        elif name.endswith(".py") and "/harnesses/" not in name:  # Harnesses are read as text.
            files[f"{name}c"] = bytecode[f"{name}c"]
        else:
            files[name] = sources[name]
    return zipped(files)


def check_ios_workaround() -> None:
    """Stop the build unless Pyodide's loader and engine both avoid wasm-gc on iOS."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if b"/iPad|iPhone|iPod/.test(navigator.userAgent)" not in (PYODIDE / name).read_bytes():
            raise SystemExit(
                f"This Pyodide's {name} does not avoid wasm-gc on iOS, where that crashes the tab "
                f"from 18.3.1 on (WebKit bug 293113). Use a version that does, such as {CHECKED_ON}."
            )


def check_pyodide_version() -> None:
    """Stop the build if the stand-in modules have not been checked against this version of Pyodide."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    if version != CHECKED_ON:
        raise SystemExit(
            f"Pyodide is at {version}, but py/publish/stand_ins.py was checked on {CHECKED_ON}. "
            "Check its stand-ins against the new version, and then change CHECKED_ON there."
        )
