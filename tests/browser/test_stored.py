"""What released versions have stored and shared still opens in the page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.helpers import button, field, store, visit

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"


def test_storage_of_version_1(page):
    page.goto("")
    records = json.loads((SAMPLES / "storage-1.json").read_bytes())
    for key, record in records.items():
        store(page, key, record)
    visit(page, "maze/?architect=buildfun&size=7&seed=5")
    expect(page.locator("#steps, #time, #best")).to_have_text(["5", "0:04", "39 in 0:31"])
    page.goto("maze/design/")
    expect(page.locator("#walls")).to_have_text("16")
    expect(button(page, "Redo")).to_be_enabled()
    page.goto("arena/")
    expect(page.locator("#editor")).to_contain_text("Down, if it can ↓")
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
