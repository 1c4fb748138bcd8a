"""A slow server, and one that has gone."""

from contextlib import suppress
from datetime import date, timedelta
from threading import Event, Semaphore

from benchmarks.browser import Plain, serving
from clew import knot
from clew.host.website import built_site
from clew.maze.play.daily import maze_of
from publish.prepared import BUILT_ON
from tests.browser.others.drivers import PATIENCE, element
from tests.maze.samples import decisions


def test_the_loading_bar_moves_as_python_arrives(other):
    thirds = Semaphore(0)

    class Halting(Plain):
        """Sends each third of the engine only when it is told to."""

        def copyfile(self, source, output):
            if not self.path.endswith(".wasm"):
                return super().copyfile(source, output)
            engine = source.read()
            third = len(engine) // 3 + 1
            for start in range(0, len(engine), third):
                thirds.acquire(timeout=PATIENCE)
                output.write(engine[start : start + third])
            return None

    bar = f"{element('#python-progress')}.value"
    with serving(built_site(), Halting) as site:
        other.goto(f"{site}maze/daily/")
        other.until(
            f"{element('#python-progress')}.checkVisibility({{ visibilityProperty: true }})"
        )
        for least, most in [(0, 0.2), (0.2, 0.45), (0.45, 0.75)]:
            other.until(f"{bar} >= {least}")
            assert other.evaluate(bar) < most
            thirds.release()
        thirds.release(100)  # For the other workers.
        other.ready()
        assert other.evaluate(bar) > 0.8


def test_the_daily_is_walked_before_python_and_judged_when_it_comes(other):
    released = Event()

    class Holding(Plain):
        def copyfile(self, source, output):
            if self.path.endswith(".wasm"):
                released.wait(PATIENCE)
            with suppress(ConnectionError):  # The reload drops the first request.
                super().copyfile(source, output)

    day = BUILT_ON - timedelta(days=2)
    ways, par = decisions(maze_of(day)), len(maze_of(day).shortest_path()) - 1
    with serving(built_site(), Holding) as site:
        other.goto(f"{site}maze/daily/?date={day}")
        other.shows("#par", str(par))
        other.arrows(ways[:2])
        other.until(f"{element('#time')}.textContent !== '0:00'")
        steps = other.text("#steps")
        other.reload()
        other.shows("#par", str(par))
        assert other.text("#steps") == steps
        other.arrows(ways[2:])
        other.shows("#status", "You have reached E")
        assert other.evaluate("document.documentElement.dataset.python") == "loading"
        released.set()
        other.shows("#status", f"Solved in {par} steps. There is no shorter way.")


def test_after_one_visit_the_puzzles_work_with_the_server_gone(other):
    class Uncached(Plain):
        """Leaves nothing in the browser's own cache, so that only the service worker can answer."""

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

    with serving(built_site(), Uncached) as site:
        other.goto(site)
        other.until("!!navigator.serviceWorker.controller")
    other.visit(f"{site}maze/daily/?date=2024-12-02")
    other.arrows(decisions(maze_of(date(2024, 12, 2))))
    other.shows("#status", "Solved")
    other.visit(f"{site}queens/?n=5&x=3")
    other.shows("#coverage", "75.00")
    other.visit(f"{site}knot/?degree=3")
    assert other.download("[data-format=pdf]").read_bytes() == knot.render(3, format="pdf")
    other.goto(f"{site}golf/")
    other.shows("body", "Follow the thread home")
