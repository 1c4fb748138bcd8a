from itertools import product

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from clew import maze
from clew.maze.grid import DOWN, RIGHT
from clew.maze.play.challenge import Challenge
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    grey,
    notice,
    press,
    ready,
    seen,
    spot,
    store,
    touch,
    visit,
)
from tests.maze.samples import EXAMPLE, WALLED_IN


def drag(page, *cells):
    expect(page.locator(".guarded")).to_have_count(0)
    page.mouse.move(*spot(page, 15, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*spot(page, 15, cell), steps=3)
    page.mouse.up()


def has_walls(page, count):
    expect(page.locator("#walls")).to_have_text(str(count))


def choose(page, content, name="maze.txt"):
    page.locator("#file").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_drawing_erasing_and_undoing(page):
    visit(page, "maze/design/")
    drag(page, (4.5, -0.45), (4.7, 14.45))
    has_walls(page, 15)
    expect(page.locator("#status")).to_contain_text("no path")
    page.mouse.click(*spot(page, 15, (4.5, 0)))
    has_walls(page, 14)
    drag(page, (0, 14), (14, 3))
    expect(page.locator("#shortest")).to_have_text("3")
    page.get_by_text("Erase", exact=True).click()
    # This drag begins near a wall and leads away from it, through a corner. It erases nothing.
    drag(page, (4.05, 2), (3.05, 3))
    drag(page, (3, 7), (6, 7))
    has_walls(page, 13)
    expect(page.locator("[data-solver=solvefun] td")).to_have_text(["3", "0.231", "Watch"])
    button(page, "Watch SolveFun").click()
    expect(page.locator("#playback .counter")).to_have_text("3 / 3")
    expect(field(page, "Thoughts")).to_be_hidden()
    button(page, "Watch Flood fill").click()
    expect(page.locator("#key")).to_contain_text("steps to the end")
    field(page, "Thoughts").uncheck()
    expect(page.locator("#key")).to_be_empty()
    page.reload()
    has_walls(page, 13)
    for key in ("Control+z", "Control+z", "Control+z", "Control+y"):
        page.keyboard.press(key)
    has_walls(page, 14)
    expect(page.locator("#shortest")).to_have_text("28")


@pytest.mark.pyodide
def test_the_keyboard_alone_can_design(page):
    visit(page, "maze/design/")
    page.locator("#maze").focus()
    for key in ("ArrowUp", "Shift+ArrowRight", "Shift+ArrowLeft", "ArrowRight", "e"):
        page.keyboard.press(key)
    expect(page.locator("#cursor")).to_have_text("Row 13, column 1. Open: down, up, right.")
    page.get_by_text("Save and print").click()
    saved = maze.read(download(page, "Download as text"))
    assert (saved.end, saved.vertical.index("1"), saved.wall_count) == ((13, 1), 13 * 14, 1)
    field(page, "With the solution").check()
    assert download(page, "Download SVG") == maze.render(saved, solution=True)
    page.evaluate("window.print = () => dispatchEvent(new Event('afterprint'))")
    for landscape in (False, True):
        button(page, "Print").click()
        expect(page.locator("#printed")).to_be_attached()
        [sheet] = PdfDocument(page.pdf(landscape=landscape))
        words = sheet.get_textpage().get_text_range().split()
        assert sorted(words) == ["Answers", "E", "Find", "the", "way"]
    page.mouse.click(1, 1)
    expect(page.locator("#printed")).to_have_count(0)


@pytest.mark.motion
def test_drawing_zooming_and_watching_on_a_phone(phone):
    visit(phone, "maze/design/")
    touch(phone, [spot(phone, 15, (2.5, column)) for column in (1.5, 3, 4.5)])
    has_walls(phone, 3)
    before = phone.locator("#maze").screenshot()
    left, right = ([spot(phone, 15, (7.5, 7 + way * far)) for far in (1, 3, 5)] for way in (-1, 1))
    touch(phone, left, right)
    assert phone.locator("#maze").screenshot() != before
    button(phone, "Undo").click()
    has_walls(phone, 0)

    button(phone, "Fit").click()
    button(phone, "Zoom in").click(click_count=3)
    button(phone, "Watch SolveFun").click()
    seen(phone.locator("#maze"))
    drag(phone, (0, 14), (14, 2))
    expect(phone.locator("#shortest")).to_have_text("2")

    choose(phone, WALLED_IN.encode())
    for control in (button(phone, "Copy link"), phone.get_by_role("link", name="Play it")):
        control.click(force=True)
        notice(phone, "cannot be played yet. There is no path")
    assert "/design/" in phone.url
    choose(phone, EXAMPLE.encode())
    expect(phone.locator("#status")).to_contain_text("valid")
    expect(phone.locator("#notice")).to_be_empty()


def test_opening_never_destroys_the_draft(page, visitor):
    visit(page, "maze/design/")
    drag(page, (4.5, 0.5), (4.5, 2.5))
    has_walls(page, 2)
    link = copied(page, "Copy link")
    choose(page, EXAMPLE[:-1].encode(), "<b>.txt")
    expect(page.locator("#open-problem")).to_contain_text("<b>.txt: Line 5: expected")
    choose(page, b"0" * 3_000_000)
    expect(page.locator("#open-problem")).to_contain_text("1 MB")
    choose(page, WALLED_IN.encode())
    expect(page.locator("#status")).to_contain_text("no path")
    page.locator("#pasted").fill(f"```\n{EXAMPLE}\n```")
    has_walls(page, 16)
    expect(page.locator("#shortest")).to_have_text("14")
    page.locator("#pasted").fill(EXAMPLE)
    page.keyboard.press("Backspace")
    page.keyboard.press("1")
    has_walls(page, 17)
    page.get_by_text("New maze", exact=True).click()
    button(page, "Empty grid").click(click_count=2)
    has_walls(page, 0)
    expect(button(page, "Undo")).to_be_disabled()
    page.locator("#open-shelf").click()
    shelved = ["15, 0 walls", "5, 17 walls", "2, 2 walls", "15, 2 walls"]
    expect(page.locator("#documents > li")).to_contain_text(shelved)
    expect(page.locator("#documents > li")).to_have_count(4)

    other = visitor()
    visit(other, "maze/design/")
    choose(other, EXAMPLE.encode())
    has_walls(other, 16)
    other.goto("")
    visit(other, link.replace("maze/#", "maze/design/#"))
    has_walls(other, 2)
    other.locator("#open-shelf").click()
    button(other.locator("#documents > li", has_text="16 walls"), "Open").click()
    has_walls(other, 16)


def test_after_a_damaged_draft_or_link_a_large_maze_is_scored_on_request(page):
    page.goto("")
    store(page, "draft", {"version": 1, "value": {"versions": ["nonsense"], "at": 0}})
    visit(page, "maze/design/")
    expect(page.locator("#notice")).to_contain_text("stored document could not be read")
    page.goto("maze/design/#maze=1.abc")
    expect(page.locator("#notice")).to_contain_text("cut off")
    page.mouse.click(*spot(page, 15, (4.5, 3)))
    has_walls(page, 1)

    page.get_by_text("New maze", exact=True).click()
    field(page, "Size").fill("51")
    button(page, "Architect’s maze").click()
    button(page, "Score this maze").click()
    steps = maze.solve(maze.build(51, 1)).steps
    expect(page.locator("[data-solver=solvefun] td").first).to_have_text(f"{steps:,}")


def test_cobbs_test(page):
    page.add_init_script("navigator.storage.persist = async () => (sessionStorage.asked = true)")
    page.clock.install()
    page.goto("")
    visit(page, "maze/design/")
    choose(page, EXAMPLE.encode())
    has_walls(page, 16)
    button(page, "Zoom in").click(click_count=3)
    button(page, "Cobb’s test").click()
    expect(page.locator("#time")).to_be_visible()
    expect(page.locator("#side")).to_have_text("15 × 15")
    expect(button(page, "Undo")).to_be_disabled()
    drag(page, (0, 14), (14, 2))  # It finds the end only if the zoom is gone.
    for key in ("Control+z", "Control+z", "Control+z", "Control+y", "Control+y"):
        page.keyboard.press(key)
    expect(page.locator("#shortest")).to_have_text("2")
    page.clock.fast_forward("02:01")
    expect(page.get_by_role("dialog")).to_contain_text("Pencils down")
    page.clock.run_for(500)
    link = copied(page, "Copy a link for them")
    assert Challenge.from_link(link.partition("=")[2]).maze.end == (14, 2)
    page.keyboard.press("Escape")
    button(page, "Hand over the test").click()
    button(page, "Hand over this device").click()
    expect(page.locator("#time")).to_have_text("1:00")
    press(page, ["up"])
    expect(page.locator("#time-label, #time")).to_have_text(["Time left", "0:59"])
    assert not page.evaluate("sessionStorage.asked")  # Firefox would have put up a question.
    page.clock.fast_forward("01:01")
    verdict = (
        "The architect wins Cobb’s test. The architect scores 1,687.500, and the solver 0.00059"
    )
    expect(page.locator("#status")).to_contain_text(verdict)
    assert page.evaluate("sessionStorage.asked")
    result = copied(page, "Send the result back")
    page.go_back()
    assert "/maze/" not in page.url  # The designer is no longer in the history.

    visit(page, link)
    expect(page.locator("#steps, #time")).to_have_text(["0", "1:00"])
    page.goto(result)
    expect(page.locator("#status")).to_contain_text(verdict)
    expect(page.locator("#challenge")).to_be_hidden()

    visit(page, "maze/design/")
    expect(button(page, "Hand over the test")).to_be_visible()
    button(page, "Cobb’s test").click()
    drag(page, (-0.45, 13.5), (0.5, 13.5), (0.5, 14.45))
    page.clock.fast_forward("02:01")
    expect(page.get_by_role("dialog")).to_contain_text("So the solver wins without a step")
    expect(button(page, "Hand over this device")).to_be_hidden()
    page.keyboard.press("Escape")
    button(page, "Cobb’s test").click()
    button(page, "Cancel").click()
    expect(page.locator("#time")).to_be_hidden()


def test_going_back_does_not_bring_back_an_older_draft(page):
    visit(page, "maze/design/")
    page.mouse.click(*spot(page, 15, (4.5, 3)))
    has_walls(page, 1)
    page.get_by_role("link", name="Play it").click()
    expect(page.locator("#practice")).to_be_visible()
    page.get_by_role("link", name="Design", exact=True).click()
    has_walls(page, 1)
    page.mouse.click(*spot(page, 15, (6.5, 3)))
    has_walls(page, 2)
    page.go_back()
    expect(page.locator("#practice")).to_be_visible()
    page.go_back()
    ready(page)
    has_walls(page, 2)


def test_a_stroke_shows_and_outlasts_a_reload_before_python_has_answered(page):
    visit(page, "maze/design/")
    drag(page, (4.5, -0.45), (4.7, 2.45))
    has_walls(page, 3)
    x, y = spot(page, 15, (9.5, 5))
    gap = {"x": x - 5, "y": y - 5, "width": 10, "height": 10}
    assert grey(page.screenshot(clip=gap)).min() > 128
    page.evaluate("Worker.prototype.postMessage = () => {}")
    drag(page, (9.5, 3.55), (9.7, 7.45))
    page.mouse.move(0, 0)
    expect(page.locator("[data-solver=solvefun] td").first).to_have_text("–")
    assert grey(page.screenshot(clip=gap)).min() < 128
    has_walls(page, 3)
    page.reload()
    has_walls(page, 7)
    page.reload()
    has_walls(page, 7)
    page.keyboard.press("Control+z")
    has_walls(page, 3)


def test_walls_are_in_their_places_in_a_crowded_maze(page):
    drawn = maze.build(60, 1)
    visit(page, f"maze/design/#maze={Challenge(drawn).link}")
    has_walls(page, f"{59 * 59:,}")
    box = page.locator("#maze").bounding_box()
    left, top = spot(page, 60, (0, 0))
    side = (min(box["width"], box["height"]) - 16) / 60
    picture = grey(page.screenshot())

    def is_dark(row, column):
        x, y = int(left + side * column), int(top + side * row)
        return picture[y - 1 : y + 2, x - 1 : x + 2].min() < 128

    for row, column in product(range(20, 40), repeat=2):
        exits = drawn.exits[60 * row + column]
        assert is_dark(row + 0.5, column) == (not exits & DOWN)
        assert is_dark(row, column + 0.5) == (not exits & RIGHT)
