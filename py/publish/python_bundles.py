"""Which of our Python each page is sent. Pages that need much the same share a bundle."""

from collections.abc import Iterable
from fnmatch import fnmatch
from modulefinder import Module, ModuleFinder
from pathlib import Path
from typing import NamedTuple

DOWNLOADS = "clew.drawing.pdf", "clew.drawing.dxf"
PICTURES = "clew.maze.picture", "clew.drawing.shapes", "clew.drawing.svg"
PRINTING = "clew.maze.printing"


class PythonBundle(NamedTuple):
    pages: str
    """Their scripts' names."""
    calls: str
    """The modules of `clew.bridge.calls` that they use. The bundle has all that these can import."""
    without: tuple[str, ...] = ()
    """Modules that are imported only by functions which these pages never reach."""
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
ONLY_ON_THE_HOST = (
    "clew.host",
    "clew.arena.host",
    *(f"clew.{package}.notebook" for package in ("arena", "knot", "maze", "queens")),
)
FOUND_BY_NAME = {
    "clew/maze/bots.py": ["clew/maze/architects/*", "clew/maze/solvers/*"],
    "clew/maze/printing/sheets.py": ["clew/drawing/sans/*"],
    "clew/bridge/calls/queens.py": [
        "clew/drawing/sans/measures.json",
        "clew/drawing/sans/sans.ttf",
    ],
    "clew/arena/programs.py": ["clew/arena/starters/*", "clew/maze/harnesses/*"],
    "clew/golf/judge.py": ["clew/golf/*.txt"],
}
"""For a module, the files that it loads with no import statement."""


def bundle_name(script: str) -> str:
    return next(name for name, bundle in PYTHON_BUNDLES.items() if script in bundle.pages.split())


def files_in(bundle: PythonBundle, folders: list[Path], shipped: Iterable[str]) -> set[str]:
    """Those of the shipped files that a bundle needs. Their paths count from one of the folders."""
    finder = ModuleFinder(list(map(str, folders)), excludes=[*ONLY_ON_THE_HOST, *bundle.without])
    for package in bundle.emptied:  # The finder does not read a module that it already has.
        path = str(folders[0].joinpath(*package.split(".")))
        finder.modules[package] = Module(package, path=[path])  # type: ignore[arg-type]
    wanted = {f"clew/bridge/calls/{name}.py" for name in bundle.calls.split()}
    shipped, needed = list(shipped), set[str]()
    while wanted - needed:
        for path in wanted - needed:
            if path.endswith(".py"):
                finder.import_hook(module_at(path))
        needed |= wanted | {path for path in shipped if module_at(path) in finder.modules}
        patterns = [it for path in needed for it in FOUND_BY_NAME.get(path, [])]
        wanted = {path for path in shipped if any(fnmatch(path, it) for it in patterns)}
    return needed


def module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
