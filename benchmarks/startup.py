"""From an empty cache to the first answer from Python, beside stock Pyodide with Clew's source."""

import gzip
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from time import monotonic, sleep

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import NO_SERVICE_WORKER, Plain, chromium, serving
from benchmarks.figure import Figure, at_most, slower
from clew.host.website import built_site

ROOT = Path(__file__).parents[1]
STOCK_PAGE = """<output id="coverage"></output><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (coverage.value = data);
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const source = fetch("queens.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await source, "zip");
postMessage(pyodide.runPython("from clew.queens import coverage; coverage(9, 4).percent"));"""
WATCH = """window.answered = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector("#coverage")?.value === "27.59") done(performance.now() / 1000);
}).observe(document, { childList: true, subtree: true }))"""
CHUNK = 16_384


@cache
def packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Line(Plain):
    """Sends with gzip, down one line whose speed all requests share."""

    bits_a_second = 0.0
    sent = 0
    free_at = 0.0
    turn = Lock()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body = packed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for at in range(0, len(body), CHUNK):
            chunk = body[at : at + CHUNK]
            with Line.turn:
                Line.sent += len(chunk)
                due = Line.free_at = (
                    max(Line.free_at, monotonic() - 0.005) + 8 * len(chunk) / Line.bits_a_second
                )
            sleep(max(0, due - monotonic()))
            self.wfile.write(chunk)
        return None


def stock_site(folder: Path) -> None:
    shutil.copytree(ROOT / "node_modules" / "pyodide", folder)
    unneeded = shutil.ignore_patterns(
        "__pycache__", "arena", "bridge", "cli", "golf", "host", "knot", "maze"
    )
    shutil.copytree(ROOT / "py" / "clew", folder / "source" / "clew", ignore=unneeded)
    shutil.make_archive(str(folder / "queens"), "zip", folder / "source")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER)


def first_answer(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        context.add_init_script(f"{NO_SERVICE_WORKER}; {WATCH}")
        page = context.new_page()
        page.goto(address, wait_until="commit")
        return float(page.evaluate("answered"))


def megabytes(browser: Browser, address: str) -> float:
    Line.sent = 0
    with browser.new_context() as context:
        context.add_init_script(NO_SERVICE_WORKER)
        # Whatever the page goes on to fetch once Python is ready is not part of the wait.
        context.add_init_script(
            "addEventListener('python-ready', (it) => it.stopImmediatePropagation())"
        )
        page = context.new_page()
        page.goto(address)
        page.locator("html[data-python=ready]").wait_for()
        return Line.sent / 1e6


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock_site(folder := Path(scratch, "stock"))
        browser = chromium(playwright)
        with serving(built_site(), Line) as ours, serving(folder, Line) as stock:
            pages = f"{ours}queens/?n=9&x=4", stock
            for line, Line.bits_a_second, most in (
                ("loopback", 1e12, 0.45),
                ("10 Mbit/s", 1e7, 0.6),
            ):
                # The first lap fills the server's cache, and the middle of the rest counts.
                _, *laps = ([first_answer(browser, page) for page in pages] for _ in range(6))
                clew, theirs = map(median, zip(*laps, strict=True))
                yield slower(f"to the first result, {line}", clew, "stock Pyodide", theirs, most)
            Line.bits_a_second = 1e12
            for page in ("queens", "knot", "arena"):
                yield at_most(
                    f"sent for the {page} page", megabytes(browser, f"{ours}{page}/"), 5.5, "MB"
                )
