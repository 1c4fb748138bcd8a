"""Decide which of Clew's Python files each page downloads.

The site runs Python in the browser. A page's JavaScript calls functions in the modules of
`clew.bridge.calls`, so it needs those modules and everything that they can import. A *bundle* is a
zip of those files, which are found by following imports. Similar pages share one.
"""

from collections.abc import Iterable
from fnmatch import fnmatch
from modulefinder import Module, ModuleFinder
from pathlib import Path
from typing import NamedTuple

DOWNLOADS = "clew.drawing.pdf", "clew.drawing.dxf"
PICTURES = "clew.maze.picture", "clew.drawing.shapes", "clew.drawing.svg"
PRINTING = "clew.maze.printing"


class PythonBundle(NamedTuple):
    """A group of pages, and the Python that they need."""

    pages: str
    """The pages' `script` names, separated by spaces."""
    calls: str
    """The modules of `clew.bridge.calls` that the pages use, separated by spaces."""
    without: tuple[str, ...] = ()
    """Modules to leave out, because only functions that these pages never call import them."""
    emptied: tuple[str, ...] = ()
    """Packages whose `__init__.py` is sent empty, because the pages need only modules inside."""


PYTHON_BUNDLES = {
    "queens": PythonBundle("queens", "queens queens_table queens_essay form"),
    "play": PythonBundle(
        "maze daily tally levels",
        "maze moves record daily levels result shelf form",
        (PRINTING, *PICTURES, *DOWNLOADS),
    ),
    "design": PythonBundle("designer print", "designer book thoughts shelf form"),
    "knot": PythonBundle("knot", "knot knot_purposes knot_essay form"),
    "arena": PythonBundle(
        "arena workbench contest",
        "arena workbench replay thoughts editor shelf form",
        (PRINTING, *DOWNLOADS),
    ),
    "golf": PythonBundle("golf", "golf editor shelf form", emptied=("clew.maze",)),
}
NOTEBOOKS = [f"clew.{package}.notebook" for package in ("arena", "knot", "maze", "queens")]
ONLY_ON_THE_HOST = "clew.host", "clew.arena.host", *NOTEBOOKS
FONT = "clew/drawing/sans"
FOUND_BY_NAME = {
    "clew/maze/bots.py": ["clew/maze/architects/*", "clew/maze/solvers/*"],
    "clew/maze/printing/sheets.py": [f"{FONT}/[!l]*"],  # All but lettering.json.
    "clew/bridge/calls/knot.py": [f"{FONT}/lettering.json"],
    "clew/bridge/calls/queens.py": [f"{FONT}/measures.json", f"{FONT}/sans.ttf"],
    "clew/arena/programs.py": ["clew/arena/starters/*", "clew/maze/harnesses/*"],
    "clew/golf/challenges.py": ["clew/golf/*.txt"],
}
"""For each module, patterns for the files that it loads without an import statement."""


def bundle_name(script: str) -> str:
    """Return the name of the bundle for the page with this script."""
    return next(name for name, bundle in PYTHON_BUNDLES.items() if script in bundle.pages.split())


def files_in(bundle: PythonBundle, folders: list[Path], shipped: Iterable[str]) -> set[str]:
    """Return those of the `shipped` paths that a bundle needs. `folders` is where to find modules."""
    finder = ModuleFinder(list(map(str, folders)), excludes=[*ONLY_ON_THE_HOST, *bundle.without])
    for package in bundle.emptied:  # The finder does not read a module that it already has.
        path = str(folders[0].joinpath(*package.split(".")))
        finder.modules[package] = Module(package, path=[path])  # type: ignore[arg-type]
    wanted = {f"clew/bridge/calls/{name}.py" for name in bundle.calls.split()}
    shipped, needed = list(shipped), set[str]()
    # Follow the imports of the wanted files. The modules that this reaches may load other files by
    # name, and those become wanted in turn. Stop when nothing new is wanted.
    while wanted - needed:
        for path in wanted - needed:
            if path.endswith(".py"):
                finder.import_hook(module_at(path))
        needed |= wanted | {path for path in shipped if module_at(path) in finder.modules}
        patterns = [it for path in needed for it in FOUND_BY_NAME.get(path, [])]
        wanted = {path for path in shipped if any(fnmatch(path, it) for it in patterns)}
    return needed


def module_at(path: str) -> str:
    """Return the dotted module name for a source file's path."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
