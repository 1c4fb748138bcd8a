"""How soon a published contest shows a game, when it is large and when it is small."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import NO_SERVICE_WORKER, chromium, serving
from benchmarks.figure import Figure
from benchmarks.waits import wait
from clew.arena import Contest, Entrant, run
from clew.arena.history import History
from clew.bridge.messages.published import contest_files, published
from clew.host.identity import Identity
from clew.host.website import ContestFiles, write_site

ARCHITECTS = [Entrant(name) for name in ("buildfun", "bushy", "loops", "sparse", "uniform")]


def publish(folder: Path, rounds: int) -> None:
    """The first round is played, and stands in for the others."""
    first = run(Contest(ARCHITECTS, sizes=[15], rounds=1))
    contest = Contest(ARCHITECTS, sizes=[15], rounds=rounds)
    games = [it._replace(round=at) for it in first.games for at in range(1, rounds + 1)]
    history = History(contest, games)
    write_site(folder, Identity(), ContestFiles("", contest_files(history, published(history))))


def watch(page: Page, address: str) -> None:
    page.goto(f"{address}/contest/?architect=loops&solver=flood&size=15&round=1")
    page.locator("#status", has_text="Solved").wait_for()


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, serving(Path(folder)) as site, sync_playwright() as driver:
        publish(Path(folder, "large"), 1000)
        publish(Path(folder, "small"), 1)
        page = chromium(driver).new_page()
        page.add_init_script(NO_SERVICE_WORKER)
        large, small = (partial(watch, page, site + name) for name in ("large", "small"))
        yield wait("from a link to its game, among 30,000", large, "among 30", small, 3)
