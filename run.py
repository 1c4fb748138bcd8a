#!/usr/bin/env python3
"""Installs what Clew needs inside this folder, builds the site, and then does one thing.

python3 run.py                       serve the site, and print its address
python3 run.py watch                 the same, and rebuild whenever a source file is saved
python3 run.py test                  run the checks
python3 run.py test --all-browsers   the same, with Firefox and WebKit too
python3 run.py test --cold           the same, and rebuild the runtime to compare its bytes
python3 run.py bench [NAME ...]      print the benchmarks, each beside its peer
python3 run.py build                 only build, into build/web
python3 run.py setup                 the same, and install the Python packages for the tests
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

SITE_LOCK = "requirements.txt"
"""What building and serving need."""
CHECK_LOCK = "requirements-check.txt"
"""The same, and what the tests and the benchmarks need."""

CHROMIUM = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PROGRAMS = {
    CHROMIUM[0]: CHROMIUM,
    "git": ("git",),
    "librsvg2-bin": ("rsvg-convert",),
    "ruby": ("ruby",),
}
"""Debian's packages, each with the programs that show it or its like to be there."""
OTHER_BROWSERS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, command))}")


def tool(*command: str) -> None:
    run(PYTHON.with_name(command[0]), *command[1:])


def once(stamp: Path, sources: list[str], step: Callable[[], None]) -> None:
    """Take a step, unless it has already succeeded here with the same sources."""
    contents = b"".join((ROOT / name).read_bytes() for name in sources)
    state = hashlib.sha256(contents + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != state:
        print(f"Installing into {stamp.parent.name} …", file=sys.stderr)
        step()
        stamp.write_text(state)


def npm() -> str:
    node, found = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if not found or int(version[1:].split(".")[0]) < 20:
        sys.exit("Clew is built with Node.js 20 or later, and npm. Install them from nodejs.org.")
    return found


def pip_install(*arguments: str | Path) -> None:
    # Most modules are never imported, so Python is left to compile those that are.
    run(PYTHON, "-m", "pip", "install", "-qq", "--no-deps", "--no-compile", *arguments)


def uv_install(lock: str) -> bool:
    """Try to install a lock file with the uv that it pins, which is much faster than pip."""
    pin = re.findall(r"^uv==.*\n(?: .*\n)*", (ROOT / lock).read_text(), re.MULTILINE)
    if not pin:
        return False
    (VENV / "uv.txt").write_text(pin[0])
    pip_install("--require-hashes", "-r", VENV / "uv.txt")
    options = ["--quiet", "--no-deps", "--require-hashes", "-r", lock]
    command = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON]
    return subprocess.call([*map(str, command), *options], cwd=ROOT) == 0


def install_python_packages(lock: str) -> None:
    if not uv_install(lock):  # Unlike uv, pip knows of a mirror that is named in its settings.
        pip_install("--require-hashes", "-r", lock)
    pip_install("--no-build-isolation", "--editable", ".")


def install(lock: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Clew needs Python 3.11 or later.")
    if lock == CHECK_LOCK and sys.version_info >= (3, 15):
        sys.exit("The tests and benchmarks need Python 3.11 to 3.14, for their knot libraries.")
    npm_ci = [npm(), "ci", "--ignore-scripts", "--loglevel=error"]

    def python_packages() -> None:
        if not PYTHON.with_name("pip").exists() and subprocess.call(
            [sys.executable, "-m", "venv", VENV]
        ):
            sys.exit(
                "Python could not make a virtual environment. On Debian, install python3-venv."
            )
        stamp = VENV / f".installed-{lock}"
        once(stamp, [lock, "pyproject.toml"], lambda: install_python_packages(lock))

    def node_packages() -> None:
        once(ROOT / "node_modules" / ".installed", ["package-lock.json"], lambda: run(*npm_ci))

    together(python_packages, node_packages)


def install_programs(*, every_browser: bool) -> None:
    """What the tests run: the browsers, Ruby for the golf judge, and others that read our files."""
    wanted = PROGRAMS | (OTHER_BROWSERS if every_browser else {})
    missing = [package for package, names in wanted.items() if not any(map(shutil.which, names))]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run(
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "install",
            "-qqy",
            "--no-install-recommends",
            *missing,
            "fonts-dejavu-core",
        )
    elif missing == [CHROMIUM[0]]:
        if subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]):
            sys.exit("The tests need Chromium. On Debian: sudo apt-get install chromium")
    elif missing:
        sys.exit(
            f"The tests need more programs. On Debian: sudo apt-get install {' '.join(missing)}"
        )


def build() -> None:
    print("Building the site …", file=sys.stderr)
    tool("mkdocs", "build")


def watch(options: tuple[str, ...]) -> None:
    """Build and serve again after each save. `mkdocs serve` would go on using the old Python."""
    sources = [f"--directory={it}" for it in ("py", "site", "templates")]
    sources += ["--recursive", "--patterns=*.py;*.js;*.mjs;*.css;*.html;*.md;*.svg;*.txt"]
    restart = ["auto-restart", "--debounce-interval=0.2", "--no-restart-on-command-exit"]
    tool("watchmedo", *restart, *sources, "--", sys.executable, "run.py", "serve", *options)


def together(*steps: Callable[[], object]) -> None:
    with ThreadPoolExecutor() as pool:
        for step in [pool.submit(step) for step in steps]:
            step.result()


def lint() -> None:
    tool("ruff", "check")
    tool("ruff", "format", "--check")
    tool("mypy")
    tool("lint-imports", "--no-cache")
    tool("python", "-m", "publish.declarations", "build/bridge.d.ts")
    run(npm(), "run", "--silent", "check")
    run(npm(), "test", "--silent")


def test(options: list[str]) -> None:
    every = "--all-browsers" in options
    if shutil.which("apt-get") and os.geteuid() == 0:
        together(lambda: install(CHECK_LOCK), lambda: install_programs(every_browser=every))
    else:  # Playwright may have to fetch the browser, once it is installed itself.
        install(CHECK_LOCK)
        install_programs(every_browser=every)
    together(lint, build)
    tool("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *options)


def main(task: str = "serve", *options: str) -> None:
    if task.startswith("--port"):
        task, options = "serve", (task, *options)
    if task not in ("serve", "watch", "test", "bench", "build", "setup"):
        sys.exit(__doc__)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start of Python would compile anew.
    if task == "test":
        test(list(options))
        return
    install(CHECK_LOCK if task in ("bench", "setup") else SITE_LOCK)
    if task == "watch":
        watch(options)
        return
    build()
    if task == "serve":
        tool("clew", "serve", *options)
    elif task == "bench":
        install_programs(every_browser=False)
        run(PYTHON, "-m", "benchmarks", *options)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
