"""Copies the built website into a folder, for `clew site`. Start at `write_site`.

The site is static. The copy can be given its own name and address (an `Identity`), and can include
the results of a contest between maze bots.
"""

import json
import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from clew.errors import InputError, printable
from clew.host.files import refusing_os_errors, write_together
from clew.host.identity import Identity, customised
from clew.host.own_files import STANDINGS, OwnFiles
from clew.words import counted


def built_site() -> Path:
    """Return the folder of the built site: the one in the package or, in a checkout, the latest
    build.
    """
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_site", package.parents[1] / "build" / "web"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("The site has not been built. In the checkout, run: python3 run.py build")


class ContestFiles(NamedTuple):
    """A contest to publish with the site."""

    title: str
    files: Iterable[tuple[str, bytes]]
    """Each file's path within the site, and its content."""


def write_site(
    folder: Path, identity: Identity, contest: ContestFiles | None = None, *, force: bool = False
) -> None:
    """Copy the whole site into a folder. If that fails, no file there is changed.

    Without `force`, refuse to replace any file that Clew did not write, or that was changed since.
    """
    # A contest that was published here earlier stays linked, unless a new one replaces it.
    title = contest.title if contest else title_of_contest(folder)
    built = read_site(built_site())
    files = built | dict(contest.files if contest else ()) | customised(built, identity, title)
    changed = [name for name, content in files.items() if not holds(folder / name, content)]
    own = OwnFiles(folder)  # Those that an earlier run wrote here, and that nobody has edited.
    if not force:
        check_replaceable(folder, changed, own)
    for name in changed:
        with refusing_os_errors("write", folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write_together((folder / name, files[name]) for name in sorted(changed, key=write_order))
    if contest:
        remove_old_games(folder, files, own)


def write_order(name: str) -> tuple[bool, bool]:
    """A sort key that puts pages after other files, and the service worker last of all.

    Each file then comes after those that it names, in case the folder is being served meanwhile.
    """
    return name == "sw.js", name.endswith(".html")


def check_replaceable(folder: Path, names: list[str], own: OwnFiles) -> None:
    """Raise an InputError if writing these files would overwrite someone's work."""
    if foreign := [name for name in names if (folder / name).is_file() and name not in own]:
        raise InputError(
            f"{printable(str(folder))} has {counted(len(foreign), 'file')} that Clew did not write, "
            f"or that changed since: {', '.join(sorted(foreign))}. Nothing was written. "
            "Choose another folder, or add --force to overwrite what is listed."
        )


def holds(path: Path, content: bytes) -> bool:
    """Return whether a file exists and has exactly this content."""
    with refusing_os_errors("write", path):
        return path.is_file() and path.read_bytes() == content


def read_site(site: Path) -> dict[str, bytes]:
    """Return the content of each file of a built site, by its path within the site."""
    with refusing_os_errors("read", site):
        files = sorted(it for it in site.rglob("*") if it.is_file())
        return {it.relative_to(site).as_posix(): it.read_bytes() for it in files}


def title_of_contest(folder: Path) -> str | None:
    """Return the title of the contest already published in a folder, or None if there is none."""
    with refusing_os_errors("read", path := folder / STANDINGS):
        if not path.exists():
            return None
        content = path.read_bytes()
    try:
        return printable(json.loads(content).get("title", ""))
    except (ValueError, AttributeError, TypeError):
        advice = "Publish it again with --results and --force."
        raise InputError(f"{printable(str(path))} is damaged. {advice}") from None


def remove_old_games(folder: Path, wanted: Container[str], own: OwnFiles) -> None:
    """Delete the games of an earlier contest. If one cannot be deleted, nothing links to it anyway."""
    for path in list(folder.glob("contest/games/**/*.json")):
        name = path.relative_to(folder).as_posix()
        with suppress(OSError, InputError):
            if name not in wanted and name in own:
                path.unlink()
                os.removedirs(path.parent)
