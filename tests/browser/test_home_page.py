from datetime import date

import pytest
from playwright.sync_api import expect

from clew import maze
from clew.maze.play.daily import maze_of
from publish.covers import WELCOME_SEED
from tests.browser.helpers import button, eventually, grey, press, seen, spot, touch, visit
from tests.maze.samples import decisions

WELCOME = maze.build(7, WELCOME_SEED, architect="daedalus")
FORKS = decisions(WELCOME)[1:]  # The ball rolls to the first fork by itself.
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}


@pytest.mark.motion
def test_the_front_page_is_won_without_python_and_leads_on_to_the_dailies(visitor):
    page, workers = visitor(**PHONE), []
    page.on("worker", lambda it: workers.append(it))
    page.goto("")
    for part in (".logo span", "#maze", "#quick .button", "#tally .button"):
        seen(page.locator(part))

    def dark_share():
        return (grey(page.locator("#maze").screenshot()) < 110).mean()

    assert dark_share() > 0.6
    x, y = spot(page, 7, (3, 3))
    for way in FORKS:  # Each swipe comes while the ball is still gliding.
        touch(page, [(x + STEPS[way][0] * far, y + STEPS[way][1] * far) for far in (0, 30, 60)])
    seen(page.locator("#status"), "Perfect! Now try today’s puzzles.")
    eventually(page, lambda: dark_share() < 0.3)

    button(page, "Play again").tap()
    page.touchscreen.tap(*spot(page, 7, (6, 0)))  # Towards a dead end.
    expect(page.locator("#status")).to_contain_text("Row")
    assert not workers


def test_a_detour_is_not_perfect_and_a_returning_player_sees_the_streak(visitor):
    page = visitor(timezone_id="UTC", **PHONE)
    page.clock.set_system_time("2026-12-21T09:00:00Z")
    visit(page, "maze/daily/")
    press(page, decisions(maze_of(date(2026, 12, 21))))
    expect(page.locator("#status")).to_contain_text("Perfect!")
    seen(button(page, "Share"))

    page.goto("")
    press(page, ["right", "up", *FORKS])  # To the next fork, and back again.
    expect(page.locator("#status")).to_contain_text("You found the way!")
    quick = page.locator("#quick")
    expect(quick).to_contain_text("1-day streak ✓ Solved")
    expect(page.locator("#tally")).to_contain_text("Follow the numbers Play")
    for day, text in [(22, "1-day streak Play"), (23, "A maze in a minute Play")]:
        page.clock.set_system_time(f"2026-12-{day}T09:00:00Z")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(quick).to_contain_text(text)
