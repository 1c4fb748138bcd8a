"""What a visitor can do while Python's engine is held back."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from clew import knot
from clew.maze.play import levels
from clew.maze.play.daily import maze_of
from clew.maze.play.tally.week import tally_of
from clew.queens import coverage
from publish.prepared import BUILT_ON
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    hold_python,
    notice,
    press,
    ready,
    seen,
)
from tests.maze.samples import decisions

DAY = BUILT_ON + timedelta(days=183)


def has(page, **texts):
    for name, text in texts.items():
        expect(page.locator(f"#{name}")).to_contain_text(str(text))


def notes(page):
    """What the page says is waiting for Python."""
    return page.locator(".waits:visible")


def test_queens_and_knots_are_answered_and_the_rest_says_that_it_waits(phone):
    release = hold_python(phone)
    phone.goto("queens/?n=30&x=17")
    has(phone, coverage=coverage(30, 17).percent)
    field(phone, "n").fill("31")
    seen(notes(phone).first, "when Python has started")
    expect(phone.locator("#board")).to_be_hidden()
    field(phone, "n").fill("16")
    has(phone, **{"x-problem": "more than n"})
    field(phone, "x").fill("9")
    has(phone, coverage=coverage(16, 9).percent)
    expect(phone.locator("#board svg")).to_be_visible()
    expect(notes(phone.locator("#question"))).to_have_count(0)
    phone.locator("#board-frame").tap()
    notice(phone, "needs Python")

    phone.goto("knot/?degree=12")
    picture = phone.locator("#knot svg")
    has(phone, knot="degree 12", crossings=f"{(3**13 - 3) // 2:,}")
    assert download(phone, "Download PDF") == knot.render(12, format="pdf")
    field(phone, "Degree").fill("2")
    has(phone, knot="degree 2")
    expect(picture).to_be_visible()
    assert download(phone, "Download SVG") == knot.render(2)
    expect(button(phone, "Download PNG")).to_be_disabled()
    button(phone, "Download PNG").tap(force=True)
    notice(phone, "needs Python")
    field(phone, "Degree").fill("4")
    for scheme, colour in (("Brass", "#d9ae55"), ("Ember", "#b98cff")):
        button(phone, scheme).click()
        expect(picture.locator(f'[stroke="{colour}"]').first).to_be_attached()
        expect(picture).to_be_visible()
    button(phone, "Gilt").click()
    seen(notes(phone.locator("#question")), "when Python has started")
    expect(notes(phone.locator(".frame"))).to_have_count(1)
    expect(picture).to_be_hidden()
    release()
    ready(phone)
    expect(picture.locator('[stroke="#e2b659"]').first).to_be_attached()
    expect(notes(phone)).to_have_count(0)


@pytest.mark.pyodide
def test_the_levels_and_a_day_six_months_on_are_walked_and_then_judged(visitor):
    page = visitor(timezone_id="UTC", viewport={"width": 375, "height": 553})
    page.clock.set_system_time(f"{DAY}T20:00:00Z")
    release = hold_python(page)
    page.goto("maze/levels/?level=11")
    has(page, title="Level 11")
    press(page, decisions(levels.level(11).maze))
    page.get_by_role("link", name="Next level").click()
    has(page, title="Level 12")
    expect(page.get_by_role("link", name="Level 11: solved")).to_be_attached()
    press(page, decisions(levels.level(12).maze))
    page.get_by_role("link", name="Next level").click()
    has(page, title="Level T1")
    page.goto("maze/levels/?level=13")
    expect(page.locator(".python .loading .small")).to_be_visible()

    page.goto("maze/tally/")
    expect(page.locator("#cells")).to_contain_text("fog")
    press(page, decisions(tally_of(DAY)))
    seen(page.locator("#status"), "You have reached E")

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
    release()
    has(page, status=f"Solved in {par} steps. There is no shorter way.", streak=1)
    has(page, **{"next-maze": "in 4 hours"})
    assert "#rival=" in copied(page, "Share")
