"""Build the Python that pages download: Pyodide, a trimmed standard library, and Clew's own code.

The library and Clew are shipped as zips of bytecode, so that a visit compiles no Python. Bytecode
must be made by the version of Python that runs it, so those steps run inside Pyodide, under Node
(see `in_pyodide.py`). Their results are cached in build/cache.

The sandbox, which runs visitors' code, gets the whole standard library and only `clew.guest`.

Pyodide is Python compiled to WebAssembly. `runtime` is the entry point, and its steps are:

1. `page_zips` compiles Clew, and imports it all to find which standard modules it needs.
2. `sandbox_zips` does the same for the sandbox, at the same time.
3. `bundle_zip` picks out a *bundle* for each group of pages: the part of Clew that they use.
4. `stamped` gives each file a published path with its hash in it.

`Assets` is a dict from paths to contents. A *stand-in* is a tiny replacement for a standard module
that pages import but never use.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from publish.python_bundles import PYTHON_BUNDLES, PythonBundle, bundle_name, files_in, module_at
from publish.stand_ins import CHECKED_ON, STAND_INS
from publish.tools import CACHE, EPOCH, HERE, NODE_MODULES, ROOT, Assets, digest, node, stamped

PYODIDE = NODE_MODULES / "pyodide"
NOT_IN_WORKER = {"cli", "host", "guest", "__main__.py", "_site"}
BOT_FOLDERS = "clew/maze/architects/", "clew/maze/solvers/"
LIBRARIES = {"pypng": "png.py", "pydyf": "pydyf/*.py", "webcolors": "webcolors/*.py"}
"""The third-party packages that pages use, each with a pattern for its files."""

COMPILED_WHEELS = "/lib/python314.zip/wheels"
"""Where steps that run in Pyodide find pyodide-build's bytecode. See `tools_bytecode`."""

NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}
"""Environment that omits from bytecode the column numbers that tracebacks underline."""
NO_DOCSTRINGS = {"PYTHONOPTIMIZE": "2"}
"""Environment that omits docstrings and assertions from bytecode."""

SOURCE_ENCODINGS = (
    "cp874 cp932 cp949 cp950 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859_2 iso8859_5 iso8859_7 iso8859_9 iso8859_15 koi8_r koi8_u mac_roman "
    "big5 euc_jp euc_kr gb2312 gb18030 gbk shift_jis"
)
"""The encodings that a pupil's file is likely to name in a `coding` line. Every page downloads
them.
"""

LATE_IMPORTS = (
    *(f"encodings.{name}" for name in SOURCE_ENCODINGS.split()),
    "_pylong",  # Huge integers.
    "encodings.ascii",
    "encodings.cp437",  # Names in zips.
    "encodings.cp1252",  # DXF.
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16_be",  # Titles in PDFs.
    "encodings.utf_8_sig",
    "traceback",
)
"""Modules that Python itself imports only when it needs them, which a trace would miss."""


@dataclass(frozen=True)
class Runtime:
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
    check_ios_workaround(PYODIDE)
    check_pyodide_version()
    sources = shipped_sources()
    guest = own_sources("__init__.py", "errors.py", "guest/*.py")
    tools_bytecode()  # Every other step needs it.
    with ThreadPoolExecutor(2) as pool:  # Each step is a Pyodide of its own, under Node.
        for_page = pool.submit(page_zips, sources)
        for_sandbox = pool.submit(sandbox_zips, guest)
    (clew, library), (guest_code, whole) = for_page.result(), for_sandbox.result()
    parts = {
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "engine": ("pyodide-engine.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "wasm": ("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "library": ("library.zip", library),
        "wholeLibrary": ("whole-library.zip", whole),
        "guest": ("guest.zip", guest_code),
    }
    for name, bundle in PYTHON_BUNDLES.items():
        parts[name] = f"clew-{name}.zip", bundle_zip(bundle, sources, clew)
    paths = {part: stamped(*file) for part, file in parts.items()}
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    assets = {paths[part]: content for part, (_, content) in parts.items()}
    bundles = {name: paths.pop(name) for name in PYTHON_BUNDLES}
    return Runtime(assets, paths, bundles, {"info": info, "packages": {}})


def page_zips(sources: Assets) -> tuple[Assets, bytes]:
    """Return Clew's bytecode for pages, and a zip of the part of the standard library that it uses."""
    # Only the built-in bots keep their docstrings, which hold the titles that pages show.
    bots = {name: code for name, code in sources.items() if name.startswith(BOT_FOLDERS)}
    bytecode = read_zip(compiled(sources, **NO_COLUMNS, **NO_DOCSTRINGS))
    bytecode |= read_zip(compiled(bots, **NO_COLUMNS))
    library = library_for(sources, bytecode, STAND_INS)
    return bytecode, compiled(library, **NO_COLUMNS, **NO_DOCSTRINGS)


def sandbox_zips(sources: Assets) -> tuple[bytes, bytes]:
    """Return zips of the sandbox's own code and of the whole standard library.

    The library has bytecode for the modules that every sandbox loads, and source for the rest.
    """
    code = compiled(sources)
    used = library_for(sources, read_zip(code), {})
    rest = {name: source for name, source in stock_library().items() if name not in used}
    whole = cached(repr(("whole", list(used))), lambda _: zipped(read_zip(compiled(used)) | rest))
    return code, whole


def check_ios_workaround(pyodide: Path) -> None:
    """Stop the build unless Pyodide's loader and engine both avoid wasm-gc on iOS."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if b"/iPad|iPhone|iPod/.test(navigator.userAgent)" not in (pyodide / name).read_bytes():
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


def own_sources(*patterns: str) -> Assets:
    """Return the files of the `clew` package that match any of these glob patterns."""
    paths = sorted(path for pattern in patterns for path in (ROOT / "py" / "clew").glob(pattern))
    return {path.relative_to(ROOT / "py").as_posix(): path.read_bytes() for path in paths}


def shipped_sources() -> Assets:
    """Return every file of Clew and its libraries that some page may need."""
    every = own_sources("**/*.py", "**/*.txt", "drawing/sans/*.*")
    ours = {name: code for name, code in every.items() if NOT_IN_WORKER.isdisjoint(name.split("/"))}
    theirs = {
        path.relative_to(wheels()).as_posix(): path.read_bytes()
        for pattern in LIBRARIES.values()
        for path in wheels().glob(pattern)
    }
    return dict(sorted((ours | own_sources("guest/__init__.py") | theirs).items()))


@cache
def wheels() -> Path:
    """Return a folder with pyodide-build and `LIBRARIES`, installing them there on first use."""
    pins = HERE / "requirements.txt"
    folder = CACHE / f"wheels-{digest(pins.read_bytes())}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            options = "--python-version=3.14 --ignore-requires-python --only-binary=:all: --no-deps"
            install = [sys.executable, "-m", "pip", "install", "-qq", "--no-compile"]
            target = Path(scratch, "wheels")
            subprocess.run([*install, *options.split(), "-t", target, "-r", pins], check=True)
            target.rename(folder)
    return folder


@cache
def stock_library() -> Assets:
    """Return the sources of Pyodide's standard library, unchanged."""
    return read_zip((PYODIDE / "python_stdlib.zip").read_bytes())


@cache
def tools_bytecode() -> Assets:
    """Return bytecode for the modules that Pyodide and pyodide-build load as they start.

    It is not shipped. It only makes the build's later steps start faster.
    """

    def make(work: Path) -> bytes:
        run_in_pyodide(work, stock_library(), "tools", "/scratch/files.zip", PYTHONPATH="/wheels")
        return (work / "files.zip").read_bytes()

    return read_zip(cached("tools", make))


def working_library(stand_ins: Assets) -> Assets:
    """Return the standard library that a build step runs on, with some modules replaced."""
    bytecode = {
        name: code
        for name, code in tools_bytecode().items()
        if name.removesuffix("c") not in stand_ins
    }
    return stock_library() | bytecode | stand_ins


def compiled(sources: Assets, **env: str) -> bytes:
    """Return a zip of these files, with bytecode in place of each Python source."""

    def make(work: Path) -> bytes:
        (work / "files.zip").write_bytes(zipped(sources, ZIP_STORED))
        run_in_pyodide(work, working_library({}), "compile", "/scratch/files.zip", **env)
        return (work / "files.zip").read_bytes()

    return cached(repr(("compile", sources, env)), make)


def bundle_zip(bundle: PythonBundle, sources: Assets, bytecode: Assets) -> bytes:
    """Return the zip for one bundle, given the sources and bytecode of all shipped files."""
    files: Assets = {}
    for name in sorted(files_in(bundle, [ROOT / "py", wheels()], sources)):
        if module_at(name) in bundle.emptied:
            files[name] = b""
        elif name.endswith(".py") and "/harnesses/" not in name:  # Harnesses are read as text.
            files[f"{name}c"] = bytecode[f"{name}c"]
        else:
            files[name] = sources[name]
    return zipped(files)


def library_for(sources: Assets, bytecode: Assets, stand_ins: Assets) -> Assets:
    """Return the standard library's files that these sources need, found by importing them all."""
    modules = [module_at(name) for name in sources if name.endswith(".py")]
    whole = stock_library() | stand_ins

    def trace(work: Path) -> bytes:
        (work / "clew.zip").write_bytes(zipped(bytecode, ZIP_STORED))
        library = working_library(stand_ins)
        used = run_in_pyodide(
            work, library, "trace", *modules, *LATE_IMPORTS, PYTHONPATH="/scratch/clew.zip"
        )
        return " ".join(used).encode()

    # The trace depends only on import statements, so other edits leave the cache valid.
    imports = [
        line for code in sources.values() for line in code.splitlines() if b"import " in line
    ]
    used = cached(repr(("trace", modules, imports, LATE_IMPORTS, stand_ins)), trace)
    return {name: whole[name] for name in used.decode().split()}


def cached(key: str, make: Callable[[Path], bytes]) -> bytes:
    """Return the bytes cached under `key`, or call `make` with a scratch folder and cache its
    result.
    """
    tools = (
        Path(__file__),
        HERE / "in_pyodide.py",
        HERE / "requirements.txt",
        PYODIDE / "package.json",
    )
    kept = CACHE / digest(key.encode(), *(path.read_bytes() for path in tools))
    if not kept.exists():
        with TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch, "made")
            made.write_bytes(make(Path(scratch)))
            made.replace(kept)
    return kept.read_bytes()


def read_zip(content: bytes) -> Assets:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Assets, compression: int = ZIP_DEFLATED) -> bytes:
    """Return a zip of the files. ZipInfo gives them a fixed date, so that builds are reproducible."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, compression, 9)
    return buffer.getvalue()


def run_in_pyodide(work: Path, library: Assets, *args: str, **env: str) -> Any:
    """Run a step of in_pyodide.py and return its result. The folder `work` is mounted at /scratch."""
    (work / "library.zip").write_bytes(zipped(library, ZIP_STORED))
    fixed = {"SOURCE_DATE_EPOCH": EPOCH, "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    request = {
        "script": str(HERE / "in_pyodide.py"),
        "args": args,
        "library": str(work / "library.zip"),
        "mounts": {"/scratch": str(work), "/wheels": str(wheels())},
        "env": {**fixed, "PYTHONPATH": COMPILED_WHEELS, **env},
    }
    return node("pyodide.mjs", request)
