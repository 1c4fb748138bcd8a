import json
import re
from itertools import product

from playwright.sync_api import expect

from benchmarks.browser import Plain, serving
from clew.host.website import built_site
from tests.browser.helpers import grey, hold_python


def test_each_picture_on_the_front_page_stands_out_from_its_paper(page):
    page.goto("")
    pictures = page.locator(".covers .picture").all()
    assert len(pictures) == 2
    for scheme, picture in product(("light", "dark"), pictures):
        page.emulate_media(color_scheme=scheme)
        shades = grey(picture.screenshot())
        assert shades.max() - shades.min() > 150


def test_three_pages_have_previews_of_their_own_which_are_not_kept_offline():
    site, pictures = built_site(), set()
    for folder in ("maze/daily", "queens", "knot"):
        html = (site / folder / "index.html").read_text("utf-8")
        path = re.search(r'"og:image" content="[^"]*(previews/[^"]+)', html)[1]
        assert grey((site / path).read_bytes()).shape == (630, 1200)
        assert f'{{url:"{path}"' not in (site / "sw.js").read_text("utf-8")
        pictures.add((site / path).read_bytes())
    assert len(pictures) == 3


# Settles when the browser has either run the handler or refused to.
INJECT = """() => new Promise((settle) => {
  window.ran = () => settle("It ran.");
  document.onsecuritypolicyviolation = ({ effectiveDirective: rule }) => {
    if (rule.startsWith("script")) settle(rule);
  };
  document.body.insertAdjacentHTML("beforeend", "<img src='data:,' onerror='ran()'>");
})"""


def test_the_policy_stops_a_script_that_is_not_ours(page, visitor):
    for address in ("queens/", "golf/"):
        page.goto(address)
        assert page.evaluate(INJECT) == "script-src-attr"
    unguarded = visitor(bypass_csp=True)
    unguarded.goto("")
    assert unguarded.evaluate(INJECT) == "It ran."


def test_it_can_be_installed(page):
    page.goto("maze/design/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    [shortcut] = manifest["shortcuts"]
    assert "The daily maze" in (built_site() / shortcut["url"] / "index.html").read_text()
    for icon in manifest["icons"]:
        assert icon["sizes"] == "{}x{}".format(
            *grey((built_site() / icon["src"]).read_bytes()).shape
        )


def test_the_404_page_leads_home_from_any_depth_of_a_plain_host(browser):
    class With404Page(Plain):
        error_message_format = (built_site() / "404.html").read_text("utf-8").replace("%", "%%")

    with serving(built_site(), With404Page) as address, browser.new_page() as page:
        for path in ("lost", "lost/", "maze/lost/further.html?at=a/b"):
            assert page.goto(address + path).status == 404
            link = page.get_by_role("link", name="Follow the thread home")
            expect(link).to_have_attribute("href", address)


def test_a_game_tells_its_rules_while_python_loads(page):
    hold_python(page)
    page.goto("maze/daily/?date=2026-01-01")  # This day's maze is not prepared.
    shown = page.locator("#status").evaluate("(it) => getComputedStyle(it, '::after').content")
    assert "Walk from S to E" in shown
