"""The answer to an action is seen where it was made, and is true. These are on a small phone."""

import pytest
from playwright.sync_api import expect

from clew import arena, links
from tests.arena.files import results_file
from tests.browser.helpers import (
    address_becomes,
    button,
    eventually,
    field,
    hold_python,
    notice,
    painted,
    seen,
    touch,
    visit,
    write_code,
)


def test_a_wrong_knot_option(phone):
    for name in ("size", "ink"):
        visit(phone, f"knot/?{name}=nonsense")
        seen(phone.locator(f"#{name}-problem"), "nonsense")
        expect(button(phone, "Download SVG")).to_be_disabled()
        field(phone, name.title()).fill("worse")
        seen(phone.locator(f"#{name}-problem"), "worse")
    the_tray_repeats_a_folded_refusal_while_it_holds(phone)


def the_tray_repeats_a_folded_refusal_while_it_holds(phone):
    expect(phone.locator("#notice")).to_be_empty()
    phone.locator("#options summary").click()
    notice(phone, "worse")
    button(phone, "Zoom in").click()
    button(phone, "Show").click()
    seen(phone.locator("#ink-problem"), "worse")
    phone.locator("#options summary").click()
    notice(phone, "worse")
    button(phone, "Gilt").click()
    expect(phone.locator("#notice")).to_be_empty()
    expect(phone.locator("#ink-problem")).to_be_empty()


def test_one_strands_colour_is_picked_only_when_the_others_are_known(page):
    release = hold_python(page)
    page.goto("knot/?style=strands&strands=red,lime,blue&weight=heavy")
    page.locator("#options summary").click()
    picker = field(page, "Pick strand 2")
    expect(picker).to_be_disabled()
    release()
    seen(page.locator("#weight-problem"), "heavy")
    picker.click(force=True)
    notice(page, "heavy")
    page.locator("#weight").fill("1")
    expect(picker).to_have_value("#00ff00")
    picker.fill("#123456")
    expect(page.locator("#strands")).to_have_value("#ff0000, #123456, #0000ff")


def test_the_knot_page(phone):
    visit(phone, "knot/")
    turning_the_phone_keeps_the_zoom(phone)
    field(phone, "Degree").fill("9")
    downloads_come_side_by_side_and_cancel_gives_the_focus_back(phone)
    a_refusal_goes_when_its_cause_does(phone)


def downloads_come_side_by_side_and_cancel_gives_the_focus_back(phone):
    names = []
    phone.on("download", lambda it: names.append(it.suggested_filename))
    button(phone, "Download PNG").dblclick()
    seen(phone.locator("#progress .row"), "Making the PNG")
    for format in ("SVG", "PDF"):
        with phone.expect_download():
            button(phone, f"Download {format}").click()
    assert names == ["knot-9.svg", "knot-9.pdf"]
    button(phone, "Cancel").press("Enter")
    expect(button(phone, "Download PNG")).to_be_focused()
    expect(phone.locator("#progress")).to_be_empty()


def a_refusal_goes_when_its_cause_does(phone):
    phone.get_by_text("Facts and codes").click()
    button(phone, "Copy code").click()
    notice(phone, "Codes go up to degree 8")
    field(phone, "Degree").fill("3")
    expect(phone.locator("#notice")).to_be_empty()


def turning_the_phone_keeps_the_zoom(phone):
    button(phone, "Zoom in").click(click_count=2)
    before = phone.locator("#scale").inner_text()
    for size in ({"width": 667, "height": 375}, {"width": 375, "height": 667}):
        phone.set_viewport_size(size)
        painted(phone)
        expect(phone.locator("#viewer")).to_have_class("zoomed")
    expect(phone.locator("#scale")).to_have_text(before)


def test_a_maze_fits_a_phone_on_its_side(phone):
    phone.set_viewport_size({"width": 844, "height": 390})
    for address in ("maze/", "arena/", "maze/design/"):
        visit(phone, address)
        if address == "arena/":  # It opens on the standings.
            phone.locator("#replay").scroll_into_view_if_needed()
        seen(phone.locator("#maze"))


def test_the_arenas_refusal_and_a_tournaments_end(phone):
    visit(phone, "arena/")
    field(phone, "Sizes").fill("9")
    button(phone, "Run the tournament").click()
    seen(phone.locator("#sizes-problem"), "from 15 to 50")
    field(phone, "Sizes").fill("15")
    field(phone, "Rounds").fill("1")
    button(phone, "Run the tournament").click()
    expect(phone.locator("#summary")).to_contain_text("at size 15")
    seen(phone.locator("#solver-places th").first)


@pytest.mark.sandbox
def test_a_rank_goes_with_its_results(phone):
    link = links.pack({"kind": "architect", "code": "def build(n, _): return (0, 0), (0, 1), []"})
    visit(phone, f"arena/?sizes=15&rounds=1&architects=loops&solvers=flood#enter={link}")
    button(phone, "Enter it").click()
    expect(button(phone, "See its games")).to_be_visible(timeout=45_000)
    seen(phone.locator("#rank-line"), "Your architect is number")
    file = results_file(arena.run(arena.Contest([arena.Entrant("loops")], sizes=[15], rounds=1)))
    phone.locator("#file").set_input_files({"name": "r", "mimeType": "text/plain", "buffer": file})
    expect(phone.locator("#rank")).to_be_hidden()


def test_after_a_new_release_running_a_bot_asks_for_a_reload(phone):
    phone.route("**/guest-*.zip", lambda route: route.fulfill(status=404))
    visit(phone, "arena/workbench/")
    write_code(phone, "kept = 1")
    button(phone, "Run").click()
    notice(phone, "Clew has been updated")
    with phone.expect_navigation():
        button(phone, "Reload").click()
    expect(phone.locator(".cm-content")).to_have_text("kept = 1")


def test_the_queens_page(phone):
    visit(phone, "queens/")
    field(phone, "n").fill("0")
    expect(button(phone, "Download SVG")).to_be_disabled()
    ring, border = (
        field(phone, "n").evaluate(f"it => getComputedStyle(it).{part}Color")
        for part in ("outline", "borderTop")
    )
    assert ring != border
    field(phone, "n").fill("8")
    expect(button(phone, "Download SVG")).to_be_enabled()

    board, caption = phone.locator("#chess .picture"), phone.locator("#chess figcaption")
    board.scroll_into_view_if_needed()
    box, top = board.bounding_box(), phone.evaluate("scrollY")
    x, y = box["x"] + 20, box["y"] + box["height"] - 20
    phone.evaluate("""new MutationObserver(() => (window.moved = true))
      .observe(document.querySelector("#chess .picture"), { childList: true })""")
    touch(phone, [(x, y - far) for far in (0, 30, 60, 90)], hold=400)
    assert phone.evaluate("scrollY") > top
    assert not phone.evaluate("window.moved")
    board.tap(position={"x": 20, "y": 20})
    expect(caption).to_contain_text("From a8")


def test_the_address_keeps_within_safaris_limit_and_catches_up_after_a_refusal(page):
    page.add_init_script("""for (const name of ["pushState", "replaceState"]) {
      const real = history[name].bind(history);
      history[name] = (...all) => {
        if (window.refusing) throw (window.refusal = new DOMException("Too many.", "SecurityError"));
        (window.calls ??= []).push(performance.now());
        real(...all);
      };
    }""")
    visit(page, "queens/")
    field(page, "n").fill("")
    field(page, "n").press_sequentially("0" * 29 + "8", delay=40)
    calls = page.evaluate("calls")
    assert (calls[-1] - calls[0]) / (len(calls) - 1) > 30_000 / 100
    page.evaluate("window.refusing = true")
    field(page, "x").fill("2")
    eventually(page, lambda: page.evaluate("'refusal' in window"))
    page.evaluate("window.refusing = false")
    address_becomes(page, "x=2")
