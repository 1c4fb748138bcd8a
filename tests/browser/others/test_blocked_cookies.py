"""Firefox with all cookies blocked, where every storage API throws or rejects."""

from datetime import date

import pytest

from clew.maze.play.daily import maze_of
from tests.browser.others.drivers import firefox
from tests.maze.samples import decisions

BLOCK_ALL_COOKIES = {"network.cookie.cookieBehavior": 2}


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("home"), BLOCK_ALL_COOKIES) as browser:
        yield browser


@pytest.mark.parametrize("page", ["queens/", "knot/", "maze/design/", "arena/"])
def test_python_starts(other, site, page):
    other.visit(site + page)
    assert other.evaluate("(async () => new BroadcastChannel('a'))().catch(String)").startswith(
        "SecurityError"
    )
    assert "fault" not in other.text("#notice")


def test_the_daily_maze_can_be_solved_and_warns_once(other, site):
    other.visit(f"{site}maze/daily/?date=2024-12-02")
    other.arrows(decisions(maze_of(date(2024, 12, 2))))
    other.shows("#status", "Solved")
    assert other.text("#notice").count("nothing will be kept") == 1


def test_code_runs_and_can_be_saved_to_a_file(other, site):
    other.visit(f"{site}golf/")
    other.write_code("precious = 1")
    other.click("#run-code")
    other.until("document.querySelector('#verdict').textContent")
    other.click("#open-shelf")
    other.shows("#documents", "precious = 1")
    assert "precious = 1" in other.download("#save-shelf").read_text()
