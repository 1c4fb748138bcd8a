"""Every page works with the settings that some readers depend on. One visit tries them all."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from clew.host.website import built_site
from tests.browser.helpers import button, field, grey, painted, ready, seen, visit

EVERY = [path.parent.relative_to(built_site()) for path in built_site().rglob("index.html")]
PAGES = [*sorted(f"{it.as_posix()}/" for it in EVERY if "manual" not in it.parts), "manual/rules/"]

PICTURES_ON_SCREEN = """() => [...document.querySelectorAll("main :is(svg:not(svg *), canvas)")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }))
  .map((it) => it.getBoundingClientRect().toJSON())
  .filter((it) => it.width > 20 && it.top >= 0 && it.top + it.height / 2 < innerHeight)"""

CHOSEN_BUT_NOT_MARKED = """() => {
  const look = (it) => ["backgroundColor", "borderTopWidth", "boxShadow", "textDecorationLine"]
    .map((name) => getComputedStyle(it)[name].replace(/rgba?(.*?, .*?, \\d+).*/, "$1")).join();
  const chosen = ".button:has(:checked), [aria-pressed=true]:not(.switch), nav [aria-current]";
  return [...document.querySelectorAll(chosen)].filter((it) => {
    const other = it.nextElementSibling ?? it.previousElementSibling;
    return it.checkVisibility() && other && look(other) === look(it);
  }).map((it) => it.outerHTML);
}"""

SEE_THROUGH_CANVASES = """() => [...document.querySelectorAll("canvas")].filter((it) => {
  if (!it.checkVisibility()) return false;
  const { data } = it.getContext("2d").getImageData(0, 0, it.width, it.height);
  return data.some((value, at) => at % 4 === 3 && value < 255);
}).map((it) => it.id)"""

COVERED_CONTROLS = """() => {
  const controls = "nav a, .toy :is(button, select, input, .button), .workbench button";
  const covered = [...document.querySelectorAll(controls)].filter((it) => {
    if (!it.checkVisibility({ visibilityProperty: true }) || it.closest("table")) return false;
    it.scrollIntoView({ block: "center", inline: "nearest" });
    const { left, right, top, bottom } = it.getBoundingClientRect();
    if (right - left < 2 || getComputedStyle(it).pointerEvents === "none") return false;
    const hits = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
    return !hits.every((hit) => it.contains(hit));
  }).map((it) => it.outerHTML.slice(0, 100));
  scrollTo(0, 0);
  return covered;
}"""


def unseen_pictures(page):
    """The pictures on the first screen whose lines do not stand out from their background."""
    screen = grey(page.screenshot())
    for box in page.evaluate(PICTURES_ON_SCREEN):
        inside = screen[
            round(box["top"]) + 6 : round(box["bottom"]) - 6,
            round(box["left"] + box["width"] / 4) : round(box["right"] - box["width"] / 4),
        ]
        if np.ptp(inside) < 100:
            yield box


def layout_faults(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    painted(page)
    too_wide = page.evaluate("document.documentElement.scrollWidth") > width
    return page.evaluate(COVERED_CONTROLS) + ["It scrolls sideways."] * too_wide


@pytest.mark.parametrize("address", PAGES)
def test_a_page_works_for_every_reader(visitor, address):
    page = visitor(color_scheme="dark", viewport={"width": 1280, "height": 800})
    page.goto(address)
    if page.locator("html[data-python]").count():
        ready(page)
    painted(page)
    # An extension darkens the page behind a canvas, but not what is painted on it.
    faults = {"a dark-mode extension": page.evaluate(SEE_THROUGH_CANVASES)}

    printed = PdfDocument(page.pdf(page_ranges="1-2"))
    first_page = np.array(printed[0].render(scale=0.5).to_pil().convert("L"))
    faults["printing in dark mode"] = (first_page < 100).mean() > 0.1
    faults["printing the designer"] = address == "maze/design/" and len(printed) > 1

    page.emulate_media(forced_colors="active")
    painted(page)
    faults["forced colours"] = [*unseen_pictures(page), *page.evaluate(CHOSEN_BUT_NOT_MARKED)]
    page.emulate_media(forced_colors="none")

    faults["320 px"] = layout_faults(page, 320, 568)
    faults["300% zoom"] = layout_faults(page, 427, 267)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    faults["a 32 px font on a phone"] = layout_faults(page, 375, 667)
    faults["a 32 px font on a desktop"] = layout_faults(page, 1280, 800)
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"

    failed = {setting: found for setting, found in faults.items() if found}
    assert not failed, str(failed)


def test_nothing_is_cut_short_or_covered_at_320_px(visitor):
    page = visitor(viewport={"width": 320, "height": 568})
    visit(page, "queens/?n=100000")
    assert field(page, "n").evaluate(
        "it => it.value === '100000' && it.scrollWidth <= it.clientWidth"
    )

    visit(page, "knot/")
    top_loop_right = page.locator("#viewer").evaluate(
        "it => it.getBoundingClientRect().left + 0.65 * it.clientWidth"
    )
    assert button(page, "Fit").bounding_box()["x"] > top_loop_right

    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto("maze/daily/")
    seen(page.locator(".python .failed"), "Python could not be loaded")
    for key in page.locator(".pad [data-way]").all():
        seen(key)


def test_the_menu_has_four_items_and_a_phone_shows_the_name(phone):
    phone.goto("manual/rules/")
    menu = phone.get_by_role("navigation", name="Site").get_by_role("link")
    expect(menu).to_have_text(["Mazes", "Queens", "Knots", "Code"])
    expect(phone.locator(".tabs a")).to_have_text(["Arena", "Workbench", "Golf", "Manual"])
    seen(phone.locator(".logo span"), "Clew")
    menu.first.tap()
    seen(phone.locator(".tabs").get_by_role("link", name="Tally"))
