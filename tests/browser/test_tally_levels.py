from playwright.sync_api import expect

from tests.browser.helpers import button, grey, painted, press, seen, visit

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def test_a_newcomer_taps_restarts_goes_on_and_steps_through_a_reason(visitor):
    page = visitor(**PHONE)
    maze, status, steps = (page.locator(it) for it in ("#maze", "#status", "#steps"))

    def tap(row, column, size=4):
        """Row -1 and column -1 are the numbers."""
        box = maze.bounding_box()
        side = (min(box["width"], box["height"]) - 16) / (size + 0.7)
        x, y = (side * (it + 0.85 - size / 2) for it in (column, row))
        page.touchscreen.tap(box["x"] + box["width"] / 2 + x, box["y"] + box["height"] / 2 + y)

    def picture():
        painted(page)
        return grey(maze.screenshot()).astype(int)

    visit(page, "maze/levels/?level=T1")
    seen(page.locator("#lesson"), "tap a lit doorway")
    tap(-1, -1)  # This gives the maze its focus ring.
    before = picture()
    tap(3, -1)
    rows, _ = (abs(picture() - before) > 12).nonzero()
    assert min(rows) > 0.7 * len(before)
    tap(1, 1)
    expect(steps).to_have_text("1")
    button(page, "Restart").tap()
    expect(steps).to_have_text("0")
    press(page, ["down", "right", "right"])
    expect(status).to_contain_text("Solved")
    expect(page.locator("#practice")).to_be_hidden()
    expect(page.get_by_role("link", name="Level T1: solved")).to_be_attached()
    page.locator(".tabs").get_by_role("link", name="Levels").click()
    expect(page.locator("#title")).to_have_text("Level T2")

    visit(page, "maze/levels/?level=T9")
    captions = ["Suppose you go right", "Then going right", "Or going down", "No step from there"]
    for at, caption in enumerate(captions):
        button(page, "Next hint" if at else "Hint").press("Enter")
        seen(status, caption)
    expect(page.locator("#hint")).to_have_text("Hint")
    press(page, ["right"])
    seen(status, "enters a row or column at 0")
    button(page, "Give up").tap()
    page.locator("dialog").get_by_role("button", name="Give up").press("Enter")
    for at, caption in enumerate(captions):
        button(page, "Next" if at else "Where did I go wrong?").press("Enter")
        seen(status, f"Wrong turn 1 of 1. {caption}")
    button(page, "Back to the result").press("Enter")
    expect(status).to_contain_text("Not finished")
