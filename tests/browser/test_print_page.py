import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from clew import maze
from tests.browser.helpers import (
    address_becomes,
    button,
    copied,
    download,
    field,
    grey,
    seen,
    visit,
)


@pytest.mark.pyodide
def test_the_sheets_shown_are_the_book_and_its_address_shares_it(page):
    visit(page, "maze/print/?sizes=6..30")
    expect(page.locator("#notice")).to_contain_text("“sizes=6..30”, which this book cannot use")
    field(page, "Title").fill("Żółw <b> Λαβύρινθος")
    field(page, "Easiest").select_option("very-hard")
    expect(field(page, "Hardest")).to_have_value("very-hard")
    field(page, "Mazes").fill("3")
    expect(page.locator("#warnings")).to_contain_text("narrow for a pencil")
    field(page, "Mazes to a page").select_option("1")
    expect(page.locator("#page-number")).to_have_text("Page 1 of 5")
    expect(page.locator("#warnings")).to_be_empty()
    button(page, "Previous page").click()
    expect(page.locator("#preview-page")).to_contain_text("Answers")
    file = download(page, "Download PDF")
    assert file == maze.book(3, sizes="26..40", per_page=1, title="Żółw <b> Λαβύρινθος").pdf()
    pictures = (
        page.locator("#preview-page svg").screenshot(),
        PdfDocument(file)[4].render().to_pil(),
    )
    shown, printed = Image.fromarray(grey(pictures[0])), pictures[1].convert("L")
    a, b = (
        np.array(it.resize((21, 30), Image.Resampling.BOX))[1:-1, 1:-1] for it in (shown, printed)
    )
    assert np.corrcoef(a.ravel(), b.ravel())[0, 1] > 0.95

    page.get_by_text("One maze for a worksheet").click()
    field(page, "Which maze").select_option("Maze 2")
    svg = maze.book(3, sizes="26..40", per_page=1).svg(2)
    assert download(page, "Download SVG") == svg
    png = Image.open(BytesIO(download(page, "Download PNG")))
    millimetres = float(re.search(rb'width="([\d.]+)mm"', svg)[1])
    assert png.width / png.info["dpi"][0] * 25.4 == pytest.approx(millimetres, abs=0.2)
    assert 0.05 < (np.array(png.convert("L")) < 128).mean() < 0.3

    button(page, "Other mazes").click()
    assert download(page, "Download PDF") != file
    assert copied(page, "Copy link") == page.url
    page.go_back()
    assert download(page, "Download PDF") == file
    field(page, "Title").fill("迷路")
    expect(page.locator("#title-problem")).to_contain_text("no “迷”")
    expect(button(page, "Download PDF")).to_be_disabled()
    expect(page.locator("#preview-page svg")).to_be_visible()


def test_a_look_is_chosen_from_pictures_on_a_small_phone(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    visit(phone, "maze/print/?count=200")
    phone.locator("#earlier").tap()
    seen(phone.locator("#page-number"), "Page 117 of 117")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    field(phone, "Mazes").fill("2")
    top = "document.querySelector('#count').getBoundingClientRect().top + scrollY"
    before = phone.evaluate(top)
    field(phone, "Mazes to a page").select_option("6")
    expect(phone.locator("#warnings")).to_contain_text("Try 4 to a page")
    assert phone.evaluate(top) == before

    expect(phone.locator("#per-page-note")).to_be_hidden()
    button(phone, "Cat").tap()
    field(phone, "The name").fill("Zoë")
    expect(phone.locator("#per-page-note")).to_be_visible()
    phone.get_by_text("Story, cells, cover and paper").tap()
    button(phone, "Bee and flower").tap()
    field(phone, "Answers").select_option("no")
    field(phone, "Cover").select_option("yes")
    expect(phone.locator("#preview-page")).to_contain_text("This book belongs to")
    phone.reload()
    expect(button(phone, "Cat")).to_have_attribute("aria-pressed", "true")
    book = maze.book(2, per_page=6, shape="cat", word="Zoë", story="bee", cover=True, answers=False)
    assert download(phone, "Download PDF") == book.pdf()
    [printed] = PdfDocument(phone.pdf())
    assert "Download PDF, and print that file" in printed.get_textpage().get_text_range()
    phone.get_by_text("Story, cells, cover and paper").tap()
    button(phone, "Rings").tap()
    address_becomes(phone, r"\?(?!.*shape).*grid=circle")
