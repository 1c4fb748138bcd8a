from collections.abc import Iterator
from statistics import quantiles

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most, faster, peak_megabytes, race, slower
from clew.queens import coverage
from clew.queens.rules import LINES
from clew.queens.tiling import locate_square

# Seconds from a change of n to the frame that shows its answer.
KEYSTROKE = """n => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => done((performance.now() - start) / 1000));
  }).observe(document.querySelector("#board"), { childList: true });
  const field = Object.assign(document.querySelector("#n"), { value: n });
  field.dispatchEvent(new Event("input"));
})"""
# Python's memory only ever grows, so its size is its peak.
HEAP = "pyodide._module.HEAPU8.length / 1e6"


def simulation(n: int, x: int) -> int:
    """The puzzle as it is told: each queen in turn marks her lines on a grid."""
    block = locate_square(n, x)
    width, height = block.width, block.height
    grid = [[False] * width for _ in range(height)]
    ways = [(sign * down, sign * across) for down, across in LINES.values() for sign in (1, -1)]
    for row in range(block.above, block.above + block.side):
        for column in range(block.left, block.left + block.side):
            for down, across in ways:
                r, c = row, column
                while 0 <= r < height and 0 <= c < width:
                    grid[r][c] = True
                    r, c = r + down, c + across
    return sum(map(sum, grid))


def figures() -> Iterator[Figure]:
    laps = race(lambda: coverage(12, 12).percent, lambda: simulation(12, 12))
    yield faster("n = x = 12", laps, "a grid", 1000)
    laps = race(lambda: coverage(10**6, 500_000).digits, lambda: coverage(10**5, 50_000).digits)
    yield slower("n = 1,000,000, all digits", laps, "n = 100,000", 20)
    memory = peak_megabytes("queens", "1000000", "500000", "--json")
    yield at_most("the command's memory for it", memory, 100, "MB")

    with visiting("queens/?n=8&x=1") as page:
        delays = [1000 * page.evaluate(KEYSTROKE, n) for n in [*range(2, 41), *range(50, 1001, 25)]]
        slow = quantiles(delays, n=20)[-1]
        yield at_most("keystroke to picture, n ≤ 1,000, 95th percentile", slow, 50, "ms")
        laps = [[page.evaluate(KEYSTROKE, n - lap) for n in (10**6, 10**5)] for lap in range(5)]
        yield slower("n = 1,000,000 in the page", laps, "n = 100,000", 20)
        yield at_most("Python's memory for it", page.workers[0].evaluate(HEAP), 100, "MB")
