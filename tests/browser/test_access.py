"""Every page, for everyone: by axe, at the width of a small phone and of a desktop."""

from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from clew.host.website import built_site
from tests.browser.helpers import button, confirm, hold_python, painted, ready, visit, write_code

EVERY = sorted(path.relative_to(built_site()).as_posix() for path in built_site().rglob("*.html"))
PAGES = [address for address in EVERY if "manual/" not in address or "manual/contest/" in address]
"""One page stands for the manual's colours."""

AXE_FAULTS = Path(__file__).with_name("axe_faults.js").read_text("utf-8")


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(AXE_FAULTS)


def faults(page, views=((320, "dark"), (1280, "light"))):
    """At 640 px, a desktop at 200% is the same page."""
    found = []
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
    for width, scheme in views:
        page.set_viewport_size({"width": width, "height": 700})
        page.emulate_media(color_scheme=scheme)
        found += [(scheme, rule, html[:150]) for rule, html in violations(page)]
    for width in (320, 640):
        page.set_viewport_size({"width": width, "height": 700})
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((width, "scrolls sideways"))
    return found


def places(page):
    painted(page)
    return page.evaluate("""[...document.querySelectorAll("h1, h2, canvas, button, footer")]
      .filter((it) => !it.closest(".python, #notice, .unseen, details:not([open])"))
      .map((it) => Math.round(it.getBoundingClientRect().top))""")


@pytest.mark.parametrize("address", PAGES)
def test_a_page_has_no_fault_and_nothing_moves_when_python_arrives(page, address):
    page.set_viewport_size({"width": 375, "height": 667})
    release = hold_python(page)
    page.goto(address)
    if page.locator("html[data-python]").count():
        before = places(page)
        release()
        ready(page)
        assert places(page) == before
    assert faults(page) == []


def test_the_manual(page):
    found = {}
    for address in sorted(set(EVERY) - set(PAGES)):
        page.goto(address)
        found[address] = faults(page, [(320, "dark")])
    assert len(found) > 10
    assert {address: its for address, its in found.items() if its} == {}

    last = page.locator("article p").last
    last.evaluate("it => it.style.color = '#444'")
    assert {rule for _, rule, _ in faults(page, [(320, "dark")])} == {"color-contrast"}


def test_a_finished_game(page):
    visit(page, "maze/")
    confirm(page, "Give up")
    expect(page.locator("#scores tr")).to_have_count(2)
    assert faults(page) == []


@pytest.mark.sandbox
def test_a_verdict(page):
    visit(page, "golf/")
    write_code(page, "print('x' * 300); 1/0")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#verdict")).to_contain_text("Failed")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(page, "Judge")).to_be_focused()
    assert faults(page) == []
