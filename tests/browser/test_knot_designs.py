"""Several knots in one visit: each comes back from its address, and is shown as it is."""

from random import Random

from playwright.sync_api import expect

from tests.browser.helpers import (
    address_becomes,
    button,
    field,
    notice,
    painted,
    seen,
    visit,
)

TYPED = {
    "page": ["", "A4", "A3", "800x600"],
    "size": ["", "100mm", "5 cm"],
    "ink": ["#000000", "#ff0000", "navy"],
    "strands": ["", "red, #0a0, blue"],
    "margin": ["", "5mm"],
    "ribbon": ["1", "1.5", "0,8"],
    "text": ["", "A & B\n1"],
}
IN_USE = """Object.fromEntries(new FormData(document.querySelector("#question")))"""
FILL_IN = """(values) => {
  for (const [name, value] of Object.entries(values)) {
    const field = document.getElementById(name);
    if (field.disabled) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""


def follow(page, query):
    """As Back does, and at less cost than a visit."""
    page.evaluate(
        "it => (history.pushState(null, '', it), dispatchEvent(new Event('popstate')))", query
    )


def test_several_designs(page):
    visit(page, "knot/?page=A3&size=10cm")
    notice(page, "“size=10cm”, which this poster cannot use")
    field(page, "Page").fill("")
    expect(page.locator("#notice")).to_be_empty()
    address_becomes(page, "page=$")
    page.reload()
    expect(field(page, "Page")).to_have_value("")
    random_designs_come_back(page)
    one_pen_is_picked_and_the_others_stay(page)
    actual_size_is_the_files(page)
    resizing_behind_a_model_leaves_the_next_picture_fitted(page)
    a_late_refusal_blames_no_new_value(page)
    another_fields_refusal_moves_nothing(page)


def random_designs_come_back(page):
    dice = Random(24)
    for purpose in ("wallpaper", "cut", "plot", "poster"):
        typed = {name: dice.choice(its) for name, its in TYPED.items()}
        page.evaluate(FILL_IN, {"degree": "2", "for": purpose} | typed)
        design = page.evaluate(IN_USE)
        page.evaluate("dispatchEvent(new Event('pagehide'))")  # The address catches up at once.
        address = page.evaluate("location.search")
        follow(page, "?degree=2&style=strands&size=3in&weave=mirror")
        follow(page, address)
        assert page.evaluate(IN_USE) == design


def one_pen_is_picked_and_the_others_stay(page):
    follow(page, "?degree=2&for=plot&ink=navy")
    page.locator("#options").evaluate("it => it.open = true")
    expect(field(page, "Pick strand 3")).to_have_value("#000080")
    field(page, "Pick strand 2").fill("#ff0000")
    expect(field(page, "Strands")).to_have_value("#000080, #ff0000, #000080")


def width_of_sheet(page):
    painted(page)
    return round(page.locator("#sheet").bounding_box()["width"])


def actual_size_is_the_files(page):
    for size in (50, 100):
        follow(page, f"?degree=2&for=cut&size={size}mm")
        expect(page.locator("#svg-size")).to_contain_text(f"{size} ×")
        button(page, "Actual size").click()
        expect(page.locator("#scale")).to_have_text("100 %")
        assert width_of_sheet(page) == round(size * 96 / 25.4)


def resizing_behind_a_model_leaves_the_next_picture_fitted(page):
    page.route("**/model-*.js", lambda it: it.abort())  # WebGL is slow to start, and not needed.
    follow(page, "?degree=2&for=print")
    expect(page.locator("#viewer")).to_be_hidden()
    page.set_viewport_size({"width": 375, "height": 500})
    follow(page, "?degree=2")
    page.locator("html[data-answer=fresh] #viewer").wait_for()
    assert width_of_sheet(page) == page.locator("#viewer").evaluate("it => it.clientWidth")


def a_late_refusal_blames_no_new_value(page):
    field(page, "Degree").fill("10")
    page.evaluate(
        f"""document.querySelector("[data-format=png]").click(), ({FILL_IN})({{degree: 2}})"""
    )
    notice(page, "before this change")
    expect(page.locator("#degree-problem")).to_be_empty()


def another_fields_refusal_moves_nothing(page):
    field(page, "Degree").fill("1")
    seen(page.locator("#degree-problem"), "too small")
    field(page, "Line weight").evaluate("it => it.scrollIntoView()")
    field(page, "Line weight").fill("2")
    notice(page, "too small")
    seen(field(page, "Line weight"))
    button(page, "Show").click()
    seen(page.locator("#degree-problem"))
