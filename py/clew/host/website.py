"""The built site: copying it out, and serving it."""

import json
import shutil
from collections.abc import Iterable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from clew.errors import InputError
from clew.host.files import refusing_os_errors, write_whole
from clew.parameters import Whole

PORT = Whole("port", "The port", 0, 65_535, 8000, "Where to listen; 0 takes any free port")


def built_site() -> Path:
    """The site that the wheel carries or, in a checkout, the one last built."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_site", package.parents[1] / "build" / "web"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("The site has not been built. In the checkout, run: python3 run.py build")


def write_site(folder: Path) -> None:
    """Copy the site into a folder. Files there with other names are left alone."""
    source = built_site()
    # Pages come last, so that a folder being served never names a file that it does not have yet.
    files = sorted(
        source.rglob("*"), key=lambda path: "assets" not in path.relative_to(source).parts
    )
    for path in filter(Path.is_file, files):
        copy = folder / path.relative_to(source)
        with refusing_os_errors("write", copy):
            copy.parent.mkdir(parents=True, exist_ok=True)
            if not (copy.exists() and copy.samefile(path)):
                shutil.copyfile(path, copy)


def write_contest(folder: Path, standings: object, files: Iterable[tuple[str, bytes]]) -> None:
    """Put a contest beside its page. The standings come after the games that they lead to."""
    games = folder / "contest" / "games"
    with refusing_os_errors("write", games):
        stale = set(games.glob("*/*/*-*.json"))
        for name, content in files:
            (path := games / name).parent.mkdir(parents=True, exist_ok=True)
            if path not in stale or path.read_bytes() != content:
                write_whole(path, content)
            stale.discard(path)
        write_whole(games.with_name("standings.json"), json.dumps(standings).encode())
        for path in stale:
            path.unlink()


def link_to_contest(folder: Path) -> None:
    """Show the front page's link to the standings, if the site has any."""
    home = folder / "index.html"
    with refusing_os_errors("write", home):
        if (folder / "contest" / "standings.json").exists():
            write_whole(home, home.read_bytes().replace(b'id="contest" hidden', b'id="contest"'))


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
