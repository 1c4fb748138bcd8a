"""A first visit on a slow phone: from the address to the first thing done, on prepared answers."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import chromium, serving
from benchmarks.figure import Figure, at_most, slower
from benchmarks.startup import SUBJECTS, WATCH, Line, packed, stock_site
from clew.host.website import built_site
from publish.prepared import BUILT_ON

LAPS = 5
SLOWED = 4
# The visitor is a script in the page, which acts as soon as there is something to see.
VISITOR = """const $ = (selector) => document.querySelector(selector);
const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
window.answered = (async () => {
  await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  await until(() => performance.getEntriesByName("first-contentful-paint").length);
  %s
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() / 1000;
})()"""
PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime / 1000"
FETCHED = "[location.href, ...performance.getEntriesByType('resource').map((it) => it.name)]"


class Deed(NamedTuple):
    name: str
    address: str
    script: str


DEEDS = (
    Deed(
        "a move in the daily",
        f"maze/daily/?date={BUILT_ON}",
        """await until(() => $(".toy").dataset.state === "playing");
        $("[data-way]:not(.shut)").click();
        await until(() => $("#steps").textContent !== "0");""",
    ),
    Deed(
        "a new n answered",
        "queens/",
        """$("#n").value = 9;
        $("#n").dispatchEvent(new Event("input"));
        await until(() => $("#coverage").textContent);""",
    ),
    Deed(
        "a knot downloaded",
        "knot/",
        """await new Promise((saved) => {
          HTMLAnchorElement.prototype.click = saved;
          $("[data-format=svg]").click();
        });""",
    ),
)


class Visit(NamedTuple):
    done: float
    painted: float
    fetched: list[str]


class SlowLine(Line):
    bits_a_second = 1.6e6
    round_trip = 0.15


def visit(browser: Browser, address: str, script: str) -> Visit:
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.add_init_script(script)
        page.goto(address, wait_until="commit")
        seen = Visit(*map(page.evaluate, ("answered", PAINT, FETCHED)))
    sleep(1)  # For the line to empty.
    return seen


def kilobytes(site: str, addresses: list[str]) -> float:
    """Under gzip. What the worker fetches is not among them, and is not needed."""
    paths = {built_site() / it.removeprefix(site).partition("?")[0] for it in addresses}
    return sum(len(packed(it / "index.html" if it.is_dir() else it)) for it in paths) / 1e3


def figures() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        chromium(playwright) as browser,
        serving(built_site(), SlowLine) as site,
        # The queens are the least work for the peer.
        serving(stock_site(Path(scratch, "stock"), SUBJECTS[0]), SlowLine) as stock,
    ):
        pages = [(stock, WATCH), *((site + it.address, VISITOR % it.script) for it in DEEDS)]
        # One lap more is made first, which fills the server's cache.
        laps = [[visit(browser, *page) for page in pages] for _ in range(1 + LAPS)][1:]
    peer, *ours = zip(*laps, strict=True)
    for deed, visits in zip(DEEDS, ours, strict=True):
        beside_stock = [(it.done, other.done) for it, other in zip(visits, peer, strict=True)]
        yield slower(deed.name, beside_stock, "stock Pyodide", 0.1)
        yield slower(deed.name, [(it.done, it.painted) for it in visits], "first paint", 2)
        fetched = [address for it in visits for address in it.fetched]
        yield at_most(f"{deed.name}, sent", kilobytes(site, fetched), 200, "KB")
