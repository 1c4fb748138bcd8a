"""An installed app, and a browser that is too old."""

from datetime import date

from playwright.sync_api import expect

from clew.maze.daily import maze_of
from tests.browser.helpers import button, download, notice, press, visit
from tests.maze.samples import decisions

COUNT_ASKING = "navigator.storage.persist = async () => (sessionStorage.asked += '!')"
INSTALLED = """{
  const real = matchMedia;
  window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
}"""


def asked_to_persist(page):
    return page.evaluate("sessionStorage.asked ?? ''").count("!")


def test_a_streak_is_carried_from_the_browser_to_an_empty_app(page, phone):
    for device, script in [(page, COUNT_ASKING), (phone, INSTALLED)]:
        device.add_init_script(script)
        device.clock.set_system_time("2026-12-21T12:00:00")
        visit(device, "maze/daily/")
    *ways, last = decisions(maze_of(date(2026, 12, 21)))
    expect(page.locator("#empty-app")).to_be_hidden()
    press(page, ways)
    expect(page.locator("#steps")).not_to_have_text("0")
    assert asked_to_persist(page) == 0
    press(page, [last])
    expect(page.locator("#streak")).to_have_text("1")
    assert asked_to_persist(page) == 1
    page.get_by_text("Calendar", exact=True).click()
    file = download(page, "Save to a file")

    for content, message in [(file[:-9], "not a whole shelf file"), (file, "1 day")]:
        with phone.expect_file_chooser() as chooser:
            button(phone, "load it here").tap()
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        notice(phone, message)
    expect(phone.locator("#streak")).to_have_text("1")
    expect(phone.locator("#status")).to_contain_text("Solved")
    expect(phone.locator("#empty-app")).to_be_hidden()
