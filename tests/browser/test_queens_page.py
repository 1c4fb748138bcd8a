from playwright.sync_api import expect

from clew import queens
from tests.browser.helpers import button, copied, download, field, hold_python, ready, visit


def test_the_answer_follows_the_typing_and_refusals_stand_beside_the_field(page):
    visit(page, "queens/")
    field(page, "n").fill("20")
    field(page, "x").fill("10")
    expect(page.locator("#coverage")).to_have_text("3.00")
    expect(page.locator("#shown")).to_contain_text("2218749 / 74049690")
    for typed, cause in [("21", "more than n"), ("8.5", "decimal"), ("", "empty"), ("<b>", "<b>")]:
        field(page, "x").fill(typed)
        expect(page.locator("#x-problem")).to_contain_text(cause)
        expect(field(page, "x")).to_have_value(typed)
        expect(page.locator("#board")).to_be_hidden()
    field(page, "n").fill("9" * 5000)
    expect(page.locator("#n-problem")).to_contain_text("1,000,000")
    visit(page, "queens/?n=%ff&x=2")
    expect(page.locator("#n-problem")).to_contain_text("plain digits")


def test_the_first_picture_is_shown_only_under_its_own_question(page):
    hold_python(page)
    page.goto("queens/?n=8&x=4")
    expect(page.locator("#coverage")).to_have_text("43.28")
    expect(page.locator("#board svg")).to_be_visible()
    page.goto("queens/?n=5&x=3")
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    assert not page.locator("#board svg").is_visible()
    assert page.locator("#coverage").text_content() == ""


def test_a_cut_connection_offers_a_retry_and_keeps_what_was_typed(visitor):
    for lost in ("*.wasm", "library-*.zip", "clew-*.zip", "worker-*.js", "pyodide-engine-*.js"):
        page = visitor()
        page.context.route(f"**/{lost}", lambda route: route.abort())
        page.goto("queens/")
        field(page, "x").fill("1")
        expect(page.locator("html")).to_have_attribute("data-python", "failed")
        page.context.unroute(f"**/{lost}")
        button(page, "Retry").click()
        ready(page)
        expect(page.locator("#coverage")).to_have_text("12.32")
        page.close()


def test_a_dead_worker_is_replaced(page):
    visit(page, "queens/")
    page.workers[0].evaluate("setTimeout(() => close())")
    field(page, "x").fill("1")
    expect(page.locator("#coverage")).to_have_text("12.32")


def test_the_largest_board_can_be_copied_in_full_and_downloaded(page):
    visit(page, "queens/?n=1000000&x=3")
    answer = queens.coverage(1_000_000, 3)
    expect(page.locator("#size")).to_contain_text(answer.scientific)
    expect(page.locator("#digits")).to_contain_text("417,975 digits")
    assert copied(page, "Copy in full") == "/".join(answer.digits)
    assert download(page, "Download SVG") == queens.render(1_000_000, 3)
    assert download(page, "Download PDF").startswith(b"%PDF")
