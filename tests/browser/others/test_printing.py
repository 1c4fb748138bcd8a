"""The book, which is printed from its PDF, and the designer's Print."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageOps
from pypdfium2 import PdfDocument

from clew import maze
from clew.drawing.pdf import to_pdf
from clew.maze.play.challenge import Challenge
from clew.maze.printing.designed import single_sheet
from tests.browser.others.drivers import Firefox, element

AS_IF_PRINTING = """void (window.print = () => {
  const turn = (rule) => {
    if (rule.media?.mediaText === "print") rule.media.mediaText = "all";
    [...(rule.cssRules ?? [])].forEach(turn);
  };
  [...document.styleSheets].forEach(turn);
  window.wasPrinted = true;
})"""


def only_page(pdf):
    [page] = PdfDocument(pdf)
    return page.render(scale=2).to_pil()


def likeness(*pictures):
    """The correlation of two pictures' ink, whatever its size and its margins."""
    inks = [ImageOps.invert(it.convert("L")) for it in pictures]
    cut = [it.crop(it.point(lambda shade: shade > 100).getbbox()) for it in inks]
    return np.corrcoef([np.ravel(it.resize((30, 40), Image.Resampling.BOX)) for it in cut])[0, 1]


def printed(other):
    """Press Print, and give a picture of the page that results."""
    if isinstance(other, Firefox):
        return only_page(other.download("#print").read_bytes())
    other.evaluate(AS_IF_PRINTING)
    other.click("#print")
    other.until("window.wasPrinted")
    return Image.open(BytesIO(other.driver.get_screenshot_as_png()))


def test_the_book_has_the_sheets_that_were_asked_for(other, site):
    other.visit(f"{site}maze/print/?easiest=very-hard&hardest=very-hard&count=3&per-page=1")
    other.shows(
        "#page-number", "Page 1 of 5"
    )  # A spare page puts the answers on a sheet of their own.
    other.click("#earlier")
    other.shows("#preview-page", "Answers")
    book = maze.book(3, sizes="26..40", per_page=1)
    assert other.download("#download").read_bytes() == book.pdf()


def test_the_designer_prints_its_maze_alone_on_one_page(other, site):
    """Firefox really prints, to a PDF, with no dialogue. WebKit prints nothing: a stand-in for
    `print()` turns the print styles on, and the window is compared with the sheet. So only Firefox
    shows that it takes one page."""
    built = maze.build(6, 2)
    other.visit(f"{site}maze/design/#maze={Challenge(built).link}")
    other.shows("#walls", str(built.wall_count))
    other.click("details:has(#print) summary")
    other.click("#solution")
    page = printed(other)
    right, unsolved, another = (
        likeness(page, only_page(to_pdf(single_sheet(it, solution=solution))))
        for it, solution in [(built, True), (built, False), (maze.build(6, 3), True)]
    )
    assert right > 0.95 > max(unsolved, another)
    other.stroke("mouse", (5, 5))
    other.until(f"!{element('#printed')}")
