"""Measure each page's largest paint, layout shift and response to input, on a slow phone."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from statistics import median
from time import sleep
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.at_once import SLOWED, SlowLine
from benchmarks.browser import NO_SERVICE_WORKER, chromium, serving
from benchmarks.figure import Figure, duration
from benchmarks.startup import packed
from clew.host.website import built_site

PAINT_TARGET, SHIFT_TARGET, RESPONSE_TARGET = 1.25, 0.05, 0.1
LAPS = 3
INPUTS = 20
SHORTEST_REPORTED = 0.016
"""Chromium does not report a response that takes less than this many seconds."""

ARROWS = ("key ArrowRight", "key ArrowDown", "key ArrowLeft", "key ArrowUp")
TYPING = ("tap .cm-content", "key a", "key Enter", "key Backspace", "key Backspace")
STEPS = ("tap [data-by='1']", "tap [data-by='-1']")
PAGES = {
    "": ARROWS,
    "maze/daily/": ARROWS,
    "maze/tally/": ARROWS,
    "maze/": ARROWS,
    "maze/levels/": ARROWS,
    "maze/design/": ("tap canvas",),
    "maze/print/": ("tap #later", "tap #earlier", "tap #new-seed"),
    "queens/": STEPS,
    "knot/": STEPS,
    "arena/": ("tap main summary",),
    "arena/workbench/": TYPING,
    "golf/": TYPING,
    "manual/": ("tap #search", "key m", "key a", "key Backspace", "key Backspace"),
}
"""The address of each page, and the inputs that are repeated on it."""

OBSERVE = """window.vitals = { paint: 0, shift: 0, responses: {} };
const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note))
  .observe({ type, buffered: true, durationThreshold: 16 });
observe("largest-contentful-paint", (it) => (vitals.paint = it.startTime / 1000));
observe("layout-shift", (it) => (vitals.shift += it.value));
observe("event", ({ interactionId: id, duration }) => {
  if (id) vitals.responses[id] = Math.max(vitals.responses[id] ?? 0, duration / 1000);
});"""


class PhoneLine(SlowLine):
    """The slow connection, which a visit speeds up so that it need not wait 25 s for Python."""


class WholeVisit(NamedTuple):
    paint: float
    is_paint_late: bool
    """Whether the largest paint came only after the connection was sped up."""
    shift: float
    response: float


@contextmanager
def on_slow_phone(browser: Browser, address: str) -> Iterator[Page]:
    """Open a page with an empty cache, and wait until half a second after it has loaded."""
    PhoneLine.bits_a_second = SlowLine.bits_a_second
    screen: ViewportSize = {"width": 390, "height": 844}
    with browser.new_context(viewport=screen, is_mobile=True, has_touch=True) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.add_init_script(f"{NO_SERVICE_WORKER}; {OBSERVE}")
        page.goto(address)
        page.wait_for_timeout(500)
        yield page
    sleep(0.3)  # For the line to empty.


def largest_paint(browser: Browser, address: str) -> float:
    with on_slow_phone(browser, address) as page:
        return float(page.evaluate("vitals.paint"))


def whole_visit(browser: Browser, address: str, inputs: tuple[str, ...]) -> WholeVisit:
    """Open a page, let Python arrive, and then tap and type."""
    with on_slow_phone(browser, address) as page:
        page.wait_for_timeout(500)
        sped_up_at = page.evaluate("performance.now() / 1000")
        PhoneLine.bits_a_second = 1e12
        page.locator("html:not([data-python=loading])").wait_for(timeout=90_000)
        page.wait_for_timeout(500)
        paint, shift = page.evaluate("[vitals.paint, vitals.shift]")
        for action in islice(cycle(inputs), INPUTS):
            kind, target = action.split(" ", 1)
            if kind == "key":
                page.keyboard.press(target)
            else:
                page.locator(f"{target} >> visible=true").first.tap(force=True)
            page.wait_for_timeout(80)
        reported = page.evaluate("Object.values(vitals.responses)")
    # Of 20 responses, the 95th percentile is the second slowest.
    response = sorted([SHORTEST_REPORTED] * INPUTS + reported)[-2]
    return WholeVisit(paint, paint > sped_up_at, shift, response)


def page_figures(browser: Browser, site: str, path: str) -> Iterator[Figure]:
    name = path or "the front page"
    visit = whole_visit(browser, site + path, PAGES[path])
    paints = [visit.paint, *(largest_paint(browser, site + path) for _ in range(LAPS - 1))]
    paint = f"{median(paints):.2f} s ({min(paints):.2f} to {max(paints):.2f})"
    yield Figure(
        f"{name}, largest paint",
        "waits for Python" if visit.is_paint_late else paint,
        target=f"≤ {PAINT_TARGET} s",
        met=median(paints) <= PAINT_TARGET and not visit.is_paint_late,
    )
    yield Figure(
        f"{name}, response",
        duration(visit.response),
        target=f"≤ {duration(RESPONSE_TARGET)}",
        met=visit.response <= RESPONSE_TARGET,
    )
    yield Figure(
        f"{name}, layout shift",
        f"{visit.shift:.3f}",
        target=f"≤ {SHIFT_TARGET}",
        met=visit.shift <= SHIFT_TARGET,
    )


def figures() -> Iterator[Figure]:
    for file in built_site().rglob("*"):
        if file.is_file():
            packed(file)  # So that no visit waits for the server to compress a file.
    with (
        sync_playwright() as playwright,
        chromium(playwright) as browser,
        serving(built_site(), PhoneLine) as site,
    ):
        for path in PAGES:
            yield from page_figures(browser, site, path)
