import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.tally_judge import forks_of
from clew.maze.play import levels
from clew.maze.play.daily import maze_of
from clew.maze.play.tally.week import tally_of
from tests.browser.helpers import (
    button,
    confirm,
    copied,
    grey,
    notice,
    press,
    seen,
    spot,
    store,
    touch,
    visit,
)
from tests.browser.test_access import faults
from tests.maze.samples import decisions, solution

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"
MONDAY = decisions(maze_of(date(2026, 12, 21)))
PAR = len(maze_of(date(2026, 12, 21)).shortest_path()) - 1
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


@pytest.fixture
def page(visitor):
    """At nine on Monday 21 December 2026, in a zone where it is still Sunday by Greenwich."""
    page = visitor(timezone_id="Pacific/Auckland", **PHONE)
    page.clock.set_system_time("2026-12-21T09:00:00+13:00")
    return page


def has(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#{name}")).to_contain_text(str(text))


def go_within(page, query):
    """As Back and Forward do, with no new start of Python."""
    page.evaluate("it => history.pushState(null, '', it)", query)
    page.evaluate("dispatchEvent(new Event('popstate'))")


@pytest.mark.motion
def test_a_day_is_solved_by_swipes_and_sent_to_a_rival_with_no_spoiler(page, site, visitor):
    page.add_init_script("navigator.share = async (it) => void (window.shared = it.text)")
    page.goto("")
    page.locator("#quick").click()
    has(page, title="Monday 21 December 2026", par=PAR, streak=0, newcomer="Learn it")
    x, y = spot(page, 9, (4, 4))
    for way in MONDAY:
        touch(page, [(x + STEPS[way][0] * far, y + STEPS[way][1] * far) for far in (0, 30, 60)])
    forks = len(MONDAY) - 1
    has(page, status=f"Solved in {PAR} steps.", forks=f"{forks} of {forks}", streak=1)
    seen(button(page, "Share"))
    button(page, "Share").tap()
    title, marks, tally, link = page.evaluate("shared").split("\n")
    assert (title, marks) == ("Clew maze, Monday 21 December 2026", "🟩" * forks)
    assert re.fullmatch(rf"{PAR} steps, par {PAR}, in 0:\d\d", tally)
    assert link.startswith(f"{site}maze/daily/?date=2026-12-21#rival=")
    assert page.evaluate("scrollY") == 0
    has(page, played=1, perfect="100%", times="Best on a Monday: 0:", statistics="01 this game")
    button(page, "Another one").tap()
    has(page, title="Quick, easy, seed")

    friend = visitor(timezone_id="Pacific/Auckland", **PHONE)
    friend.clock.set_system_time("2026-12-21T19:00:00+13:00")
    visit(friend, link)
    seen(friend.locator("#challenged"), "see how your friend did")
    press(friend, MONDAY[:1])
    expect(friend.locator("#steps")).not_to_have_text("0")
    friend.clock.set_system_time("2026-12-22T19:00:00+13:00")
    visit(friend, "maze/daily/?date=2026-12-21")
    seen(friend.locator("#challenged"), "see how your friend did")
    seen(friend.locator("#yesterday-counts"))
    expect(friend.locator("#rival")).to_be_hidden()
    assert "steps" not in friend.locator("#rival").text_content()
    confirm(friend, "Give up")
    has(friend, rival=f"Your friend: {PAR} steps, 0:")
    seen(friend.locator("#rival-verdict"), "Your friend wins.")
    expect(friend.locator("#rival .right")).to_have_count(forks)


def test_a_tally_is_pencilled_hinted_solved_and_explained(page, site):
    maze = tally_of(date(2026, 12, 21))
    fork, cells = next(forks_of(maze)), page.locator("#cells button")
    visit(page, "maze/daily/")
    page.locator(".tabs").get_by_role("link", name="Tally").click()
    has(page, title="Monday 21", newcomer="Tally", streak=0)
    for way in solution(maze)[: len(fork.thread) - 1]:
        page.keyboard.press(f"Shift+Arrow{way.title()}")
    has(page, steps=len(fork.thread) - 1, cells=f"Row 1, {fork.left_in(0, 0)} left")

    (row, column), box = fork.openings[1], page.locator("#maze").bounding_box()
    side = (box["height"] - 16) / 6.7
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch(page, [(x + side * (column - 2.15), y + side * (row - 2.15))], hold=500)
    expect(cells.nth(6 * row + column)).to_have_text("pencilled on the way")
    wrong = next(
        it for it in STEPS if STEPS[it] == (column - fork.thread[-1][1], row - fork.thread[-1][0])
    )
    for key in ("Tab", f"Arrow{wrong.title()}", "Space", "Escape"):
        page.keyboard.press(key)
    expect(cells.nth(6 * row + column)).to_have_text("pencilled off the way")
    for column, row in [(-1, 0), (0, -1), maze.end[::-1]]:  # Two of the numbers, and E.
        page.touchscreen.tap(x + side * (column - 2.15), y + side * (row - 2.15))
    expect(page.locator("#cells button", has_text="pencilled")).to_have_count(1)
    has(page, steps=len(fork.thread) - 1)
    assert faults(page) == []

    for text in ("Look at", wrong):
        page.locator("#hint").press("Enter")
        seen(page.locator("#status"), text)
    assert page.evaluate("scrollY") == 0
    back = next(it for it in STEPS if STEPS[it] == tuple(-by for by in STEPS[wrong]))
    for way in (wrong, back, *solution(maze)[len(fork.thread) - 1 :]):
        page.keyboard.press(f"Shift+Arrow{way.title()}")
    has(page, status="with a hint", streak=1)
    button(page, "Where did I go wrong?").press("Enter")
    has(page, status="Wrong turn 1 of 1.")
    shared = copied(page, "Share")
    assert shared.startswith("Clew Tally, Monday 21 December 2026\n❌🟩")
    assert f"{site}maze/tally/?date=2026-12-21#rival=" in shared
    page.get_by_role("link", name="Play today’s quick maze").click()
    has(page, par=PAR, streak=0)


def test_practice_and_midnight_leave_the_first_game_in_reach(page):
    page.clock.set_system_time("2026-12-21T23:59:00+13:00")
    visit(page, "maze/daily/")
    seen(page.locator("#newcomer"), "Walk to E")
    expect(button(page, "Practise")).to_be_hidden()
    press(page, MONDAY[:1])
    expect(page.locator("#steps")).not_to_have_text("0")
    page.clock.set_system_time("2026-12-22T00:01:00+13:00")
    page.reload()
    seen(page.locator("#yesterday-counts"), "Finish yesterday’s to keep your streak")
    expect(page).to_have_url(re.compile("date=2026-12-21"))
    confirm(page, "Give up")
    has(page, status="Not finished", streak=0)
    expect(page.locator("#other-day")).to_be_visible()
    button(page, "Practise").click()
    expect(page.locator("#practice")).to_be_visible()
    press(page, MONDAY)
    has(page, status="first game stands: Not finished", streak=0)
    assert "⬜\nNot finished" in copied(page, "Share first game")
    assert faults(page) == []
    button(page, "First game").click()
    has(page, status="Not finished. Par", forks="0 of")
    expect(page.locator("#marks")).to_be_hidden()  # No fork was passed.
    page.get_by_role("link", name="Play today’s", exact=True).click()
    has(page, title="Tuesday 22")
    expect(page.locator("#usual-line")).to_be_visible()


def test_bad_dates_damaged_records_and_a_past_day_from_the_calendar(page):
    page.goto("")
    for key, record in json.loads((SAMPLES / "daily-1.json").read_bytes()).items():
        store(page, key, record)
    store(page, "day/2026-12-19", {"version": 1, "value": "junk"})
    visit(page, "maze/daily/?date=2026-12-22")
    seen(page.locator("#refused p"), "still to come")
    for text, cause in [("<b>", "“<b>” is not"), ("2026-02-30", "no 2026")]:
        go_within(page, f"?date={text}")
        seen(page.locator("#refused p"), cause)
    page.get_by_role("link", name="Play today’s maze").click()
    has(page, title="Monday 21", streak=3)
    notice(page, "2026-12-19 could not be read")
    button(page, "Dismiss").click()
    page.get_by_text("Calendar", exact=True).click()
    expect(page.locator("#days a")).to_have_count(21)
    page.get_by_role("link", name="13 December: not played").click()
    has(page, title="Sunday 13 December")
    for part in (page.locator("#maze"), page.locator(".pad")):
        seen(part)
    expect(button(page, "Map")).to_be_hidden()
    press(page, decisions(maze_of(date(2026, 12, 13))))
    has(page, status="Solved", streak=3, record="Solved: 4.")
    expect(page.get_by_role("link", name="13 December: solved, too late")).to_be_attached()
    page.go_back()
    has(page, title="Monday 21")
    page.goto("maze/levels/")
    has(page, title="Level 2")


def test_a_level_teaches_by_a_hint_and_by_the_reason_for_a_wrong_turn(page):
    def blue():
        page.wait_for_timeout(600)
        return grey(page.locator("#maze").screenshot()).astype(int)

    visit(page, "maze/levels/?level=5")
    has(page, lesson="towards E can be the wrong one")
    button(page, "Go up").tap()
    has(page, steps=5, status="Went 2 up, 3 right. Row 3, column 5.")
    before = blue()
    button(page, "Hint").tap()
    seen(page.locator("#status"), "shaded fog")
    rows, columns = (abs(blue() - before) > 12).nonzero()
    assert min(rows) > 0.55 * len(before)  # The pocket is the bottom right.
    assert min(columns) > 0.35 * len(before)
    press(page, ["down", "up", "up", "down"])
    has(page, status="with a hint", forks="1 of 2")
    page.wait_for_timeout(1000)
    page.touchscreen.tap(*spot(page, 5, (3, 4)))
    seen(page.locator("#status"), "You went down, into a pocket of 6 cells")
    button(page, "Back to the result").press("Enter")
    has(page, status="Solved")
    button(page, "Wrong: see why").tap()
    has(page, status="Wrong turn 1 of 1")


@pytest.mark.pyodide
def test_a_level_is_solved_and_progress_is_kept(page):
    visit(page, "maze/levels/")
    has(page, title="Level 1")
    press(page, decisions(levels.level(1).maze))
    page.get_by_role("link", name="Next level").press("Enter")
    has(page, title="Level 2")
    expect(page.get_by_role("link", name="Level 1: solved")).to_be_attached()
    go_within(page, "?level=0")
    seen(page.locator("#refused p"), "0 does not exist")
    page.get_by_role("link", name="Go to your next level").click()
    has(page, title="Level 2")
    page.get_by_role("link", name="Quick", exact=True).click()
    has(page, streak=0)
    expect(page.locator("#usual-line")).to_be_visible()
