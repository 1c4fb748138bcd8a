import re
import time

import pytest
from playwright.sync_api import expect

from clew import maze
from tests.browser.helpers import (
    IS_SEEN,
    address_becomes,
    button,
    confirm,
    copied,
    field,
    grey,
    hold_python,
    painted,
    press,
    seen,
    spot,
    touch,
    visit,
)
from tests.maze.samples import solution

LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d"}
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
SMALL = "maze/?architect=buildfun&size=7&seed=5"
LABYRINTH = maze.build(7, 5)
WAYS = solution(LABYRINTH)


def has_steps(page, steps):
    expect(page.locator("#steps")).to_have_text(str(steps))


@pytest.mark.pyodide
def test_keys_pressed_before_python_arrives_solve_the_maze_on_screen(page):
    labyrinth = maze.build(15, 1)
    ways = solution(labyrinth)
    release = hold_python(page)
    page.goto("maze/?size=15")
    expect(page.locator("#par")).to_have_text(str(len(ways)))
    press(page, ways[:10])
    for way in ways[10:]:
        page.keyboard.press(LETTERS[way])
    release()
    expect(page.locator("#status")).to_contain_text("Solved")
    has_steps(page, len(ways))
    rows = page.locator("#scores tr")
    expect(rows.nth(0).locator("td")).to_have_text(
        [str(len(ways)), "0", f"{196 / len(ways):.3f}", f"{len(ways) / 196:.3f}"]
    )
    expect(rows.nth(1)).to_contain_text(f"SolveFun{maze.solve(labyrinth).steps}")


def test_arrows_move_the_player_only_while_they_are_meant_for_the_maze(visitor):
    page = visitor(viewport={"width": 900, "height": 300})
    visit(page, SMALL)
    press(page, [WAYS[0], *["down"] * 30])
    button(page, "Hint").dispatch_event("click")
    expect(page.locator("#status")).to_contain_text("Hint")
    assert page.evaluate("scrollY") == 0
    steps = page.locator("#steps").inner_text()
    page.evaluate("scrollTo(0, 900)")
    press(page, STEPS)
    field(page, "Seed").focus()
    page.evaluate("scrollTo(0, 0)")
    press(page, ["left", "right", "up", "down", "left"])
    # Actions are played in order, so once this is done, any move before it would be too.
    confirm(page, "Give up")
    expect(page.locator("#status")).to_contain_text("Not finished")
    has_steps(page, steps)
    field(page, "Seed").press("Home")
    page.keyboard.type("4")
    expect(field(page, "Seed")).to_have_value("45")


@pytest.mark.motion
def test_taps_and_swipes_play_on_a_phone_and_stray_ones_cost_nothing(phone):
    visit(phone, SMALL)
    path = LABYRINTH.shortest_path()
    for steps, cell in enumerate([*path[1:4], path[0]], start=1):
        phone.touchscreen.tap(*spot(phone, 7, cell))
        has_steps(phone, steps if steps < 4 else 6)
    press(phone, WAYS[:12])
    has_steps(phone, 18)
    phone.mouse.dblclick(*spot(phone, 7, path[0]))
    seen(phone.locator("#status"), "12 steps away. Touch it again")
    for name in ("Restart", "Give up"):
        button(phone, name).dblclick()
        button(phone, "Keep playing").click()
    has_steps(phone, 18)
    phone.wait_for_timeout(450)  # Any sooner, the next tap would be part of the double tap.
    phone.touchscreen.tap(*spot(phone, 7, path[0]))
    has_steps(phone, 30)
    confirm(phone, "Restart")
    has_steps(phone, 0)
    expect(phone.locator("#practice")).to_be_visible()

    field(phone, "Size").fill("50")
    expect(phone.locator("#title")).to_contain_text("size 50")
    phone.evaluate("scrollTo(0, 0)")
    x, y = centre(phone.locator("#maze"))
    for way in solution(maze.build(50, 5))[:12]:
        dx, dy = STEPS[way]
        touch(phone, [(x + dx * far, y + dy * far) for far in (0, 30, 60)])
    has_steps(phone, 12)
    assert phone.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 375]


def flick(page, x, y):
    """A swipe to the right, stamped as brisk however slowly the machine sends it."""
    session, now = page.context.new_cdp_session(page), time.time()
    for at, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        fingers = [] if kind == "touchEnd" else [{"x": x + 40 * at, "y": y}]
        event = {"type": kind, "touchPoints": fingers, "timestamp": now + 0.01 * at}
        session.send("Input.dispatchTouchEvent", event)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    painted(page)


def test_a_small_phone_shows_a_daily_whole_and_offers_a_map_of_a_larger_maze(phone):
    phone.clock.set_system_time("2026-12-21T12:00:00Z")
    visit(phone, "maze/daily/?date=2026-12-20")
    expect(phone.locator("#title")).to_contain_text("Sunday")
    for width, height, least in [(320, 480, 200), (375, 553, 270), (568, 320, 260)]:
        resize(phone, width, height)
        for part in ("#maze", ".pad", "#status"):
            assert phone.locator(part).evaluate(IS_SEEN), (part, width)
        box = phone.locator("#maze").bounding_box()
        assert min(box["width"], box["height"]) >= least
        assert button(phone, "Map").is_hidden()
        assert phone.evaluate("document.documentElement.scrollWidth") == width

    visit(phone, "maze/?architect=daedalus&size=23")
    expect(button(phone, "Map")).to_be_visible()
    expect(phone.locator("#needs-luck")).to_be_hidden()
    resize(phone, 375, 667)
    expect(button(phone, "Map")).to_be_hidden()
    flick(phone, 60, 300)
    touch(phone, [centre(button(phone, "Run"))])
    expect(button(phone, "Run")).to_have_attribute("aria-pressed", "true")
    resize(phone, 568, 320)
    expect(button(phone, "Map")).to_be_visible()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_game_outlasts_a_reload_and_is_sent_to_a_friend(page, visitor):
    visit(page, SMALL)
    back = {"up": "down", "down": "up", "left": "right", "right": "left"}[WAYS[0]]
    press(page, [WAYS[0], back, *WAYS[:7]])
    has_steps(page, 9)
    page.reload()
    has_steps(page, 9)
    page.get_by_role("link", name="Free play").click()
    address_becomes(page, re.escape(SMALL) + "$")
    has_steps(page, 9)
    expect(page.get_by_role("link", name="This maze needs some luck")).to_be_visible()
    expect(page.locator("#time")).not_to_have_text("0:00")
    press(page, WAYS[7:])
    expect(page.locator("#best")).to_contain_text(f"{len(WAYS) + 2} in 0:")
    link = copied(page, "Challenge a friend")

    friend = visitor()
    visit(friend, link)
    friend.get_by_role("link", name="Skip to the content").press("Enter")
    expect(friend.locator("#title")).to_contain_text(f"beat {len(WAYS) + 2} steps")
    expect(field(friend, "Seed")).to_be_hidden()
    press(friend, WAYS)
    expect(friend.locator("#status")).to_contain_text("You win by 2 steps.")
    friend.goto(link[:-9])
    expect(friend.locator("#notice")).to_contain_text("cut off")
    expect(friend.locator("#title")).to_have_text("Quick, medium, seed 1")


def test_a_tally_is_chosen_solved_sent_and_followed_by_another(page, visitor):
    visit(page, "maze/")
    expect(page.locator("#title")).to_have_text("Quick, medium, seed 1")
    expect(field(page, "Seed")).to_be_hidden()
    field(page, "Puzzle").select_option("tally")
    field(page, "Difficulty").select_option("easy")
    address_becomes(page, re.escape("?kind=tally&difficulty=easy&seed=1") + "$")
    expect(page.locator("#title")).to_have_text("Tally, easy, seed 1")
    page.locator("#maze").focus()
    ways = solution(maze.tally(difficulty="easy", seed=1))
    for way in ways:
        page.keyboard.press(f"Shift+Arrow{way.title()}")
    expect(page.locator("#status")).to_contain_text(f"Solved in {len(ways)} steps")

    friend = visitor()
    visit(friend, copied(page, "Challenge a friend"))
    expect(friend.locator("#status")).to_contain_text(re.compile(r"row, \d left"))
    button(friend, "New maze").click()
    expect(friend.locator("#title")).to_contain_text("Tally, easy")

    button(page, "Another one").click()
    expect(page.locator("#title")).to_have_text(re.compile(r"Tally, easy, seed \d\d+"))
    another = maze.tally(difficulty="easy", seed=page.url.rpartition("=")[2])
    expect(page.locator("#par")).to_have_text(str(len(solution(another))))
    page.go_back()
    expect(page.locator("#status")).to_contain_text("Solved")
    field(page, "Puzzle").select_option("quick")
    expect(page.locator("#title")).to_have_text("Quick, easy, seed 1")
    page.locator("summary", has_text="More options").click()
    field(page, "Size").fill("7")
    address_becomes(page, re.escape("?architect=daedalus&size=7&seed=1") + "$")
    expect(button(page, "Run")).to_have_attribute("aria-pressed", "false")
    page.goto("maze/?kind=tally&difficulty=evil")
    expect(page.locator("#difficulty-problem")).to_contain_text("one of easy, medium, hard, expert")


def test_with_storage_blocked_a_hint_giving_up_and_no_fog_all_work(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No'); }")
    visit(page, SMALL)
    expect(page.locator("#notice")).to_contain_text("nothing will be kept")
    button(page, "Dismiss").click()
    button(page, "Hint").click()
    expect(page.locator("#status")).to_contain_text(f"Hint: go {WAYS[0]}. Row")
    foggy = grey(page.locator("#maze").screenshot())
    page.keyboard.press(f"Shift+Arrow{WAYS[0].title()}")
    expect(page.locator("#steps")).not_to_have_text(re.compile("^[01]$"))
    confirm(page, "Give up")
    expect(page.locator("#status")).to_contain_text(f"Not finished. Par is {len(WAYS)}.")
    expect(page.locator("#scoring-note")).to_contain_text("scored as 343 steps")
    expect(page.locator("#scores tr")).to_have_count(2)
    button(page, "Play").click()
    expect(button(page, "Pause")).to_be_visible()
    button(page, "Restart").click()
    has_steps(page, 0)
    field(page, "Seed").fill("6")
    field(page, "Fog").select_option("off")
    expect(page.locator("#title")).to_contain_text("seed 6")
    expect(page.locator("#practice")).to_be_visible()
    expect(page).to_have_url(re.compile("fog=off"))
    assert (grey(page.locator("#maze").screenshot()) < 110).sum() < 0.5 * (foggy < 110).sum()
    expect(page.locator("#notice p")).to_be_hidden()
