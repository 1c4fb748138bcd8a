"""Work is never destroyed."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from clew import links
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    notice,
    ready,
    second_tab,
    spot,
    store,
    visit,
    write_code,
)
from tests.browser.test_access import faults

SAMPLES = Path(__file__).parents[1] / "compatibility" / "samples"


def has_code(page, text):
    expect(page.locator(".cm-content")).to_contain_text(text)


def shelf(page):
    """Opens the shelf, once what was typed is on it, and gives its rows."""
    if not page.locator("#shelf").is_visible():
        page.locator("#open-shelf").click()
    expect(page.locator("#shelf")).to_be_visible()
    return page.locator("#documents > li")


def write_and_keep(page, code):
    write_code(page, code)
    expect(shelf(page).first).to_contain_text(code)
    button(page, "Close").click()


def code_link(kind, code, query=""):
    return f"golf/{query}#code={links.pack({'kind': kind, 'code': code})}"


@pytest.mark.parametrize("address", ["golf/", "arena/"])
def test_code_from_two_tabs_can_both_be_reached(page, address):
    visit(page, address)
    write_and_keep(page, "shared = 1")
    other = second_tab(page, address)
    has_code(other, "shared = 1")
    write_and_keep(other, "from_b = 2")
    other.close()
    write_code(page, "from_a = 3")
    notice(page, "changed in another tab")
    page.reload()
    has_code(page, "from_a = 3")
    button(shelf(page).filter(has_text="from_b"), "Open").click()
    has_code(page, "from_b = 2")


def test_mazes_from_two_tabs_can_both_be_reached(page):
    def build(tab, row, walls):
        tab.mouse.click(*spot(tab, 15, (row + 0.5, 3)))
        expect(tab.locator("#walls")).to_have_text(str(walls))

    visit(page, "maze/design/")
    build(page, 1, 1)
    other = second_tab(page, "maze/design/")
    build(other, 2, 2)
    build(other, 3, 3)
    expect(shelf(other)).to_have_count(1)
    other.close()
    build(page, 9, 2)
    button(shelf(page).filter(has_text="3 walls"), "Open").click()
    expect(page.locator("#walls")).to_have_text("3")


def test_my_code_is_still_mine_after_another_tab_has_replaced_it(page):
    visit(page, "golf/")
    write_code(page, "from_a = 1")
    expect(page).to_have_url(re.compile("#code="))
    other = second_tab(page, "golf/")
    write_and_keep(other, "from_b = 2")
    page.reload()
    has_code(page, "from_a = 1")
    expect(page.locator("#borrowed")).to_be_hidden()


def test_code_that_was_shared_stays_mine_and_back_leads_to_the_latest(page):
    visit(page, "golf/")
    write_code(page, "shared=1")
    link = copied(page, "Copy link")
    page.locator(".cm-content").press_sequentially("+1")
    expect(page).not_to_have_url(re.compile(re.escape(link) + "|golf/$"))
    page.goto(link)
    notice(page, "earlier version")
    expect(page.locator("#borrowed")).to_be_hidden()
    page.go_back()
    has_code(page, "shared=1+1")
    expect(page.locator("#notice")).to_be_empty()


def test_start_again_can_be_undone_by_touch_after_a_reload(phone):
    visit(phone, "arena/")
    write_code(phone, "precious = 1")
    button(phone, "Start again").tap()
    notice(phone, "earlier code is on the shelf")
    button(phone, "Undo").tap()
    has_code(phone, "precious")
    button(phone, "Start again").tap()
    phone.reload()
    ready(phone)
    has_code(phone, "def move")
    shelf(phone).get_by_role("button", name="Versions").tap()
    assert faults(phone) == []
    button(phone.locator("#documents li li", has_text="precious").first, "Restore").tap()
    has_code(phone, "precious = 1")


def test_restoring_a_best_keeps_what_it_replaces(page):
    page.goto("")
    store(
        page,
        "best/golf/queens",
        {"version": 1, "value": {"code": "best", "bytes": 4, "index": "0"}},
    )
    visit(page, "golf/")
    write_code(page, "newer")
    button(page, "Restore").click()
    has_code(page, "best")
    expect(field(page, "Indexing")).to_have_value("0")
    button(page, "Undo").click()
    has_code(page, "newer")
    expect(field(page, "Indexing")).to_have_value("1")


def test_edits_to_shared_code_become_a_document(page):
    visit(page, "golf/")
    write_and_keep(page, "mine = 1")
    page.goto(code_link("queens", "theirs = 1"))
    expect(page.locator("#borrowed")).to_contain_text("someone else’s")
    write_code(page, "theirs = 2")
    for kind, code in (("Knot", "one ring"), ("Queens", "theirs = 2")):
        page.locator(".segments").get_by_text(kind).click()
        has_code(page, code)
    expect(shelf(page)).to_contain_text(["theirs = 2", "mine = 1"])


def test_indexing_stays_with_its_code(page):
    visit(page, "golf/")
    write_and_keep(page, "mine = 1")
    link = code_link("queens", "theirs = 0", "?index=0")
    visit(page, link)
    expect(field(page, "Indexing")).to_have_value("0")
    button(page, "Back to my code").click()
    expect(field(page, "Indexing")).to_have_value("1")
    assert "index=0" not in copied(page, "Copy link")
    visit(page, link)
    button(page, "Keep it as mine").click()
    expect(shelf(page)).to_have_count(2)
    later = second_tab(page, "golf/")
    has_code(later, "theirs = 0")
    expect(field(later, "Indexing")).to_have_value("0")


def test_documents_are_named_duplicated_deleted_and_carried_to_another_browser(page, visitor):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    visit(page, "golf/")
    write_code(page, "first = 1")
    rows = shelf(page)
    assert page.evaluate("window.asked")
    field(rows, "Name").fill("<b>Łódź")
    button(rows, "Duplicate").click()
    expect(field(rows.first, "Name")).to_have_value("<b>Łódź 2")
    button(rows.last, "Delete").click()
    expect(rows).to_have_count(1)
    notice(page, "“<b>Łódź” is deleted")
    button(page, "Undo").click()
    expect(rows).to_have_count(2)
    file = download(page, "Save to a file")

    other = visitor()
    visit(other, "golf/")
    write_code(other, "already = 1")
    shelf(other)
    for content, message in [
        (file[:-9], "not a whole shelf file"),
        (file.replace(b'"version":1', b'"version":2', 1), "later release"),
        (file.replace(b'"versions":', b'"v":'), "damaged"),
        (b"\xef\xbb\xbf" + file, "2 documents loaded"),
        (file, "here already"),
    ]:
        chosen = {"name": "shelf.json", "mimeType": "application/json", "buffer": content}
        other.locator("#load-shelf").set_input_files(chosen)
        notice(other, message)
    expect(shelf(other)).to_contain_text(["already = 1", "first = 1", "first = 1"])


def test_a_shelf_file_of_version_1(page):
    visit(page, "golf/")
    shelf(page)
    page.locator("#load-shelf").set_input_files(SAMPLES / "shelf-1.json")
    notice(page, "2 documents and 1 game loaded")
    button(shelf(page), "Open").click()
    has_code(page, "lambda n,x:100")
    expect(field(page, "Indexing")).to_have_value("0")
    visit(page, "maze/design/")
    expect(page.locator("#walls")).to_have_text("1")


def test_work_that_an_old_tab_goes_on_storing_is_brought_onto_the_shelf_too(page):
    old_tab = page.context.new_page()  # It keeps its connection to the storage open.
    old_tab.goto("")
    for key, record in json.loads((SAMPLES / "storage-1.json").read_bytes()).items():
        store(old_tab, key, record)
    store(old_tab, "index/golf", {"version": 1, "value": "0"})
    visit(page, "golf/")
    expect(field(page, "Indexing")).to_have_value("0")
    write_and_keep(page, "new_tab = 1")
    store(old_tab, "code/golf/queens", {"version": 1, "value": "old_tab = 1"})
    for _ in range(2):
        page.reload()
        has_code(page, "new_tab = 1")
        expect(shelf(page)).to_have_count(2)
    button(shelf(page).first, "Open").click()
    has_code(page, "old_tab = 1")
    visit(page, "maze/design/")
    expect(shelf(page)).to_contain_text(["Versions (3)"])
