import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from clew import knot
from tests.browser.helpers import (
    address_becomes,
    button,
    copied,
    download,
    eventually,
    field,
    grey,
    visit,
)
from tests.knot import plain


@pytest.mark.pyodide
def test_downloads_are_the_challenges_picture(page):
    visit(page, "knot/?degree=3")
    assert plain.differing_blocks(grey(download(page, "Download PNG")) < 128, plain.ink(3)) == 0
    svg = download(page, "Download SVG")
    viewer = page.context.new_page()
    viewer.set_content(f"<body style='margin:0'>{svg.decode()}")
    shown = grey(viewer.locator("svg").screenshot())
    assert plain.differing_blocks(shown < 128, plain.ink(3)) == 0
    field(page, "Degree").fill("12")
    assert download(page, "Download SVG") == knot.render(12)


def test_a_long_export_can_be_cancelled_and_the_page_answers_meanwhile(page):
    downloads = []
    page.on("download", lambda it: downloads.append(it.suggested_filename))
    visit(page, "knot/?degree=9")
    button(page, "Download PNG").click()
    expect(page.locator("#progress progress[value]")).to_be_visible()
    field(page, "Degree").fill("6")
    expect(page.locator("#png-size")).to_have_text("4,730 × 4,730 px")
    button(page, "Cancel").click()
    expect(page.locator("#progress")).to_be_hidden()
    assert download(page, "Download PNG") == knot.render(6, format="png")
    assert downloads == ["knot-6.png"]


def test_the_address_carries_the_design_and_downloads_follow_it(page):
    visit(page, "knot/?degree=3")
    button(page, "Blueprint").click()
    page.get_by_text("Colours, weave and more").click()
    field(page, "Weave").select_option("mirror")
    field(page, "Size").fill("2in")
    address_becomes(page, "size=2in")
    visit(page, page.url)
    expect(page.locator("#png-size")).to_have_text("600 × 600 px at 300 dpi")
    design = {"ink": "#eaf2ff", "paper": "#173a6b", "size": "2in", "mirror": True}
    assert download(page, "Download SVG") == knot.render(3, **design)
    png = download(page, "Download PNG")
    assert Image.open(BytesIO(png)).info["dpi"] == pytest.approx((300, 300), abs=0.01)
    hosts = knot.render(3, format="png", **design)
    assert plain.differing_blocks(grey(png) > 150, grey(hosts) > 150) == 0
    page.get_by_text("Facts and codes").click()
    assert json.loads(copied(page, "Copy code")) == knot.code(3, mirror=True)


def test_the_figures_warnings_and_refusals(page):
    visit(page, "knot/?ink=ivory")
    expect(page.locator("#warnings")).to_contain_text("hard to tell apart")
    page.get_by_text("Colours, weave and more").click()
    field(page, "Ink").fill('"/><script>')
    expect(page.locator("#ink-problem")).to_be_visible()
    button(page, "Plain").click()
    field(page, "Degree").fill("10")
    button(page, "Download PNG").click()
    expect(page.locator("#degree-problem")).to_contain_text("Try degree 9, or SVG")
    the_figures_follow_their_fields(page)


def test_degree_12_is_never_blank_and_is_sharp_close_up(page):
    visit(page, "knot/?degree=12")
    viewer = page.locator("#viewer")

    def shades():
        return grey(viewer.screenshot())[60:-40]

    def is_sharp():
        close = shades()
        return (close < 20).sum() > 3 * ((close >= 20) & (close < 235)).sum() > 0

    eventually(page, lambda: (shades() < 200).mean() > 0.02)
    button(page, "Actual size").click()
    expect(page.locator("#scale")).to_have_text("100 %")
    viewer.focus()
    for key in ["ArrowUp", "+", "+", "+"]:
        page.keyboard.press(key)
    expect(page.locator("#scale")).not_to_have_text("100 %")
    eventually(page, is_sharp)


def the_figures_follow_their_fields(page):
    field(page, "Rows").fill("8")
    field(page, "Turns").fill("2")
    expect(page.locator("#pascal figcaption")).to_contain_text("120. This is the knot of degree 5")
    field(page, "Radius").fill("0")
    expect(page.locator("#radius figcaption")).to_contain_text("32√3 = 55.4")
    for join in (1, 2):
        field(page, f"Join {join}").click()
    expect(page.locator("#loops figcaption")).to_contain_text("2 joins: 1 loop")
    for crossing in (1, 4, 6, 9, 12):
        field(page, f"Turn crossing {crossing}").press("Space")
    expect(page.locator("#weaving figcaption")).to_contain_text("alternates, in the usual weave")
    field(page, "Arrow").fill("12")
    expect(page.locator("#bead figcaption")).to_contain_text("Pass 1 of 24")
    button(page, "Travel").click()
    expect(page.locator("#bead figcaption")).to_contain_text("on its right, so it goes under")
