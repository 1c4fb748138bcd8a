"""An installed app, storage that lasts, and a browser that is too old."""

from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from clew.maze import build
from clew.maze.play import levels
from clew.maze.play.daily import maze_of
from tests.browser.helpers import button, download, notice, press, seen, visit, written
from tests.maze.samples import decisions, solution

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

    button(phone, "Bring it here").tap()
    seen(phone.locator("#empty-app"), "Save it there")
    for content, message in [(file[:-9], "not a whole shelf file"), (file, "1 day loaded")]:
        with phone.expect_file_chooser() as chooser:
            button(phone, "load it here").tap()
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        notice(phone, message)
    expect(phone.locator("#streak")).to_have_text("1")
    expect(phone.locator("#status")).to_contain_text("Solved")
    expect(phone.locator("#empty-app")).to_be_hidden()
    expect(phone.locator("#streak-elsewhere")).to_be_hidden()


def test_persistence_is_asked_for_after_a_level_or_a_free_game_and_not_during_it(visitor):
    for address, ways in [
        ("maze/levels/?level=3", decisions(levels.level(3).maze)),
        ("maze/?architect=uniform&size=6&seed=3", solution(build(6, 3, architect="uniform"))),
    ]:
        page = visitor()
        page.add_init_script(COUNT_ASKING)
        visit(page, address)
        press(page, ways[:-1])
        expect(page.locator("#steps")).not_to_have_text("0")
        written(page)
        assert asked_to_persist(page) == 0
        press(page, ways[-1:])
        expect(page.locator("#status")).to_contain_text("Solved")
        assert asked_to_persist(page) == 1


def test_an_unfit_browser_is_told_why_and_is_offered_no_retry(page):
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.add_init_script("delete self[location.hash.slice(1)]")
    told = {}
    for lacking in ("nothing", "CompressionStream", "WebAssembly"):
        page.goto(f"queens/?without={lacking}#{lacking}")
        expect(page.locator("html")).to_have_attribute("data-python", "failed")
        assert button(page, "Retry").is_visible() == (lacking == "nothing")
        told[lacking] = " ".join(page.locator(".unfit:visible").all_inner_texts())
    assert told["nothing"] == ""
    assert "WebAssembly turned off" in told["WebAssembly"]
    complaint, oldest = told["CompressionStream"].removesuffix(".").split("at least")
    assert "too old" in complaint
    assert oldest in (Path(__file__).parents[2] / "site/manual/hosting.md").read_text()
