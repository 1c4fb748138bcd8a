"""Each purpose shows the choices that matter, and a preview that is the file."""

from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from clew import knot
from tests.browser.helpers import address_becomes, button, download, eventually, field, grey, visit
from tests.browser.test_access import faults


def choices(page):
    page.evaluate("document.querySelector('#options').open = true")
    return {it.get_attribute("name") for it in page.locator("#question [name]:visible").all()}


def test_each_purpose_has_its_own_choices_and_files(page):
    scripts = []
    page.on("request", lambda it: "/model-" in it.url and scripts.append(it.url))
    visit(page, "knot/?degree=2")
    button(page, "Blueprint").click()
    blueprint = {"ink": "#eaf2ff", "paper": "#173a6b"}
    wide = {"ribbon": 1.5}
    colours = "style ribbon text ink paper fill weight"
    for purpose, shown, format, options in [
        ("Poster", f"{colours} page orientation margin", "pdf", blueprint | wide | {"page": "A3"}),
        ("Cut", "size ribbon text ink", "dxf", wide | {"style": "cut", "size": "200mm"}),
        (
            "Plot",
            "page orientation margin size ribbon text ink strands",
            "svg",
            {"style": "plot", "page": "A4"},
        ),
        ("Picture", f"{colours} size", "svg", blueprint),
        ("3D print", "style size", "stl", {"style": "rope", "size": "100mm"}),
    ]:
        assert not scripts
        field(page, "Made for").select_option(label=purpose)
        assert choices(page) == {"degree", "for", "weave", *shown.split()}
        file = download(page, f"Download {format.upper()}")
        assert file == knot.render(2, format=format, **options)
    expect(page.locator("#progress")).to_be_empty()
    before = grey(page.locator("#model").screenshot())
    page.locator("#model").press("ArrowRight")
    eventually(page, lambda: (grey(page.locator("#model").screenshot()) != before).mean() > 0.01)
    page.reload()
    expect(field(page, "Style")).to_have_value("rope")
    page.go_back()
    expect(field(page, "Ink")).to_have_value("#eaf2ff")


def test_a_wallpaper_for_this_screen_is_what_the_preview_shows(visitor):
    page = visitor(screen={"width": 800, "height": 450}, device_scale_factor=2)
    visit(page, "knot/?degree=3&for=wallpaper")
    button(page, "This screen").click()
    button(page, "Ember").click()
    expect(page.locator("#png-size")).to_have_text("1,600 × 900 px")
    assert "ink" not in choices(page)
    file = Image.open(BytesIO(download(page, "Download PNG"))).convert("RGB")
    preview = Image.open(BytesIO(page.locator("#sheet").screenshot())).convert("RGB")
    small = [
        np.array(it.resize((64, 36), Image.Resampling.BOX)).astype(int) for it in (file, preview)
    ]
    assert file.size == (1600, 900)
    assert abs(small[0] - small[1])[1:-1, 1:-1].mean() < 2 < small[0].std(axis=(0, 1)).min()
    assert faults(page) == []


def test_addresses_are_read_as_they_were_meant(page):
    visit(page, "knot/?style=Cut&paper=navy")
    expect(field(page, "Made for")).to_have_value("cut")
    expect(page.locator("#style option")).to_have_text(["To cut"])
    expect(page.locator("#knot path:not([fill='none'])")).to_have_count(1)
    assert "navy" not in page.locator("#sheet").get_attribute("style")
    visit(page, "knot/?degree=2&ink=#ff0000&paper=#eee")
    address_becomes(page, "ink=%23ff0000&paper=%23eee$")
    assert download(page, "Download SVG") == knot.render(2, ink="red", paper="#eee")
    visit(page, "knot/?degree=2&mirror&landscape")
    expected = knot.render(2, page="A3", mirror=True, landscape=True)
    assert download(page, "Download SVG") == expected


def test_a_gift_is_made_on_the_narrowest_phone(visitor):
    page, saved = visitor(viewport={"width": 320, "height": 640}), []
    page.on("download", lambda it: saved.append(it.suggested_filename))
    visit(page, "knot/")
    expect(button(page, "Brass")).to_be_in_viewport(ratio=1)
    frame, fit = page.locator("#viewer").bounding_box(), button(page, "Fit").bounding_box()
    assert fit["x"] > frame["x"] + 0.56 * frame["width"], "Fit covers the top loop"
    button(page, "Download SVG").dblclick()

    field(page, "Narrower or wider").fill("1.75")
    field(page, "Inscription").fill("Ada\n1815")
    expect(page.locator("#knot #inscription use")).to_have_count(7)
    page.reload()
    expect(field(page, "Narrower or wider")).to_have_value("1.75")
    assert download(page, "Download PDF") == knot.render(
        4, format="pdf", ribbon=1.75, text="Ada\n1815"
    )
    assert saved == ["knot-4.svg", "knot-4.pdf"]


def test_actual_size_and_then_plus_lands_on_the_ribbon(phone):
    visit(phone, "knot/?degree=8")
    button(phone, "Actual size").click()
    for _ in range(4):
        button(phone, "Zoom in").click()
        phone.locator("#knot[style*='scale(1)']").wait_for()  # It has been drawn afresh.
        assert (grey(phone.locator("#viewer").screenshot())[60:-40] < 100).mean() > 0.02
