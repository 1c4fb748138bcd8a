from playwright.sync_api import expect

from clew import maze
from tests.browser.helpers import field, hold_python, press, spot, touch, visit
from tests.maze.samples import solution

LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d"}
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def test_keys_pressed_before_python_arrives_solve_the_maze(page):
    labyrinth = maze.build(7, 5)
    ways = solution(labyrinth)
    release = hold_python(page)
    page.goto("maze/?architect=buildfun&size=7&seed=5")
    press(page, ways[:10])
    for way in ways[10:]:
        page.keyboard.press(LETTERS[way])
    release()
    expect(page.locator("#status")).to_contain_text("Solved")
    expect(page.locator("#steps")).to_have_text(str(len(ways)))
    rows = page.locator("#scores tr")
    expect(rows.nth(0).locator("td")).to_have_text(
        [str(len(ways)), "0", f"{36 / len(ways):.3f}", f"{len(ways) / 36:.3f}"]
    )
    expect(rows.nth(1)).to_contain_text(f"SolveFun{maze.solve(labyrinth).steps}")


def test_arrows_move_the_player_and_not_the_page_but_edit_text_in_a_field(visitor):
    page = visitor(viewport={"width": 900, "height": 300})
    visit(page, "maze/")
    press(page, ["down"] * 30)
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") == 0
    steps = page.locator("#steps").inner_text()
    field(page, "Seed").focus()
    press(page, ["left", "right", "up", "left"])
    expect(page.locator("#steps")).to_have_text(steps)
    page.keyboard.type("4")
    expect(field(page, "Seed")).to_have_value("41")


def test_swipes_play_a_large_maze_on_a_phone(phone):
    visit(phone, "maze/?architect=buildfun&size=50&seed=2")
    box = phone.locator("#maze").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for way in solution(maze.build(50, 2))[:25]:
        dx, dy = STEPS[way]
        touch(phone, [(x + dx * far, y + dy * far) for far in (0, 30, 60)])
    expect(phone.locator("#steps")).to_have_text("25")
    assert phone.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 375]


def test_a_tap_beside_the_player_takes_a_step(phone):
    labyrinth = maze.build(7, 5)
    visit(phone, "maze/?architect=buildfun&size=7&seed=5")
    for steps, cell in enumerate(labyrinth.shortest_path()[1:4], start=1):
        phone.touchscreen.tap(*spot(phone, 7, cell))
        expect(phone.locator("#steps")).to_have_text(str(steps))
    phone.touchscreen.tap(*spot(phone, 7, labyrinth.start))
    expect(phone.locator("#steps")).to_have_text("6")
