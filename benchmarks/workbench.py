"""How soon a bot's first moves show, and whether running it again and again takes memory."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page

from benchmarks.browser import visiting
from benchmarks.figure import Figure, times
from benchmarks.waits import wait
from clew.arena import programs
from clew.maze import Game, build
from clew.maze.formats.view_text import view_texts

RUNS = 30
FIRST_MOVES = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const counter = document.querySelector(".counter");
  counter.textContent = "0 / 0";
  document.querySelector("#run-code").click();
  while (counter.textContent.startsWith("0 ")) await frame();
  await frame();
}"""


def write_example(page: Page) -> None:
    page.get_by_role("textbox", name="Your code").fill(programs.example("solver"))


def first_moves() -> Figure:
    """From the click to the frame after the first step. The peer starts a process for one move."""
    with visiting("arena/workbench/") as page, TemporaryDirectory() as folder:
        (file := Path(folder, "bot.py")).write_text(programs.example("solver"))
        command = [sys.executable, "-m", *programs.RUN, "solver", str(file)]
        view = next(view_texts(Game(build(7, 1)).view)) + "\n"
        on_host = partial(subprocess.run, command, input=view.encode(), capture_output=True)
        write_example(page)
        page.evaluate(FIRST_MOVES)  # This one waits for the sandbox to start.
        in_page = partial(page.evaluate, FIRST_MOVES)
        return wait("the first moves, with the sandbox warm", in_page, "a process", on_host, 0.3)


def browser_megabytes() -> float:
    """The proportional set size of Chromium's processes, which needs Linux."""
    family = psutil.Process().children(recursive=True)
    return sum(it.memory_full_info().pss for it in family if "chrom" in it.name()) / 1e6


def add_example(page: Page) -> None:
    code = programs.example("solver").encode()
    page.set_input_files("#bot-files", {"name": "a.py", "mimeType": "text/plain", "buffer": code})
    page.locator("#added p").wait_for()


def memory(name: str, address: str, prepare: Callable[[Page], None], run: str, done: str) -> Figure:
    with visiting(address) as page:
        prepare(page)
        sizes = []
        for _ in range(RUNS):
            page.click(run)
            page.wait_for_timeout(300)
            page.locator(done).wait_for(timeout=120_000)
            page.wait_for_timeout(2500)  # The next sandbox is starting.
            sizes.append(browser_megabytes())
    early, late = sizes[5:15], sizes[-10:]

    def summary(its: list[float]) -> str:
        return f"{median(its):.0f} MB ({min(its):.0f} to {max(its):.0f})"

    ratio = median(late) / median(early)
    what = f"the browser's memory in {name}, runs 21 to 30"
    peer = f"runs 6 to 15: {summary(early)}"
    return Figure(what, summary(late), peer, times(ratio), "≤ 1.1×", ratio <= 1.1)


def figures() -> Iterator[Figure]:
    yield first_moves()
    solved, idle = "#status:has-text('Solved')", "main:not(:has(#progress progress))"
    yield memory("the workbench", "arena/workbench/", write_example, "#run-code", solved)
    quick = "arena/?sizes=15&rounds=1&architects=loops"
    yield memory("the arena", quick, add_example, "text=Run the tournament", idle)
