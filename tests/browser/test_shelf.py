"""The shelf on screen. Its stories of tabs and storage are in tests/js/shelf.test.js."""

import re
from datetime import date

from playwright.sync_api import expect

from clew.maze.play.daily import maze_of
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    notice,
    press,
    second_tab,
    visit,
    write_code,
    written,
)
from tests.browser.test_access import faults
from tests.maze.samples import decisions

FULL = """() => {
  const { put } = IDBObjectStore.prototype;
  window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
CLOSABLE = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    return transaction.apply((window.connection = this), args);
  };
}"""


def has_code(page, text):
    expect(page.locator(".cm-content")).to_contain_text(text)


def shelf(page):
    """Opens the shelf, once what was typed is on it, and gives its rows."""
    if not page.locator("#shelf").is_visible():
        page.locator("#open-shelf").click()
    expect(page.locator("#shelf")).to_be_visible()
    return page.locator("#documents > li")


def test_shared_code_stays_mine_through_back_and_another_tab(page):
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

    other = second_tab(page, "golf/")
    write_code(other, "from_b = 2")
    expect(shelf(other)).to_contain_text(["from_b"])
    other.close()
    write_code(page, "from_a = 3")
    notice(page, "changed in another tab")
    button(shelf(page).filter(has_text="from_b"), "Open").click()
    has_code(page, "from_b = 2")


def test_start_again_can_be_undone_by_touch_after_a_reload(phone):
    visit(phone, "arena/workbench/")
    write_code(phone, "precious = 1")
    button(phone, "Start again").tap()
    notice(phone, "earlier code is on the shelf")
    button(phone, "Undo").tap()
    has_code(phone, "precious")
    button(phone, "Start again").tap()
    phone.reload()
    expect(phone.locator("#document-name")).to_have_text("My solver")
    has_code(phone, "def move")
    shelf(phone).get_by_role("button", name="Versions").tap()
    assert faults(phone) == []
    button(phone.locator("#documents li li", has_text="precious").first, "Restore").tap()
    has_code(phone, "precious = 1")


def test_documents_are_named_duplicated_deleted_and_carried_out_of_a_full_storage(page, visitor):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    visit(page, "golf/")
    write_code(page, "first = 1")
    rows = shelf(page)
    assert page.evaluate("window.asked")
    field(rows, "Name").fill("<b>Łódź")
    button(rows, "Duplicate").dblclick()
    expect(field(rows.first, "Name")).to_have_value("<b>Łódź 2")
    button(rows.last, "Delete").dblclick()
    expect(rows).to_have_count(1)
    notice(page, "“<b>Łódź” is deleted")
    button(page, "Undo").click()
    expect(rows).to_have_count(2)
    button(rows.first, "Duplicate").click()
    expect(rows).to_have_count(3)
    button(rows.first, "Delete").click()
    page.get_by_text("Deleted", exact=True).click()
    for answer, left in [("Cancel", 1), ("Delete for good", 0)]:
        button(page, "Delete these for good").dblclick()
        expect(page.locator("#confirm")).to_contain_text("Delete “<b>Łódź 3” for good")
        button(page.locator("#confirm"), answer).click()
        expect(page.locator("#confirm")).to_be_hidden()
        written(page)
        expect(page.locator("#deleted li")).to_have_count(left)
    button(page, "Close").click()

    page.evaluate(FULL)
    write_code(page, "typed = 2")
    shelf(page)
    file = download(page, "Save to a file")
    notice(page, "blocked or full")
    page.evaluate("void makeRoom()")
    field(rows.first, "Name").fill("Kept")
    expect(page.locator("#notice")).to_be_empty()

    other = visitor()
    visit(other, "golf/")
    shelf(other)
    for content, message in [(file[:-9], "not a whole"), (b"\xef\xbb\xbf" + file, "2 documents")]:
        chosen = {"name": "shelf.json", "mimeType": "application/json", "buffer": content}
        other.locator("#load-shelf").set_input_files(chosen)
        notice(other, message)
    expect(shelf(other)).to_contain_text(["typed = 2", "first = 1"])

    button(shelf(other).first, "Open").click()
    rows.first.get_by_role("button", name="Versions").click()
    button(page.locator("#documents li li", has_text="first = 1"), "Restore").click()
    shelf(page)
    shelf(other)
    chosen["buffer"] = download(page, "Save to a file")
    other.locator("#load-shelf").set_input_files(chosen)
    notice(other, "1 document updated. 1 document renamed.")
    has_code(other, "first = 1")
    expect(other.locator("#document-name")).to_have_text("Kept")


def test_the_daily_goes_on_after_its_connection_to_storage_is_closed(page):
    page.add_init_script(CLOSABLE)
    visit(page, "maze/daily/?date=2024-12-02")
    *ways, last = decisions(maze_of(date(2024, 12, 2)))
    press(page, ways)
    expect(page.locator("#steps")).not_to_have_text("0")
    page.evaluate("connection.close()")
    press(page, [last])
    expect(page.locator("#status")).to_contain_text("Solved")
    expect(page.locator("#notice")).to_be_empty()
    page.reload()
    expect(page.locator("#status")).to_contain_text("Solved")
