"""What a solver's step and a designer's stroke cost at size 500, beside size 50."""

from collections.abc import Iterator
from functools import partial
from time import process_time

from playwright.sync_api import Page

from benchmarks.browser import visiting
from benchmarks.figure import Figure, slower, within
from clew.maze import Maze, build
from clew.maze.bots import ARCHITECTS, walk
from clew.maze.game import Game
from clew.maze.play.challenge import Challenge

SEEDS = range(1, 6)
SMALL_GAMES = 10
"""Games at size 50 are short and vary, so this many stand beside each one at size 500."""
STROKES = 20
# From each move of a pressed pointer to the next frame. Reading a pixel makes the canvas paint it.
TIME_STROKES = """() => {
  const canvas = document.querySelector("#maze");
  window.waits = [];
  addEventListener("pointermove", ({ buttons, timeStamp }) => buttons && requestAnimationFrame(() => {
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    waits.push((performance.now() - timeStamp) / 1000);
  }));
}"""


def step_time(solver: str, mazes: list[Maze]) -> float:
    """The processor's time for a step, with the solver's own start and the game's part in it."""
    spent, steps = 0.0, 0
    for maze in mazes:
        game, began = Game(maze), process_time()
        answers = walk(solver, game.view, 1)
        while not game.over:
            game.step(next(answers))
        spent += process_time() - began
        steps += game.steps
    return spent / steps


def step_figures(architect: str) -> Iterator[Figure]:
    """A lap for each seed."""
    mazes = partial(build, architect=architect)
    large = [[mazes(500, seed)] for seed in SEEDS]
    small = [[mazes(50, seed * SMALL_GAMES + n) for n in range(SMALL_GAMES)] for seed in SEEDS]
    for solver in ("flood", "theseus", "pytheas"):
        laps = [
            (step_time(solver, a), step_time(solver, b)) for a, b in zip(large, small, strict=True)
        ]
        yield slower(f"a step of {solver} on {architect}", laps, "size 50", 8)


def stroke_waits(page: Page, size: int) -> list[float]:
    """Strokes a quarter of a second apart, so that Python's answers arrive among them."""
    page.evaluate("link => void (location.hash = `maze=${link}`)", Challenge(build(size, 1)).link)
    page.locator("#side", has_text=f"{size} × {size}").wait_for()
    page.evaluate("waits = []")
    box = page.locator("#maze").bounding_box()
    assert box
    for stroke in range(STROKES):
        x, y = box["x"] + 100, box["y"] + 100 + 12 * stroke
        page.wait_for_timeout(250)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 40, y)
        page.mouse.up()
    page.locator("html[data-answer=fresh]").wait_for(timeout=120_000)
    waits: list[float] = page.evaluate("waits")
    return waits


def stroke_figure() -> Figure:
    with visiting("maze/design/") as page:
        page.evaluate(TIME_STROKES)
        small, large = stroke_waits(page, 50), stroke_waits(page, 500)
    laps = list(zip(large, small, strict=True))
    return within("a designer's stroke, to its frame", laps, "size 50", 0.1)


def figures() -> Iterator[Figure]:
    yield stroke_figure()
    for architect in ARCHITECTS:
        yield from step_figures(architect)
