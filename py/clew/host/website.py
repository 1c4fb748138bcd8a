"""Copies the built website into a folder, for `clew site`, and serves it, for `clew serve`.

The site is static. The copy can be given its own name and address (an `Identity`), and can include
the results of a contest between maze bots.
"""

import json
import os
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from clew.errors import InputError, printable
from clew.host.files import refusing_os_errors, write_together
from clew.host.identity import Identity, customised
from clew.host.own_files import STANDINGS, OwnFiles
from clew.parameters import Whole
from clew.words import counted

PORT = Whole("port", "The port", 0, 65_535, 8000, "Where to listen; 0 takes any free port")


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
    """Copy the whole site into a folder, or change nothing there if that fails.

    Without `force`, refuse to replace any file that Clew did not write, or that was changed since.
    """
    # A contest that was published here earlier stays linked, unless a new one replaces it.
    title = contest.title if contest else title_of_contest(folder)
    files = read_site(built_site())
    # `texts` has the pages and other text files, rewritten with the identity and the contest's
    # title.
    texts = customised(files, identity, title)
    files = {name: content for name, content in files.items() if name not in texts}
    # Pages come last, so that a folder being served never names a file that it does not have yet.
    files |= dict(contest.files if contest else ()) | texts
    # Only files that differ are written. One that is there already, and is not ours, is `foreign`.
    changed = [name for name in files if not holds(folder / name, files[name])]
    own = OwnFiles(folder)
    foreign = [name for name in changed if (folder / name).is_file() and name not in own]
    if foreign and not force:
        raise InputError(
            f"{printable(str(folder))} has {counted(len(foreign), 'file')} that Clew did not write, "
            f"or that changed since: {', '.join(sorted(foreign))}. Nothing was written. "
            "Choose another folder, or add --force to overwrite what is listed."
        )
    for name in changed:
        with refusing_os_errors("write", folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    write_together((folder / name, files[name]) for name in changed)
    if contest:
        remove_old_games(folder, files, own)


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
        with suppress(ValueError, AttributeError, TypeError):
            return printable(json.loads(path.read_bytes()).get("title", ""))
    advice = "Publish it again with --results and --force."
    raise InputError(f"{printable(str(path))} is damaged. {advice}")


def remove_old_games(folder: Path, wanted: Container[str], own: OwnFiles) -> None:
    """Delete the games of an earlier contest. If one cannot be deleted, nothing links to it anyway."""
    for path in list(folder.glob("contest/games/**/*.json")):
        name = path.relative_to(folder).as_posix()
        with suppress(OSError, InputError):
            if name not in wanted and name in own:
                path.unlink()
                os.removedirs(path.parent)


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files, with cache headers that are safe on a port that other projects share."""

    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def parse_request(self) -> bool:
        """Ignore the date of a browser's copy, which may be of another project on this port."""
        understood = super().parse_request()
        if understood:
            del self.headers["If-Modified-Since"]
        return understood

    def send_header(self, keyword: str, value: str) -> None:
        """Leave out Last-Modified, or a later server on this port could answer "not modified" for
        its own pages.
        """
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.names_an_asset()
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def names_an_asset(self) -> bool:
        """Return whether the request is for a file that is named by its hash, and so never changes."""
        return Path(self.directory, "assets") in Path(self.translate_path(self.path)).parents

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, "404.html").read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, so that the printed address stays in view."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore errors, since browsers drop connections whenever they leave a page."""


def server(port: int | None) -> Server:
    """Create a server on 127.0.0.1. With no port given, use the default or else any free one."""
    handler = partial(Handler, directory=str(built_site()))
    try:
        return Server(("127.0.0.1", PORT.default if port is None else port), handler)
    except OSError as error:
        if port is None:
            return server(0)
        raise InputError(f"Cannot listen on port {port}: {error.strerror}.") from None
