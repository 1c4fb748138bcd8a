"""The Python that we ship: Pyodide's engine, the part of its library that we use, and Clew.

Both zips hold bytecode, made by pyodide-build. Not having to compile at each visit is most of
why our pages start faster than stock Pyodide does.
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
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from publish.python_bundles import PYTHON_BUNDLES, PythonBundle, bundle_name, files_in, module_at
from publish.stand_ins import CHECKED_ON, STAND_INS
from publish.tools import CACHE, EPOCH, HERE, NODE_MODULES, ROOT, Assets, digest, node, stamped

PYODIDE = NODE_MODULES / "pyodide"
NOT_IN_WORKER = {"cli", "host", "guest", "__main__.py", "_site"}
LIBRARIES = {"pypng": "png.py", "pydyf": "pydyf/*.py", "webcolors": "webcolors/*.py"}

COMPILED_WHEELS = "/lib/python314.zip/wheels"
"""Where a step of the build finds pyodide-build: in a folder of its library. See `tools_bytecode`."""

LEAN = {"PYTHONNODEBUGRANGES": "1"}
"""Leaves out the columns that a traceback underlines."""
BARE = {"PYTHONOPTIMIZE": "2"}
"""Leaves out docstrings. Clew keeps its own, since they describe the bots."""

SOURCE_ENCODINGS = (
    "cp874 cp932 cp949 cp950 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859_2 iso8859_5 iso8859_7 iso8859_9 iso8859_15 koi8_r koi8_u mac_roman "
    "big5 euc_jp euc_kr gb2312 gb18030 gbk shift_jis"
)
"""Those that a pupil's `coding` line is likely to name. Every page downloads them."""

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
    assets: Assets
    paths: dict[str, str]
    """Where in the site each part is."""
    bundles: dict[str, str]
    """And each bundle of our own code."""
    lock: dict[str, Any]

    def python_bundle_for(self, script: str) -> str:
        return self.bundles[bundle_name(script)]


def runtime() -> Runtime:
    check_spares_ios(PYODIDE)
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
        **{
            name: (f"clew-{name}.zip", bundle_zip(bundle, sources, clew))
            for name, bundle in PYTHON_BUNDLES.items()
        },
        "guest": ("guest.zip", guest_code),
    }
    paths = {part: stamped(*file) for part, file in parts.items()}
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    assets = {paths[part]: content for part, (_, content) in parts.items()}
    bundles = {name: paths.pop(name) for name in PYTHON_BUNDLES}
    return Runtime(assets, paths, bundles, {"info": info, "packages": {}})


def page_zips(sources: Assets) -> tuple[bytes, bytes]:
    """Our code, and the part of the standard library that it needs."""
    code = compiled(sources, **LEAN)
    return code, compiled(library_for(sources, code, STAND_INS), **LEAN, **BARE)


def sandbox_zips(sources: Assets) -> tuple[bytes, bytes]:
    """Our code, and all of the standard library."""
    code = compiled(sources)
    return code, whole_library(library_for(sources, code, {}))


def check_spares_ios(pyodide: Path) -> None:
    """The loader and the engine each use wasm-gc, unless they see that they are on iOS."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if b"/iPad|iPhone|iPod/.test(navigator.userAgent)" not in (pyodide / name).read_bytes():
            raise SystemExit(
                f"This Pyodide's {name} does not avoid wasm-gc on iOS, where that crashes the tab "
                f"from 18.3.1 on (WebKit bug 293113). Use a version that does, such as {CHECKED_ON}."
            )


def check_pyodide_version() -> None:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    if version != CHECKED_ON:
        raise SystemExit(
            f"Pyodide is at {version}, but py/publish/stand_ins.py was checked on {CHECKED_ON}. "
            "Check its stand-ins against the new version, and then change CHECKED_ON there."
        )


def own_sources(*patterns: str) -> Assets:
    paths = sorted(path for pattern in patterns for path in (ROOT / "py" / "clew").glob(pattern))
    return {path.relative_to(ROOT / "py").as_posix(): path.read_bytes() for path in paths}


def shipped_sources() -> Assets:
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
    """A folder with pyodide-build and the libraries that we ship, as Pyodide's Python wants them."""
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
    return read_zip((PYODIDE / "python_stdlib.zip").read_bytes())


@cache
def tools_bytecode() -> Assets:
    """Bytecode for what Pyodide loads as it starts and, under wheels/, for pyodide-build.

    It is not shipped. It saves every later step from compiling all that again.
    """

    def make(work: Path) -> bytes:
        run_in_pyodide(work, stock_library(), "tools", "/scratch/files.zip", PYTHONPATH="/wheels")
        return (work / "files.zip").read_bytes()

    return read_zip(cached("tools", make))


def working_library(stand_ins: Assets) -> Assets:
    """The standard library for a step of the build. Python prefers a module's bytecode to its source."""
    bytecode = {
        name: code
        for name, code in tools_bytecode().items()
        if name.removesuffix("c") not in stand_ins
    }
    return stock_library() | bytecode | stand_ins


def compiled(sources: Assets, **env: str) -> bytes:
    """A zip of these files, with bytecode in place of their source."""

    def make(work: Path) -> bytes:
        write_zip(work / "files.zip", sources)
        run_in_pyodide(work, working_library({}), "compile", "/scratch/files.zip", **env)
        return (work / "files.zip").read_bytes()

    return cached(repr(("compile", sources, env)), make)


def bundle_zip(bundle: PythonBundle, sources: Assets, bytecode: bytes) -> bytes:
    """The bundle's part of a zip of bytecode. The harnesses are read as text, so they go as they are."""
    made, file = read_zip(bytecode), BytesIO()
    with ZipFile(file, "w") as archive:
        for name in sorted(files_in(bundle, [ROOT / "py", wheels()], sources)):
            is_code = name.endswith(".py") and "/harnesses/" not in name
            path, content = (f"{name}c", made[f"{name}c"]) if is_code else (name, sources[name])
            if module_at(name) in bundle.emptied:
                path, content = name, b""
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)  # A bare name would be dated.
    return file.getvalue()


def library_for(sources: Assets, bytecode: bytes, stand_ins: Assets) -> Assets:
    """The files of the standard library that these sources need, by a trace of their bytecode."""
    modules = [module_at(name) for name in sources if name.endswith(".py")]
    whole = stock_library() | stand_ins

    def trace(work: Path) -> bytes:
        (work / "clew.zip").write_bytes(bytecode)
        library = working_library(stand_ins)
        used = run_in_pyodide(
            work, library, "trace", *modules, *LATE_IMPORTS, PYTHONPATH="/scratch/clew.zip"
        )
        return " ".join(used).encode()

    imports = [
        line for code in sources.values() for line in code.splitlines() if b"import " in line
    ]
    used = cached(repr(("trace", modules, imports, LATE_IMPORTS, stand_ins)), trace)
    return {name: whole[name] for name in used.decode().split()}


def whole_library(used: Assets) -> bytes:
    """All of the standard library, with bytecode for the modules that every sandbox loads."""

    def make(work: Path) -> bytes:
        (work / "source.zip").write_bytes((PYODIDE / "python_stdlib.zip").read_bytes())
        write_zip(work / "files.zip", used)
        zips = "/scratch/files.zip", "/scratch/source.zip"
        run_in_pyodide(work, working_library({}), "compile", *zips)
        return (work / "files.zip").read_bytes()

    return cached(repr(("whole", list(used))), make)


def cached(key: str, make: Callable[[Path], bytes]) -> bytes:
    """What `make` returns when given a scratch folder. Each step in Pyodide takes seconds."""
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


def write_zip(path: Path, files: Assets) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def run_in_pyodide(work: Path, library: Assets, *args: str, **env: str) -> Any:
    """Run a step of in_pyodide.py, with these files as its standard library."""
    write_zip(work / "library.zip", library)
    fixed = {"SOURCE_DATE_EPOCH": EPOCH, "PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    request = {
        "script": str(HERE / "in_pyodide.py"),
        "args": args,
        "library": str(work / "library.zip"),
        "mounts": {"/scratch": str(work), "/wheels": str(wheels())},
        "env": {**fixed, "PYTHONPATH": COMPILED_WHEELS, **env},
    }
    return node("pyodide.mjs", request)
