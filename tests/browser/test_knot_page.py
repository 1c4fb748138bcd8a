from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from clew import knot
from tests.browser.helpers import button, download, field, grey, visit
from tests.knot import plain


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


def test_a_long_export_can_be_cancelled_and_the_page_answers_meanwhile(page, monkeypatch):
    downloads = []
    page.on("download", lambda it: downloads.append(it.suggested_filename))
    visit(page, "knot/?degree=9")
    button(page, "Download PNG").click()
    expect(page.locator("#progress progress[value]")).to_be_visible()
    field(page, "Degree").fill("8")
    expect(page.locator("#png-size")).to_have_text("18,919 × 18,919 px")
    button(page, "Cancel").click()
    expect(page.locator("#progress")).to_be_hidden()
    png = download(page, "Download PNG")
    assert downloads == ["knot-8.png"]
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", None)
    ours, hosts = (Image.open(BytesIO(file)) for file in (png, knot.render(8, format="png")))
    bottom_right = (17_400, 13_900, 17_700, 14_250)
    assert ours.size == (18_919, 18_919)
    assert ours.crop(bottom_right).convert("L").getextrema() == (0, 255)
    assert ours.crop(bottom_right).tobytes() == hosts.crop(bottom_right).tobytes()
