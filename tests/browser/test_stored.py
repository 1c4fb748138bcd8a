"""What released versions have stored and shared still opens in the page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, field, store, visit

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"


def test_storage_of_version_1(page):
    page.goto("")
    records = json.loads((SAMPLES / "storage-1.json").read_bytes())
    records |= json.loads((SAMPLES / "free-play-1.json").read_bytes())
    for key, record in records.items():
        store(page, key, record)
    visit(page, "maze/#game=in-hand")
    expect(page.locator("#steps, #time, #best")).to_have_text(["5", "0:04", "39 in 0:31"])
    page.goto("golf/")
    expect(page.locator("#editor")).to_contain_text(records["code/golf/queens"]["value"])
    expect(page.locator("#best")).to_have_text("196")


def test_links_of_version_1(page):
    """Links to one page follow each other, as they would if pasted into its tab."""
    links = json.loads((SAMPLES / "links-1.json").read_bytes())
    for name, selector, text in [
        ("maze", "#title", "A shared maze of size 5"),
        ("challenge", "#title", "A challenge"),
        ("cobb", "#time", "1:00"),
        ("design", "#walls", "16"),
        ("solver-code", "#editor", "return view.choices[0]"),
        ("architect-code", "#editor", "def build"),
        ("knot", "#svg-size", "100 × 100 mm"),
    ]:
        page.goto(links[name])
        expect(page.locator(selector)).to_contain_text(text)
    expect(field(page, "Weave")).to_have_value("mirror")


@pytest.mark.parametrize("version", [1, 2])
def test_a_published_contest(page, version):
    published = SAMPLES / f"published-{version}"
    page.route(
        re.compile(r"/contest/.*\.json"),
        lambda route: route.fulfill(path=published / route.request.url.partition("/contest/")[2]),
    )
    visit(page, "contest/?architect=buildfun&solver=flood&size=15&round=1")
    expect(page.locator("#boards a")).to_have_text("ann")
    expect(page.locator("#status")).to_contain_text("Solved in 306 steps")


def test_the_arenas_records_of_version_1(page):
    page.goto("")
    for key, record in json.loads((SAMPLES / "arena-storage-1.json").read_bytes()).items():
        store(page, key, record)
    visit(page, "arena/")
    expect(page.locator("#player-count")).to_contain_text("7 solvers")
    page.get_by_role("link", name="Your last results").click()
    expect(page.locator("#boards")).to_contain_text("ann")
    page.goto("golf/")
    button(page, "Restore").click()
    expect(field(page, "Input")).to_have_value("comma")
    button(page, "Undo").click()
    expect(field(page, "Input")).to_have_value("space")
