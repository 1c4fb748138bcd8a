"""The shelf, the clipboard and downloads. Files are read from where the browser puts them."""

from datetime import date

from selenium.webdriver import Keys

from benchmarks.browser import serving
from clew import knot, maze
from clew.host.website import built_site
from clew.maze.play.challenge import Challenge
from clew.maze.play.daily import maze_of
from tests.browser.helpers import grey
from tests.browser.others.drivers import element
from tests.knot import plain
from tests.maze.samples import decisions


def test_a_document_survives_a_reload_and_moves_to_another_shelf_in_a_file(other, site):
    """The driver hands the file to the input, with no dialogue."""
    other.visit(f"{site}golf/")
    other.write_code("precious = 1")
    other.click("#open-shelf")
    other.shows("#documents", "precious = 1")
    other.evaluate("history.replaceState(null, '', location.pathname)")  # It holds the code too.
    other.reload()
    other.shows(".cm-content", "precious = 1")
    other.click("#open-shelf")
    file = other.download("#save-shelf")
    assert file.name == "clew-shelf.json"

    with serving(built_site()) as elsewhere:
        other.visit(f"{elsewhere}golf/")
        other.click("#open-shelf")
        other.centre("#no-documents")
        other.choose_file("#load-shelf", file)
        other.shows("#documents", "precious = 1")


def test_a_solved_day_moves_to_another_browser_in_a_file(other, site):
    daily = "maze/daily/?date=2024-12-02"
    other.visit(site + daily)
    other.arrows(decisions(maze_of(date(2024, 12, 2))))
    other.shows("#status", "Solved")
    other.click("#calendar summary")
    file = other.download("#save-streak")
    with serving(built_site()) as elsewhere:
        other.visit(elsewhere + daily)
        other.click("#calendar summary")
        other.choose_file("#load-streak", file)
        other.shows("#status", "Solved")
        other.shows("#record", "Solved: 1.")


def test_a_maze_is_pasted_in_and_its_link_copied_out(other, site):
    """By the browser's own clipboard and keys. The link comes from Python after the click."""
    built = maze.build(5, 2)
    other.visit(f"{site}maze/design/")
    other.click("details:has(#pasted) summary")
    other.evaluate(f"void ({element('#pasted')}.value = {str(built)!r})")
    other.click("#pasted")
    other.press((Keys.CONTROL, "a"), (Keys.CONTROL, "x"))
    assert other.text("#walls") == "0"
    other.click("h1")
    other.paste()
    other.shows("#walls", str(built.wall_count))

    other.click("#copy-link")
    other.shows("#notice", "was copied")
    other.click("#pasted")
    other.press((Keys.CONTROL, "a"))
    other.paste()
    pasted = other.until(f"{element('#pasted')}.value.match(/^http.*/s)?.[0]")
    assert pasted == f"{site}maze/#maze={Challenge(built).link}"


def test_a_knot_is_downloaded(other, site):
    def ink(png):
        return grey(png) < 128

    other.visit(f"{site}knot/?degree=3")
    png = other.download("[data-format=png]").read_bytes()
    assert plain.differing_blocks(ink(png), plain.ink(3)) == 0
    pdf = other.download("[data-format=pdf]")
    assert (pdf.suffix, pdf.read_bytes()) == (".pdf", knot.render(3, format="pdf"))
    other.visit(f"{site}knot/?degree=2&size=500px")
    png = other.download("[data-format=png]").read_bytes()
    assert plain.differing_blocks(ink(png), ink(knot.render(2, format="png", size="500px"))) == 0
