import re

import pytest
from playwright.sync_api import expect

from clew import links, maze
from clew.maze.play.challenge import Challenge
from tests.arena.test_workbench import solution
from tests.browser.helpers import button, field, seen, visit, write_code

PATIENT = {"timeout": 45_000}
CACHED = """import functools
@functools.cache
def f(n): return n and f(n - 1)
def move(view): f(900)"""

SLOW = """import time
def move(view):
    print("Slowly")
    time.sleep(0.4)
    return view.choices[0]"""

ENDLESS = (
    """def move(view):
    print("Going")
    while view.position != view.start: pass
    return view.choices[0]
"""
    + "# More\n" * 66
)


def run(page, code, status):
    write_code(page, code)
    button(page, "Run").click()
    expect(page.locator("#status")).to_contain_text(status, **PATIENT)


def mistake(page, line, text):
    """The line and its message are in view together."""
    seen(page.locator("#editor .mistake"), text)
    seen(page.locator("#editor .at-fault"), line)


@pytest.mark.pyodide
@pytest.mark.sandbox
def test_from_a_circle_through_mistakes_to_a_lesson_passed(page):
    visit(page, "arena/workbench/")
    button(page, "Run").click()
    expect(page.locator("#status")).to_contain_text("to and fro", **PATIENT)
    button(page, "Keep running").click()
    expect(page.locator("#status")).to_contain_text("Unfinished after 343 steps")

    run(page, "def f(): return 1 / 0\ndef move(view): return f()", "ZeroDivisionError")
    mistake(page, "1 / 0", "ZeroDivisionError")
    run(page, "def move(view):\n    print('<b>', view.size)\n    return 'down'", "'down'")
    mistake(page, "return 'down'", "may return")
    expect(page.locator("#fact-printed")).to_have_text("<b> 7")

    field(page, "Lesson").select_option("remember")
    run(page, solution("remember"), "The goal is met in all 4 mazes.")
    page.get_by_role("slider").fill("5")
    expect(page.locator("#fact-move")).to_have_text("6")
    marked = page.locator("#maze").screenshot()
    field(page, "Thoughts").uncheck()
    assert page.locator("#maze").screenshot() != marked
    write_code(page, "x = 1")
    expect(page.locator("#status")).to_contain_text("The goal is met")
    expect(page.locator("#outdated")).to_be_visible()
    run(page, "def move(view) 1", "syntax error")
    expect(page.locator(".buttons[data-lesson=remember] button")).to_have_text(list("1234"))
    expect(page.locator("#fact-move, #fact-position")).to_have_text(["–", "–"])
    run(page, CACHED, "recursed too deep for a browser")
    mistake(page, "f(n - 1)", "too deep")
    expect(page.locator("#lesson :checked")).to_have_text("3. Remember ✓")
    run(page, ENDLESS, "Move 2: no answer")
    mistake(page, "while view.position", "never ends")
    expect(page.locator("#fact-printed")).to_have_text("Going")
    run(page, SLOW, "Running")
    expect(page.locator("#fact-printed")).to_have_text("Slowly", **PATIENT)
    button(page, "Cancel").click()
    expect(page.locator("#status")).to_have_text("It was stopped.")
    expect(page.locator("#whole-log")).to_be_visible()

    visit(page, "arena/workbench/")
    expect(page.locator("#lesson")).to_have_value("back-up")


def test_a_built_in_walks_a_drawn_maze_on_a_phone_and_a_syntax_error_runs_nothing(phone):
    drawn = maze.build(4, 2)
    visit(phone, f"arena/workbench/?architect=drawn&solver=flood#maze={Challenge(drawn).link}")
    expect(phone.locator("#playback .play")).to_be_disabled()
    button(phone, "Run").click()
    steps = maze.solve(drawn, solver="flood").steps
    seen(phone.locator("#outcome"), f"Solved in {steps} steps")
    seen(phone.locator("#maze"))
    expect(phone.locator("#playback .counter")).to_have_text(f"{steps} / {steps}")
    expect(phone.locator("#fact-position")).to_have_text(str(drawn.end))
    expect(phone.locator("#key")).not_to_be_empty()
    phone.locator("#solver").select_option("mine")
    phone.locator(".run-bar").get_by_text("Code").click()
    run(phone, "def move(view):\n    return )", "syntax error")
    mistake(phone, "return )", "Line 2")


def test_a_link_with_code_for_the_arena_opens_here(page):
    link = links.pack({"kind": "architect", "code": "theirs = 1"})
    page.goto(f"arena/#code={link}")
    expect(page).to_have_url(re.compile("workbench/.*#code="))
    expect(page.locator(".cm-content")).to_have_text("theirs = 1")
    expect(page.locator("#solver")).to_have_value("solvefun")
    expect(page.locator("#status")).to_have_text("Press Run to see the game.")
