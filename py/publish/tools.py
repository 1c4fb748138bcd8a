"""Helpers that the build's steps share: paths, content hashes, a cache, zips and running Node."""

import json
import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "py" / "publish"
CACHE = ROOT / "build" / "cache"
"""A build creates this in its first step, `sources.wheels`."""
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"

EPOCH = "1767225600"
"""1 January 2026, as a Unix time. Built files get this date, so that builds are reproducible."""

Assets = dict[str, bytes]
"""Files to publish, by their path in the site."""


def digest(*contents: bytes) -> str:
    """Return a short hash of the contents."""
    return sha256(b"\0".join(contents)).hexdigest()[:12]


def stamped(name: str, content: bytes) -> str:
    """Return a published path with the content's hash in it, so that caches never mix two releases."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{digest(content)}.{suffix}"


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """Return the bytes that are stored under `key`, calling `make` for them if there are none."""
    # A change to the tools that make them also makes the stored results stale.
    ours = "tools.py", "runtime.py", "pyodide_steps.py", "in_pyodide.py", "answers.py"
    tools = [PYODIDE / "package.json", HERE / "requirements.txt", *(HERE / name for name in ours)]
    stored = CACHE / digest(key.encode(), *(path.read_bytes() for path in tools))
    if not stored.exists():
        with TemporaryDirectory(dir=CACHE) as scratch:  # So that no half-written file is stored.
            Path(scratch, "made").write_bytes(make())
            Path(scratch, "made").replace(stored)
    return stored.read_bytes()


def read_zip(content: bytes) -> Assets:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Assets, compression: int = ZIP_DEFLATED) -> bytes:
    """Return a zip of the files. ZipInfo gives them a fixed date, so that builds are reproducible."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, compression, compresslevel=9)
    return buffer.getvalue()


def program(name: str) -> str:
    """Return the path of Node or npm, or stop the build with advice on installing them."""
    if found := shutil.which(name):
        return found
    raise SystemExit(f"Building the site needs {name}. Install Node.js 20 or later, with npm.")


def node(script: str, request: object) -> bytes:
    """Run one of our Node scripts with `request` as JSON on its input, and return its output."""
    command = [program("node"), str(HERE / script)]
    return subprocess.check_output(command, input=json.dumps(request).encode(), cwd=ROOT)
