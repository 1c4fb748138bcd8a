"""What a visitor can do while Python's engine is held back."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from clew.maze import levels
from clew.maze.daily import maze_of
from publish.prepared import BUILT_ON
from tests.browser.helpers import button, copied, hold_python, press, seen
from tests.maze.samples import decisions

pytestmark = pytest.mark.pyodide
DAY = BUILT_ON + timedelta(days=183)


def has(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#{name}")).to_contain_text(str(text))


def test_the_levels_and_a_day_six_months_on_are_walked_and_then_judged(visitor):
    page = visitor(timezone_id="UTC", viewport={"width": 375, "height": 553})
    page.clock.set_system_time(f"{DAY}T20:00:00Z")
    hold_python(page)
    page.goto("maze/levels/?level=11")
    has(page, title="Level 11")
    press(page, decisions(levels.level(11).maze))
    page.get_by_role("link", name="Next level").click()
    has(page, title="Level 12")
    expect(page.get_by_role("link", name="Level 11: solved")).to_be_attached()
    press(page, decisions(levels.level(12).maze))
    page.get_by_role("link", name="Next level").click()
    expect(page.locator(".python .loading .small")).to_be_visible()

    page.goto("maze/daily/")
    ways, par = decisions(maze_of(DAY)), len(maze_of(DAY).shortest_path()) - 1
    has(page, par=par)
    press(page, ways[:2])
    has(page, time="0:01")
    expect(button(page, "Hint")).to_be_disabled()
    page.reload()
    has(page, par=par)
    press(page, ways[2:])
    seen(page.locator("#status"), "You have reached E")
    page.context.unroute("**/*.wasm", None)
    page.reload()
    has(page, status=f"Solved in {par} steps. That is par.", streak=1)
    has(page, **{"next-maze": "in 4 hours"})
    assert "#rival=" in copied(page, "Share")
