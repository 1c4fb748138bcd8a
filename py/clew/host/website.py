"""The built site: copying it out, and serving it."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from clew.errors import InputError, printable
from clew.host.files import refusing_os_errors, write_together
from clew.host.identity import Identity, is_text, rewritten
from clew.parameters import Whole

PORT = Whole("port", "The port", 0, 65_535, 8000, "Where to listen; 0 takes any free port")
STANDINGS = "contest/standings.json"
GAMES = re.compile(r"(\w{12}/\w{12}/)?\d+-\d+\.json")
"""The names of ours in contest/games/, in either version of the format."""

NamedFile = tuple[str, bytes]
"""A path in the site, and what it holds."""


def built_site() -> Path:
    """The site that the wheel carries or, in a checkout, the one last built."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_site", package.parents[1] / "build" / "web"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("The site has not been built. In the checkout, run: python3 run.py build")


class ContestFiles(NamedTuple):
    title: str
    files: Iterable[NamedFile]


def write_site(folder: Path, identity: Identity, contest: ContestFiles | None = None) -> None:
    """Copy the site into a folder, or leave the one that is there. Other files are left alone."""
    title = contest.title if contest else title_of_contest(folder)
    copied, texts = files_of(built_site(), identity, title)
    written: set[Path] = set()

    def changed(files: Iterable[NamedFile]) -> Iterator[tuple[Path, bytes]]:
        for name, content in files:
            written.add(path := folder / name)
            with refusing_os_errors("write", path):
                path.parent.mkdir(parents=True, exist_ok=True)
                is_same = path.is_file() and path.read_bytes() == content
            if not is_same:
                yield path, content

    # Pages come last, so that a folder being served never names a file that it does not have yet.
    write_together(changed(chain(copied, contest.files if contest else (), texts)))
    if contest:
        remove_games(folder / "contest" / "games", written)


def files_of(
    site: Path, identity: Identity, contest: str | None
) -> tuple[Iterator[NamedFile], list[NamedFile]]:
    """Those that are copied as they are, and the texts, of which the service worker is the last."""
    names = sorted(it.relative_to(site).as_posix() for it in site.rglob("*") if it.is_file())

    def read(name: str) -> bytes:
        with refusing_os_errors("read", site / name):
            return (site / name).read_bytes()

    texts = rewritten({it: read(it).decode() for it in names if is_text(it)}, identity, contest)
    copied = ((it, read(it)) for it in names if it not in texts)
    return copied, [(it, texts[it].encode()) for it in sorted(texts, key=lambda it: it == "sw.js")]


def title_of_contest(folder: Path) -> str | None:
    """Of the one that is published there already, if there is one."""
    with refusing_os_errors("read", path := folder / STANDINGS):
        try:
            return (
                printable(json.loads(path.read_bytes()).get("title", "")) if path.exists() else None
            )
        except (ValueError, AttributeError, TypeError):
            damage = f"{printable(str(path))} is damaged. Publish it again with --results."
            raise InputError(damage) from None


def remove_games(games: Path, wanted: set[Path]) -> None:
    """One that cannot be removed does no harm, since nothing leads to it."""
    for path in set(games.rglob("*.json")) - wanted:
        if GAMES.fullmatch(path.relative_to(games).as_posix()):
            with suppress(OSError):
                path.unlink()
                os.removedirs(path.parent)


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def parse_request(self) -> bool:
        """Ignore the date of a browser's copy, which may be of another project on this port."""
        understood = super().parse_request()
        if understood:
            del self.headers["If-Modified-Since"]
        return understood

    def send_header(self, keyword: str, value: str) -> None:
        """Give no date, or the next server on this port would pass our pages as newer than its own."""
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.names_an_asset()
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def names_an_asset(self) -> bool:
        """Whether the request is for a file whose name follows its content."""
        return Path(self.translate_path(self.path)).parent == Path(self.directory, "assets")

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, "404.html").read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each request would bury the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers drop connections whenever they leave a page."""


def server(port: int | None) -> Server:
    """A server on 127.0.0.1. With no port given, it takes the usual one or else any that is free."""
    handler = partial(Handler, directory=str(built_site()))
    try:
        return Server(("127.0.0.1", PORT.default if port is None else port), handler)
    except OSError as error:
        if port is None:
            return server(0)
        raise InputError(f"Cannot listen on port {port}: {error.strerror}.") from None
