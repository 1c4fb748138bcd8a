import re

import pytest
from playwright.sync_api import expect

from clew import maze
from clew.bridge.maze import generate
from clew.maze.challenge import Challenge
from tests.browser.helpers import (
    button,
    confirm,
    copied,
    field,
    grey,
    hold_python,
    press,
    ready,
    second_tab,
    spot,
    store,
    touch,
    visit,
    written,
)
from tests.maze.samples import solution

LETTERS = {"up": "w", "left": "a", "down": "s", "right": "d"}
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


@pytest.mark.pyodide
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
    steps = int(page.locator("#steps").inner_text())
    field(page, "Seed").focus()
    press(page, ["left", "right", "up", "down", "left"])
    # Actions are played in order, so once this hint is shown, any move before it would be too.
    page.locator("#hint").dispatch_event("click")
    expect(page.locator("#status")).to_contain_text("Hint")
    assert int(page.locator("#steps").inner_text()) == steps
    page.keyboard.type("4")
    expect(field(page, "Seed")).to_have_value("41")


@pytest.mark.motion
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


SMALL = "maze/?architect=buildfun&size=7&seed=5"
WAYS = solution(maze.build(7, 5))


def test_a_game_and_a_best_survive_a_reload(page):
    visit(page, SMALL)
    press(page, WAYS[:9])
    expect(page.locator("#steps")).to_have_text("9")
    expect(page.locator("#time")).not_to_have_text("0:00")
    page.reload()
    press(page, WAYS[9:])
    expect(page.locator("#status")).to_contain_text(f"Solved in {len(WAYS)} steps.")
    page.reload()
    expect(page.locator("#best")).to_contain_text(f"{len(WAYS)} in 0:")
    expect(page.locator("#status")).to_contain_text(f"Solved in {len(WAYS)} steps.")
    assert Challenge.from_link(
        copied(page, "Challenge a friend").partition("=")[2]
    ).to_beat.finished
    button(page, "Restart").click()
    expect(page.locator("#steps")).to_have_text("0")


@pytest.mark.parametrize("again", ["Restart", "reload"])
@pytest.mark.motion
def test_after_giving_up_the_first_verdict_stands_and_the_rest_is_practice(page, again):
    labyrinth = maze.build(7, 5)
    visit(page, f"maze/#maze={Challenge(labyrinth, maze.solve(labyrinth).moves).link}")
    expect(field(page, "Seed")).to_be_hidden()
    confirm(page, "Give up")
    expect(page.locator("#status")).to_contain_text("Your friend wins.")
    if again == "reload":
        page.reload()
        expect(page.locator("#status")).to_contain_text("Your friend wins.")
    button(page, "Restart").click()
    expect(page.locator("#practice")).to_be_visible()
    press(page, WAYS)
    expect(page.locator("#status")).to_contain_text(re.compile("as practice.*first.*friend wins"))
    expect(page.locator("#best")).to_have_text("–")
    assert Challenge.from_link(copied(page, "Challenge a friend").partition("=")[2]).practice


def test_a_maze_revealed_in_another_tab_is_practice_in_this_one(page):
    visit(page, SMALL)
    other = second_tab(page, f"{SMALL}&fog=off")
    expect(other.locator("#practice")).to_be_visible()
    other.close()
    press(page, WAYS)
    expect(page.locator("#status")).to_contain_text("as practice")


def test_a_reload_loses_no_time(page):
    page.clock.install()
    visit(page, SMALL)
    press(page, WAYS[:1])
    expect(page.locator("#steps")).to_have_text("1")
    page.clock.fast_forward(8000)
    expect(page.locator("#time")).to_have_text(re.compile("0:0[89]"))
    written(page)  # Each second is stored as it passes, but these eight passed at once.
    page.reload()
    expect(page.locator("#time")).to_have_text(re.compile("0:0[89]"))


def test_arrows_scroll_the_page_while_the_maze_is_out_of_sight(page):
    visit(page, SMALL)
    page.evaluate("scrollTo(0, 900)")
    press(page, WAYS[:1])
    page.evaluate("scrollTo(0, 0)")
    button(page, "Hint").click()
    expect(page.locator("#status")).to_contain_text("Hint")
    expect(page.locator("#steps")).to_have_text("0")


@pytest.mark.motion
def test_a_hint_marks_the_result_and_giving_up_lifts_the_fog(page):
    visit(page, SMALL)
    button(page, "Hint").click()
    expect(page.locator("#status")).to_contain_text(f"Hint: go {WAYS[0]}. Row")
    press(page, WAYS)
    expect(page.locator("#status")).to_contain_text("with a hint")
    expect(page.locator("#best")).to_have_text("–")
    button(page, "Restart").click()
    expect(page.locator("#steps")).to_have_text("0")
    page.keyboard.press(f"Shift+Arrow{WAYS[0].title()}")
    expect(page.locator("#steps")).not_to_have_text(re.compile("^[01]$"))
    confirm(page, "Give up")
    expect(page.locator("#status")).to_contain_text(f"Not finished. Par is {len(WAYS)}.")
    expect(page.locator("#scoring-note")).to_contain_text("scored as 343 steps")
    expect(page.locator("#scores tr")).to_have_count(2)
    button(page, "Play").click()
    expect(button(page, "Pause")).to_be_visible()


def test_a_friend_takes_up_a_challenge(page, visitor):
    visit(page, SMALL)
    back = {"up": "down", "down": "up", "left": "right", "right": "left"}[WAYS[0]]
    press(page, [WAYS[0], back, *WAYS])
    link = copied(page, "Challenge a friend")
    friend = visitor()
    visit(friend, link)
    friend.get_by_role("link", name="Skip to the content").press("Enter")
    expect(friend.locator("#title")).to_contain_text(f"beat {len(WAYS) + 2} steps")
    press(friend, WAYS)
    expect(friend.locator("#status")).to_contain_text("You win by 2 steps.")
    friend.goto(link[:-9])
    expect(friend.locator("#notice")).to_contain_text("cut off")
    expect(friend.locator("#title")).to_have_text("BuildFun, size 15, seed 1")


def test_with_no_fog_the_walls_are_shown_and_the_game_is_practice(page):
    visit(page, SMALL)
    expect(page.locator("#par")).to_have_text(str(len(WAYS)))
    foggy = grey(page.locator("#maze").screenshot())
    field(page, "Fog").select_option("off")
    expect(page.locator("#practice")).to_be_visible()
    expect(page).to_have_url(re.compile("fog=off"))
    assert (grey(page.locator("#maze").screenshot()) < 60).sum() > 1.5 * (foggy < 60).sum()


@pytest.mark.motion
def test_restart_and_give_up_need_a_second_thought(phone):
    visit(phone, SMALL)
    press(phone, WAYS[:3])
    expect(phone.locator("#steps")).to_have_text("3")
    for name in ("Restart", "Give up"):
        button(phone, name).dblclick()
        button(phone, "Keep playing").click()
    press(phone, WAYS[3:4])
    expect(phone.locator("#steps")).to_have_text("4")
    confirm(phone, "Restart")
    expect(phone.locator("#steps")).to_have_text("0")


def test_a_damaged_game_gives_a_message_and_a_fresh_start(page):
    visit(page, SMALL)
    key = "game/" + generate("buildfun", 7, 5)["id"]
    for value in ("junk", {"moves": "U" * 9, "time": 0, "at": 0}):
        store(page, key, {"version": 1, "value": value})
        page.reload()
        ready(page)
        expect(page.locator("#notice")).to_contain_text("stored game could not be read")
        expect(page.locator("#status")).to_contain_text("Open:")


def test_with_storage_blocked_it_works_and_says_so_once(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No'); }")
    visit(page, SMALL)
    expect(page.locator("#notice")).to_contain_text("nothing will be kept")
    button(page, "Dismiss").click()
    press(page, WAYS)
    expect(page.locator("#status")).to_contain_text("Solved")
    expect(page.locator("#notice p")).to_be_hidden()
