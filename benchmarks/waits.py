"""What a visitor waits for in a page, beside the same work in the command's Python."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most, within
from clew import knot, maze
from clew.maze.printing.looks import cached_layout
from clew.maze.printing.names import fitted

LAPS = 5
PAINT = """async (svg) => {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const pen = new OffscreenCanvas(1000, 1414).getContext("2d");
  pen.drawImage(image, 0, 0, 1000, 1414);
  pen.getImageData(0, 0, 1, 1);
}"""


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def wait(
    what: str, ours: Callable[[], object], peer: str, theirs: Callable[[], object], most: float
) -> Figure:
    """The median and the range of five laps, the first included."""
    return within(what, [(timed(ours), timed(theirs)) for _ in range(LAPS)], peer, most)


def download(page: Page, format: str) -> None:
    with page.expect_download():
        page.get_by_role("button", name=f"Download {format}").click()


def book_wait(page: Page, easiest: str) -> Figure:
    """From asking for other mazes to having their file."""
    page.fill("#count", "100")
    page.select_option("#hardest", "very-hard")
    page.select_option("#easiest", easiest)
    page.locator("html[data-answer=fresh]").wait_for()
    seeds = count(2)

    def in_page() -> None:
        page.get_by_role("button", name="Other mazes").click()
        download(page, "PDF")

    def on_host() -> None:
        maze.book(100, sizes=f"{easiest}..40", seed=next(seeds)).pdf()

    return wait(f"a book of 100, from {easiest} to size 40", in_page, "CPython", on_host, 5)


def hardest_book(look: dict[str, Any]) -> Iterator[Figure]:
    """From a new address to the file. Each lap has a new page, which has made no layouts yet."""
    query = urlencode({"count": 30, "easiest": "fiendish", "hardest": "fiendish", **look})
    laps, sizes = [], []

    def in_page(page: Page, seed: int) -> None:
        page.evaluate("it => history.pushState(null, '', it)", f"?{query}&seed={seed}")
        page.evaluate("dispatchEvent(new Event('popstate'))")
        download(page, "PDF")

    def on_host(seed: int) -> None:
        for cached in (cached_layout, fitted):
            cached.cache_clear()
        sizes.append(len(maze.book(30, sizes="fiendish", seed=seed, **look).pdf()))

    for seed in range(LAPS):
        with visiting("maze/print/") as page:
            laps.append((timed(partial(in_page, page, seed)), timed(partial(on_host, seed))))
    yield within(f"30 fiendish mazes: {', '.join(look.values())}", laps, "CPython", 5)
    yield at_most("their file", max(sizes) / 1e6, 1, "MB")


def figures() -> Iterator[Figure]:
    with visiting("maze/daily/") as page:
        sunday = "import clew.bridge.calls.daily as it; it.opening('2026-12-27')"
        in_page = partial(page.workers[0].evaluate, "code => void pyodide.runPython(code)", sunday)
        on_host = partial(maze.build, 19, 20261227, architect="daedalus")
        yield wait("a Sunday's maze", in_page, "CPython", on_host, 0.25)
    with visiting("maze/print/") as page:
        for easiest in ("very-easy", "very-hard"):
            yield book_wait(page, easiest)
        yield at_most("its file", len(maze.book(100, sizes="very-hard").pdf()) / 1e6, 1, "MB")
    for look in (
        {"grid": "hex"},
        {"grid": "circle"},
        {"grid": "hex", "shape": "mix"},
        {"word": "Al"},
        {"word": "Alexandria Montgomery"},  # 20 letters, which is the most that a name may have.
    ):
        yield from hardest_book(look)
    with visiting("knot/?for=wallpaper&degree=6") as page:
        wallpaper = partial(knot.render, 6, format="png", page="3840x2160")
        yield wait(
            "a 4K wallpaper of degree 6", partial(download, page, "PNG"), "resvg", wallpaper, 3
        )
        lowest = partial(page.evaluate, PAINT, knot.render(2, page="A0").decode())
        for degree in (9, 12):
            painting = partial(page.evaluate, PAINT, knot.render(degree, page="A0").decode())
            yield wait(f"painting an A0 SVG of degree {degree}", painting, "degree 2", lowest, 2)
    with visiting("knot/?for=print&degree=5") as page:
        page.locator("#progress .row").wait_for(state="detached")
        rope = partial(knot.render, 5, format="stl", style="rope")
        yield wait("the rope of degree 5", partial(download, page, "STL"), "CPython", rope, 5)
        yield at_most("its file", len(rope()) / 1e6, 15, "MB")
