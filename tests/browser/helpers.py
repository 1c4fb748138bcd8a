import re
from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

READY = "html[data-python=ready]:not(:has(.toy[data-state=waiting]:not([hidden])))"
"""Python has arrived, and so has any maze, which may have waited longer for the browser's storage."""


def ready(page):
    """Not by `expect`, which would describe the whole page each time that it looked too soon."""
    page.locator(READY).wait_for(state="attached", timeout=15_000)


def visit(page, address):
    page.goto(address)
    ready(page)


def painted(page):
    """Wait until the page has its fonts, and has drawn all that it has been told so far."""
    page.evaluate("""async () => {
      await document.fonts.ready;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }""")


def eventually(page, condition):
    """Playwright's own `wait_for_function` does not wait for what a promise gives."""
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


def address_becomes(page, pattern):
    """Not by `expect`, for the same reason as in `ready`."""
    page.wait_for_url(re.compile(pattern), wait_until="commit", timeout=15_000)


def field(page, label):
    return page.get_by_label(label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download(timeout=45_000) as event:
        button(page, name).click()
    return event.value.path().read_bytes()


def copied(page, name):
    page.evaluate("navigator.clipboard.writeText('')")
    button(page, name).click()
    for _ in range(300):
        if text := page.evaluate("navigator.clipboard.readText()"):
            return text
        page.wait_for_timeout(50)
    raise AssertionError("Nothing was copied.")


def hold_python(page):
    """Keep the runtime from arriving, until what this returns is called."""
    held = []

    def hold(route):
        if route.request.method == "HEAD":  # The page only asks whether its release is still there.
            route.continue_()
        else:
            held.append(route)

    def let_go():
        while held:
            held.pop().continue_()

    page.context.route("**/*.wasm", hold)
    page.on("close", let_go)  # Playwright logs an error for each route that is left unanswered.

    def release():
        while not held:
            page.wait_for_timeout(20)
        let_go()
        page.context.unroute("**/*.wasm")

    return release


def press(page, ways):
    for way in ways:
        page.keyboard.press(f"Arrow{way.title()}")


def touch(page, *strokes, hold=0):
    """Real touches: each stroke is one finger's points, and all move together."""
    session = page.context.new_cdp_session(page)
    for at, points in enumerate(zip(*strokes, strict=True)):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchMove" if at else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(hold)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def grey(png):
    return np.array(Image.open(BytesIO(png)).convert("L"))


def spot(page, size, cell):
    """Where on the screen a cell's centre is, in a maze that is shown whole."""
    page.locator("#maze").scroll_into_view_if_needed()
    box = page.locator("#maze").bounding_box()
    side = (min(box["width"], box["height"]) - 16) / size
    down, across = (side * (at + 0.5 - size / 2) for at in cell)
    return box["x"] + box["width"] / 2 + across, box["y"] + box["height"] / 2 + down


def store(page, key, record):
    """Put a record into the site's storage, as an earlier visit might have."""
    page.evaluate(
        """([key, record]) => new Promise((done) => {
          const opening = indexedDB.open("clew");
          opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
          opening.onsuccess = () => {
            const writing = opening.result.transaction("kept", "readwrite");
            writing.objectStore("kept").put(record, key);
            writing.oncomplete = done;
          };
        })""",
        [key, record],
    )


def written(page):
    """Wait for the writes that the page has begun, behind which a new transaction must queue."""
    page.evaluate(
        """() => new Promise((done) => {
          const opening = indexedDB.open("clew");
          opening.onsuccess = () => {
            opening.result.transaction("kept").objectStore("kept").count().onsuccess = () => done();
          };
        })"""
    )


IS_SEEN = """(it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const inside = top >= -1 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
  return inside && it.contains(onTop);
}"""


def seen(locator, text=""):
    """Assert that something is, or soon comes to be, wholly in the window and under nothing else."""
    expect(locator).to_contain_text(text)
    for _ in range(60):
        if locator.evaluate(IS_SEEN):
            return
        locator.page.wait_for_timeout(50)
    raise AssertionError(f"It is out of sight, or covered: {locator.bounding_box()}")


def notice(page, text):
    seen(page.locator("#notice p", has_text=text), text)


def confirm(page, name):
    """Press a button that asks whether it was meant, and say yes."""
    button(page, name).click()
    button(page.locator("#confirm"), name).click()


def second_tab(page, address):
    tab = page.context.new_page()
    visit(tab, address)
    return tab


def write_code(page, code):
    page.get_by_role("textbox", name="Your code").click()
    page.keyboard.press("Control+a")
    page.evaluate("code => navigator.clipboard.writeText(code)", code)
    page.keyboard.press("Control+v")
