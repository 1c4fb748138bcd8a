"""From an empty cache to Python's start, beside stock Pyodide with Clew's source."""

import gzip
import shutil
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from time import monotonic, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from benchmarks.browser import NO_SERVICE_WORKER, Plain, chromium, lasting_profile, serving
from benchmarks.figure import Figure, at_most, slower
from clew.host.website import built_site

ROOT = Path(__file__).parents[1]
STOCK_PAGE = """<output id="stock"></output><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (stock.value = data);
</script>"""
STOCK_WORKER = """import {{ loadPyodide }} from "./pyodide.mjs";
const source = fetch("clew.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await source, "zip");
postMessage(pyodide.runPython("{code}"));"""
WATCH = """window.answered = new Promise((done) => {
  const check = () => document.querySelector("html[data-python=ready], #stock:not(:empty)");
  const changes = { childList: true, attributeFilter: ["data-python"], subtree: true };
  new MutationObserver(() => check() && done(performance.now() / 1000)).observe(document, changes);
})"""
LAPS = 7
CHUNK = 16_384


class Subject(NamedTuple):
    name: str
    address: str
    package: str
    code: str
    """The same work, for stock Pyodide."""


SUBJECTS = (
    Subject(
        "the queens",
        "queens/?n=9&x=4",
        "queens",
        "from clew.queens import coverage; coverage(9, 4).percent",
    ),
    Subject(
        "the daily",
        "maze/daily/?date=2026-12-25",
        "maze",
        "from clew.maze import build; 'Open:' + str(build(15, 20261225, architect='daedalus'))",
    ),
)


@cache
def packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Line(Plain):
    """Sends with gzip, down one line whose speed all requests share."""

    bits_a_second = 0.0
    round_trip = 0.0
    sent = 0
    free_at = 0.0
    turn = Lock()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body = packed(path)
        sleep(self.round_trip)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache" if path.suffix == ".html" else "max-age=9999")
        self.end_headers()
        for at in range(0, len(body), CHUNK):
            chunk = body[at : at + CHUNK]
            with Line.turn:
                Line.sent += len(chunk)
                due = Line.free_at = (
                    max(Line.free_at, monotonic() - 0.005) + 8 * len(chunk) / self.bits_a_second
                )
            sleep(max(0, due - monotonic()))
            self.wfile.write(chunk)
        return None


def stock_site(folder: Path, subject: Subject) -> Path:
    shutil.copytree(ROOT / "node_modules" / "pyodide", folder)
    others = {"arena", "bridge", "cli", "golf", "host", "knot", "maze", "queens"} - {
        subject.package
    }
    unneeded = shutil.ignore_patterns("__pycache__", "sans", *others)
    shutil.copytree(ROOT / "py" / "clew", folder / "source" / "clew", ignore=unneeded)
    shutil.make_archive(str(folder / "clew"), "zip", folder / "source")
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER.format(code=subject.code))
    return folder


def first_answer(context: BrowserContext, address: str, *, linger: float = 0) -> float:
    with context.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(address, wait_until="commit")
        seconds = float(page.evaluate("answered"))
        page.wait_for_timeout(1000 * linger)
    sleep(0.5)  # For its processes to end.
    return seconds


def first_visit(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        return first_answer(context, address)


def laps(visit: Callable[[str], float], *addresses: str) -> list[tuple[float, ...]]:
    """One lap more is made first, which fills the server's cache."""
    return [tuple(map(visit, addresses)) for _ in range(1 + LAPS)][1:]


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


def visits(playwright: Playwright, subject: Subject, site: str, stock: str) -> Iterator[Figure]:
    pages = site + subject.address, stock
    with chromium(playwright) as browser:
        for line, Line.bits_a_second, most in (("loopback", 1e12, 0.4), ("10 Mbit/s", 1e7, 0.55)):
            times = laps(partial(first_visit, browser), *pages)
            yield slower(f"{subject.name}, first visit, {line}", times, "stock Pyodide", most)
        Line.bits_a_second = 1e12
        yield at_most(f"{subject.name}, sent", megabytes(browser, pages[0]), 4.6, "MB")
    with lasting_profile(playwright) as context:
        for page in pages * 2:  # By now the browser has kept all that it will.
            first_answer(context, page, linger=4)
        times = laps(partial(first_answer, context), *pages)
        yield slower(f"{subject.name}, returning", times, "stock Pyodide", 0.35)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        for subject in SUBJECTS:
            folder = stock_site(Path(scratch, subject.package), subject)
            with serving(built_site(), Line) as ours, serving(folder, Line) as stock:
                yield from visits(playwright, subject, ours, stock)
