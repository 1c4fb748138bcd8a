"""Collect the Python sources that the site sends to browsers: Clew's own, and three small packages.

`Assets` is a dict from paths, such as "clew/errors.py", to contents.
"""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from publish.tools import CACHE, HERE, ROOT, Assets, digest

NOT_FOR_PAGES = {"cli", "host", "guest", "__main__.py", "_site"}
"""A file is left out if any part of its path is one of these."""
THIRD_PARTY = {"pypng": "png.py", "pydyf": "pydyf/*.py", "webcolors": "webcolors/*.py"}
"""The packages that pages use, each with a pattern for its files."""


def page_sources() -> Assets:
    """Return every file that some page may need."""
    every = files_under(ROOT / "py", "clew/**/*.py", "clew/**/*.txt", "clew/drawing/sans/*.*")
    files = {path: every[path] for path in every if NOT_FOR_PAGES.isdisjoint(path.split("/"))}
    files |= files_under(ROOT / "py", "clew/guest/__init__.py")  # It has names that pages share.
    files |= files_under(wheels(), *THIRD_PARTY.values())
    return dict(sorted(files.items()))


def sandbox_sources() -> Assets:
    """Return the part of Clew that runs in the sandbox, next to a visitor's code."""
    return files_under(ROOT / "py", "clew/__init__.py", "clew/errors.py", "clew/guest/*.py")


def files_under(folder: Path, *patterns: str) -> Assets:
    """Return the files that match any of these glob patterns."""
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def wheels() -> Path:
    """Return a folder with `THIRD_PARTY` and the compiler, pyodide-build, installed on first use."""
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
