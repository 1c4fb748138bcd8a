import re

from playwright.sync_api import expect

from tests.browser.helpers import address_becomes, button, field
from tests.browser.test_access import violations


def test_the_manual_needs_no_python_and_can_be_searched(page):
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.context.route("**/search_index.json", lambda route: route.abort(), times=1)
    page.goto("manual/")
    box, count, links = (
        field(page, "Search the manual"),
        page.locator("#count"),
        page.locator("#found a"),
    )
    box.fill("")
    expect(links).to_have_count(0)  # Or the last search's results could be counted.
    box.fill("maze")
    expect(count).to_contain_text("could not be loaded")

    for typed, written in {
        "sierpinski": "Sierpiński",
        "license": "licence",
        "color": "colour",
    }.items():
        box.fill(typed)
        expect(page.locator("#found p mark").first).to_contain_text(written, ignore_case=True)
    assert violations(page) == []
    box.fill("cobb")
    expect(links.first).to_have_text("Cobb\u2019s test")
    box.fill("hint")
    expect(links.first).to_have_attribute("href", re.compile("/maze/"))
    box.fill("create a bot")
    expect(links.first).to_have_text("Writing a bot")
    expect(links.last).to_have_attribute("href", re.compile("manual/(architecture|benchmarks)/"))
    box.fill("")
    expect(links).to_have_count(0)  # Or the last search's results could be counted.
    box.fill("maze")
    expect(links.nth(20)).to_be_visible()
    expect(count).to_have_text(f"{links.count()} sections found.")
    box.press("ArrowDown")
    expect(links.first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("article")).to_be_visible()
    address_becomes(page, "/manual/$")

    box.fill("micromou")
    box.press("Enter")
    expect(page.locator("article")).to_contain_text("icromouse")
    page.go_back()
    expect(box).to_have_value("micromou")
    links.first.click()
    expect(page.locator("article")).to_contain_text("icromouse")

    page.goto("manual/?q=<img src=x>%26%23")
    expect(box).to_have_value("<img src=x>&#")
    expect(count).to_contain_text("found")
    expect(page.locator(".manual img[src='x']")).to_have_count(0)
    button(page, "Back to the page").click()
    expect(page.locator("article")).to_be_visible()


def test_on_a_phone_the_pages_are_at_the_top_and_code_scrolls(phone):
    phone.goto("manual/")
    contents = phone.locator(".contents")
    expect(contents).to_be_in_viewport()
    contents.get_by_text("Pages of the manual").tap()
    contents.get_by_role("link", name="Architecture").tap()
    sample = phone.locator("pre", has_text="uv pip compile")
    sample.press("ArrowRight")
    expect(sample).not_to_have_js_property("scrollLeft", 0)
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    assert violations(phone) == []
