import json

import pytest
from playwright.sync_api import expect

from clew import queens
from tests.browser.helpers import (
    address_becomes,
    button,
    copied,
    download,
    eventually,
    field,
    hold_python,
    notice,
    press,
    ready,
    seen,
    store,
    touch,
    visit,
)
from tests.browser.test_stored import SAMPLES


def lose(page, files):
    """Begin to type, while the connection is cut for these files."""
    page.context.route(f"**/{files}", lambda route: route.abort())
    page.goto("queens/")
    field(page, "x").fill("1")
    expect(page.locator("html")).to_have_attribute("data-python", "failed")
    page.context.unroute(f"**/{files}")


def what_was_typed_is_answered(page):
    ready(page)
    expect(page.locator("#coverage")).to_have_text("12.32")


def a_retry_shows_how_far_it_has_come(page):
    release = hold_python(page)
    button(page, "Retry").click()
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    bar = page.locator("#python-progress")
    assert bar.evaluate("it => it.value") < 0.2
    release()
    what_was_typed_is_answered(page)
    assert bar.evaluate("it => it.value") > 0.8


@pytest.mark.pyodide
def test_the_answer_follows_the_typing_and_refusals_stand_beside_the_field(page):
    lose(page, "*.wasm")
    a_retry_shows_how_far_it_has_come(page)
    field(page, "n").fill("20")
    field(page, "x").fill("10")
    expect(page.locator("#coverage")).to_have_text("3.00")
    expect(page.locator("#fraction")).to_contain_text("2218749 / 74049690")
    for typed, cause in [("21", "more than n"), ("8.5", "decimal"), ("", "empty"), ("<b>", "<b>")]:
        field(page, "x").fill(typed)
        expect(page.locator("#x-problem")).to_contain_text(cause)
        expect(field(page, "x")).to_have_value(typed)
        expect(page.locator("#board")).to_be_hidden()
    field(page, "n").fill("9" * 5000)
    expect(page.locator("#n-problem")).to_contain_text("1,000,000")
    eventually(page, lambda: len(page.workers) == 2)  # A job will find its worker started.


def test_the_first_picture_is_shown_only_under_its_own_question(page):
    hold_python(page)
    page.goto("queens/?n=8&x=4")
    expect(page.locator("#coverage")).to_have_text("43.28")
    expect(page.locator("#board svg")).to_be_visible()
    page.goto("queens/?n=50&x=3")
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    assert not page.locator("#board svg").is_visible()
    assert page.locator("#coverage").text_content() == ""


def test_python_comes_back_after_a_cut_connection_or_its_death(page, monkeypatch):
    for files in ("clew-*.zip", "worker-*.js"):
        lose(page, files)
        button(page, "Retry").click()
        what_was_typed_is_answered(page)
    a_dead_worker_is_replaced(page)
    a_bug_is_not_retried_and_not_blamed_on_the_connection(page, monkeypatch)


def a_dead_worker_is_replaced(page):
    dying = page.workers[0]
    dying.evaluate("setTimeout(() => close())")
    eventually(page, lambda: dying not in page.workers)
    field(page, "x").fill("4")
    expect(page.locator("#coverage")).to_have_text("43.28")


def a_bug_is_not_retried_and_not_blamed_on_the_connection(page, monkeypatch):
    tries, workers = [], page.workers
    monkeypatch.setattr("clew.bridge.calls.queens.drawing", lambda n, x: tries.append(n) or 1 / 0)
    field(page, "x").fill("1")
    expect(page.locator("#notice")).to_contain_text("a fault in Clew itself")
    assert (len(tries), page.workers[: len(workers)]) == (1, workers)


def test_the_largest_board_can_be_copied_in_full_and_downloaded(page):
    visit(page, "queens/?n=1000000&x=3")
    answer = queens.coverage(1_000_000, 3)
    expect(page.locator("#size")).to_contain_text(answer.scientific)
    expect(page.locator("#digits")).to_contain_text("417,975 digits")
    assert copied(page, "Copy in full") == "/".join(answer.digits)
    assert download(page, "Download SVG") == queens.render(1_000_000, 3)
    assert download(page, "Download PDF").startswith(b"%PDF")


def cell(page, row, column):
    """Where a cell of the 34 by 21 board is on the screen."""
    box = page.locator("#board svg > path.board").first.bounding_box()
    side = box["width"] / 34
    return box["x"] + side * (column + 0.5), box["y"] + side * (row + 0.5)


def test_the_board_and_the_figures_answer_to_pointer_and_keys(page):
    visit(page, "queens/")
    back_undoes_a_whole_number_and_not_a_keystroke(page)
    the_board_chooses_a_pair(page)
    field(page, "n").fill("8")
    the_figures_choose_a_pair(page)


def the_board_chooses_a_pair(page):
    page.mouse.move(*cell(page, 14, 2))
    expect(page.locator("#pointed")).to_have_text("Square 8. Attacked along its row.")
    expect(page.locator("#attack svg")).to_be_visible()
    page.mouse.click(*cell(page, 2, 30))
    expect(field(page, "x")).to_have_value("7")
    press(page, ["left", "up"])
    address_becomes(page, r"n=9&x=6$")
    expect(page.locator("#coverage")).to_have_text(queens.coverage(9, 6).percent)


def test_on_a_phone(phone):
    visit(phone, "queens/")
    a_press_shows_the_attacker_and_a_tap_chooses(phone)
    a_tall_board_gets_room_and_moves_no_control(phone)


def a_press_shows_the_attacker_and_a_tap_chooses(phone):
    touch(phone, [cell(phone, 0, 22)], hold=600)
    expect(phone.locator("#pointed")).to_contain_text("its column")
    expect(field(phone, "x")).to_have_value("4")
    phone.touchscreen.tap(*cell(phone, 3, 3))
    expect(phone.locator("#coverage")).to_have_text("100.00")


def a_tall_board_gets_room_and_moves_no_control(phone):
    field(phone, "n").fill("10")
    field(phone, "x").fill("4")
    expect(phone.locator("#coverage")).to_have_text(queens.coverage(10, 4).percent)
    stepper = button(phone, "Increase n")
    before = stepper.bounding_box()
    stepper.tap()
    expect(phone.locator("#coverage")).to_have_text(queens.coverage(11, 4).percent)
    assert phone.locator("#board svg > path.board").first.bounding_box()["width"] > 280
    assert stepper.bounding_box() == before

    phone.add_style_tag(content="* { overflow-anchor: none }")  # As in Safari.
    pair = button(phone, "n = 8, x = 4: 43.28 %")
    pair.scroll_into_view_if_needed()
    top = pair.bounding_box()["y"]
    pair.tap()
    expect(phone.locator("#coverage")).to_have_text("43.28")
    assert pair.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_the_map_chooses_a_pair_and_the_table_is_the_commands(page, clew):
    visit(page, "queens/?n=8&x=4&xs=1..60&y=2")
    expect(page.locator("#notice")).to_contain_text("“y=2”")
    button(page, "n = 5, x = 3: 75.00 %").click()
    expect(page.locator("#coverage")).to_have_text("75.00")
    press(page, ["up", "left"])
    page.keyboard.press("Enter")
    expect(page.locator("#map [aria-current]")).to_have_text("60")
    address_becomes(page, r"n=4&x=2&xs=1..60$")
    expect(page.locator("#map [tabindex='0']")).to_have_count(1)
    page.get_by_text("Other ranges").click()
    field(page, "Range of n").fill("60..1")
    expect(page.locator("#ns-problem")).to_contain_text("reversed")
    expect(page.locator("#map")).to_be_hidden()
    field(page, "Range of n").fill("1..60")
    expect(page.locator("#table-note")).to_contain_text("1,830 rows")
    assert download(page, "Download CSV").decode() == clew("queens", "1..60", "1..60").out
    page.go_back()
    expect(page.locator("#map button")).to_have_count(210)
    page.get_by_role("link", name="5, 3").click()
    address_becomes(page, r"n=5&x=3&xs=1..60$")
    expect(field(page, "Range of x")).to_have_value("1..60")


def test_guesses_are_kept_and_what_is_asked_for_is_in_view(phone):
    phone.clock.set_system_time("2027-01-04T12:00:00")
    phone.goto("")
    store(phone, *json.loads((SAMPLES / "guesses-1.json").read_bytes()).popitem())
    visit(phone, "queens/?n=11&x=4&ns=9..1")
    notice(phone, "reversed")
    seen(phone.locator("#coverage"))
    button(phone, "Dismiss").tap()
    box = phone.locator("#board-frame").bounding_box()
    touch(phone, [(box["x"] + 150, box["y"] + 60)], hold=600)
    seen(phone.locator("#pointed"), "Square 11")

    guess = phone.locator("#guess")
    for at in range(1, 5):
        guess.scroll_into_view_if_needed()
        expect(guess).to_contain_text(f"Board {at + 1} of 5")
        field(phone, "Your guess").fill("40")
        button(phone, "Show me").press("Enter")
        expect(guess).to_contain_text("You said 40")
        if at == 1:
            phone.reload()
        elif at < 4:
            button(phone, "Next board").press("Enter")
    assert copied(phone, "Share").startswith("Clew queens, 2027-01-04: ")
    phone.get_by_role("link", name="5, 3").tap()
    seen(phone.locator("#coverage"), "75.00")


def test_the_steppers(page):
    visit(page, "queens/?n=%ff&x=3")
    expect(page.locator("#n-problem")).to_contain_text("plain digits")
    field(page, "n").fill("4")
    a_held_stepper_never_shows_an_answer_under_the_wrong_numbers(page)
    a_stepper_goes_on_from_the_number_that_python_read(page)


def a_held_stepper_never_shows_an_answer_under_the_wrong_numbers(page):
    page.evaluate("""() => {
      window.seen = [];
      (function watch() {
        seen.push(["n", "x", "coverage"].map((id) => document.getElementById(id).value));
        window.watching = requestAnimationFrame(watch);
      })();
    }""")
    button(page, "Increase n").click(delay=1500)
    frames = {
        tuple(frame) for frame in page.evaluate("cancelAnimationFrame(watching), seen") if frame[2]
    }
    assert len(frames) > 3
    assert all(percent == queens.coverage(n, x).percent for n, x, percent in frames)


def a_stepper_goes_on_from_the_number_that_python_read(page):
    for typed, stepped in [("100 000", "100001"), ("1e3", "1001"), ("1_000", "1001"), ("?", "8")]:
        field(page, "n").fill(typed)
        button(page, "Increase n").click()
        expect(field(page, "n")).to_have_value(stepped)
    field(page, "x").fill("1 000")
    button(page, "Decrease n").click()
    address_becomes(page, r"n=7&x=7$")


def back_undoes_a_whole_number_and_not_a_keystroke(page):
    field(page, "n").select_text()
    page.keyboard.type("123", delay=30)
    address_becomes(page, "n=123")
    page.go_back()
    expect(page.locator("#coverage")).to_have_text("43.28")


def the_figures_choose_a_pair(page):
    for name, covered in [("h8", 22), ("e7", 24), ("Centre", 28)]:
        button(page, name).click()
        expect(page.locator("#chess figcaption")).to_contain_text(f"{covered} of 64")
    field(page, "Squares").fill("8")
    expect(page.locator("#growth figcaption")).to_contain_text("left. The board is 34 × 21")
    field(page, "Square").fill("5")
    expect(page.locator("#bands figcaption")).to_contain_text("5 × 34 = 170")
    field(page, "Side").fill("3")
    expect(page.locator("[data-term]")).to_have_text(["36", "18", "1", "17"])
    field(page, "Corners").fill("4")
    expect(page.locator("#total figcaption")).to_contain_text("of 714 cells")
    page.locator("#trend button").first.click()
    expect(page.locator("#coverage")).to_have_text("12.32")
    expect(page.locator("#trend-said")).to_contain_text(queens.limit(7).in_phi)
    page.get_by_role("link", name="5, 3").click()
    expect(page.locator("#coverage")).to_have_text("75.00")
