"""A plain file server and a browser, for benchmarks and tests alike."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from clew.host.server import Server
from clew.host.website import built_site
from run import CHROMIUM

PATH = next(filter(None, map(shutil.which, CHROMIUM)), None)
PREFIX = "/a/b/"
"""The site must work under any path, so it is never tried at the root."""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
"""Playwright's own way of blocking them raises an error in the sandbox's frame."""


class Plain(SimpleHTTPRequestHandler):
    """Python's own file server, which knows nothing of Clew."""

    def translate_path(self, path: str) -> str:
        inside = path.startswith(PREFIX)
        return super().translate_path(path[len(PREFIX) - 1 :] if inside else "/nowhere")

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(folder: Path, handler: type[Plain] = Plain) -> Iterator[str]:
    with Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()


def chromium(playwright: Playwright, *flags: str) -> Browser:
    """The system's Chromium, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=PATH, args=["--disable-quic", *flags])


@contextmanager
def lasting_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser that keeps its caches on disk, as a visitor's does."""
    launch = playwright.chromium.launch_persistent_context
    with (
        TemporaryDirectory() as folder,
        launch(folder, executable_path=PATH, args=["--disable-quic"]) as context,
    ):
        yield context


@contextmanager
def visiting(address: str) -> Iterator[Page]:
    """A page of the built site, with Python ready."""
    with sync_playwright() as playwright, serving(built_site()) as site:
        page = chromium(playwright).new_page()
        page.add_init_script(NO_SERVICE_WORKER)
        page.goto(site + address)
        page.locator("html[data-python=ready]").wait_for()
        yield page
