"""What a visitor waits for in a page, beside the same work in the command's Python."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most, within
from clew import knot, maze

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
