"""A web server for the built site, on this computer only, for `clew serve`. Start at `server`."""

from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from clew.errors import InputError
from clew.host.website import built_site
from clew.parameters import Whole

PORT = Whole("port", "The port", 0, 65_535, 8000, "Where to listen; 0 takes any free port")


class Handler(SimpleHTTPRequestHandler):
    """Serves the site's files, with cache headers that are safe on a port that other projects share."""

    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def parse_request(self) -> bool:
        """Ignore the date of a browser's copy, which may be of another project on this port."""
        if understood := super().parse_request():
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
        # A file in assets/ is named by its hash, and so never changes.
        assets = Path(self.directory, "assets")
        lasting = code == HTTPStatus.OK and assets in Path(self.translate_path(self.path)).parents
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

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
        """Print no traceback for a failed request. Mostly a browser has left a page in mid-load."""


def server(port: int | None) -> Server:
    """Create a server on 127.0.0.1. With no port given, use the default or else any free one."""
    handler = partial(Handler, directory=str(built_site()))
    try:
        return Server(("127.0.0.1", PORT.default if port is None else port), handler)
    except OSError as error:
        if port is None:
            return server(0)
        raise InputError(f"Cannot listen on port {port}: {error.strerror}.") from None
