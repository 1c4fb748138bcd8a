import re
import sys
from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from clew import arena, links
from clew.arena import programs, records
from clew.arena.markdown import to_markdown
from clew.arena.marking import model_answer
from tests.arena.files import results_file
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    hold_python,
    visit,
    write_code,
)
from tests.browser.test_access import faults

QUICK = "arena/?sizes=15&rounds=1&seed=1"
SMALLEST = "?sizes=15&rounds=1&architects=loops&solvers=flood"
PATIENT = {"timeout": 45_000}


def enter(page, code, role="solver"):
    link = links.pack({"kind": role, "code": code})
    page.goto(f"arena/{SMALLEST}#enter={link}")
    expect(page.locator("#rank")).to_contain_text("only when you say so", **PATIENT)
    button(page, "Enter it").click()
    expect(button(page, "See its games")).to_be_visible(**PATIENT)


def test_it_opens_on_a_tournament_and_a_game_without_python(page):
    hold_python(page)
    page.goto("arena/")
    expect(page.locator("#headline")).to_contain_text("The best architect is Ariadne.")
    expect(page.locator("#architect-places th").first).to_have_text("1. Ariadne")
    expect(page.locator("#boards")).to_be_hidden()
    page.get_by_text("Margins and failures").first.click()
    expect(page.locator("#boards caption")).to_have_text(["Solvers", "Architects"])
    expect(page.get_by_role("columnheader", name="± 95%").first).to_be_visible()
    button(page, "One step back").click()
    steps = int(page.locator(".counter").inner_text().split(" / ")[1])
    expect(page.locator(".counter")).to_have_text(f"{steps - 1} / {steps}")
    foggy = page.locator("#maze").screenshot()
    field(page, "Lift the fog").check()
    assert page.locator("#maze").screenshot() != foggy

    page.goto("arena/#enter=" + links.pack({"kind": "solver", "code": "move = 1"}))
    expect(button(page, "Enter it")).to_be_disabled()
    expect(page.locator("#places")).to_be_visible()

    page.goto(QUICK)
    expect(page.locator("#progress label")).to_be_visible()
    expect(page.locator(".python .loading .small")).to_be_hidden()


def test_a_tournament_in_the_address_is_the_commands(page):
    visit(page, QUICK + "&game=3")
    expect(page.locator("#title")).to_contain_text("Game 3:")
    results = arena.run(arena.Contest(sizes=[15], rounds=1))
    assert copied(page, "Copy as Markdown") == to_markdown(results)
    page.get_by_role("button", name="Loops against Wall follower").click()
    expect(page.locator("#title")).to_contain_text("Loops against Wall follower")
    field(page, "Rounds").fill("500")
    button(page, "Run the tournament").click()
    expect(page.locator("#progress progress[value]")).to_be_visible()
    page.locator("#progress button").click()
    field(page, "Sizes").fill("9")
    button(page, "Run the tournament").click()
    expect(page.locator("#sizes-problem")).to_contain_text("from 15 to 50")


def test_a_results_file_opens_and_its_names_stay_text(page):
    bot = arena.Entrant("<img src=x>", ["sh", "-c", "echo '<b>oops' >&2; exit 1"])
    file = results_file(arena.run(arena.Contest([arena.Entrant("loops")], [bot], [15], 1)))
    visit(page, "arena/")
    page.locator("#file").set_input_files(
        {"name": "r.jsonl", "mimeType": "text/plain", "buffer": file}
    )
    expect(page.locator("#title")).to_have_text("Game 1: Loops against <img src=x>")
    page.reload()
    expect(page.locator("#log pre")).to_have_text("<b>oops")


@pytest.mark.sandbox
def test_a_bot_from_the_workbench_is_ranked_and_its_download_plays_the_same_games(page, tmp_path):
    def plays_as_the_command(role):
        you = arena.Entrant("you", [sys.executable, str(tmp_path / "bot.py")], streaming=True)
        rivals = {"architects": [arena.Entrant("loops")], "solvers": [arena.Entrant("flood")]}
        rivals[f"{role}s"].append(you)
        results = arena.run(arena.Contest(**rivals, sizes=[15], rounds=1))
        assert copied(page, "Copy as Markdown") == to_markdown(results)

    visit(page, "arena/workbench/")
    write_code(page, f"{model_answer('back-up')}map = print('hello')")
    (tmp_path / "bot.py").write_bytes(download(page, "Download"))
    link = page.get_by_role("link", name="Enter it in the arena")
    link.evaluate("(it, query) => (it.search = query)", SMALLEST)
    link.click()
    expect(page.locator("#rank")).to_contain_text("Your solver is number", **PATIENT)
    expect(page.locator("#rank")).to_be_in_viewport()
    expect(page.locator("#log")).to_contain_text("hello")
    page.reload()
    expect(page.locator("#solver-places .own")).to_contain_text("you")
    plays_as_the_command("solver")
    page.go_back()
    expect(page.locator(".cm-content")).to_contain_text("hello")

    build = f"{programs.starter('architect')}map = print('hello')"
    (tmp_path / "bot.py").write_text(programs.program("architect", build))
    enter(page, build, "architect")
    plays_as_the_command("architect")


@pytest.mark.sandbox
def test_good_code_runs_after_code_that_loops_kills_python_or_hogs_memory(page, monkeypatch):
    monkeypatch.setattr("clew.bridge.calls.arena.Contest", partial(arena.Contest, move_timeout=0.5))
    enter(page, "print(42)\nwhile 1:0")
    expect(page.locator("#log pre")).to_have_text("42")
    expect(page.locator("#rank")).to_contain_text("no answer within 1 s")

    monkeypatch.undo()
    recursion = (
        "import sys, functools\nsys.setrecursionlimit(10**8)\ndef f(): functools.partial(f)()\nf()"
    )
    enter(page, recursion, "architect")
    expect(page.locator("#rank")).to_contain_text(
        re.compile("too deep for a browser|RecursionError")
    )
    enter(page, HOARD, "architect")
    expect(page.locator("#log")).to_contain_text("MemoryError")
    expect(page.locator("#status")).to_contain_text("Solved")


HOARD = """
try: [bytes(2**20) + b'x' for _ in range(300)]
except MemoryError: print('MemoryError')
def build(size, seed): return (0, 0), (0, 1), []
"""

SNOOP = """
import js, sys
def attempt(name, act):
    try: act(); print(name, 'reached')
    except Exception: print(name, 'refused')
def request():
    it = js.XMLHttpRequest.new(); it.open('GET', '{site}logo.svg?snoop', False); it.send()
attempt('network', request)
attempt('storage', lambda: js.indexedDB.open('clew'))
attempt('referee', lambda: __import__('clew.maze'))
moves = []
def move(view):
    moves.append(1)
    if len(moves) == 2: 1 / 0
    print("sees", sum(c != '?' for c in view.horizontal + view.vertical) <= 4)
    return view.choices[0]
"""


@pytest.mark.pyodide
@pytest.mark.sandbox
def test_code_reaches_neither_network_nor_storage_nor_walls_and_its_error_has_a_move(page, site):
    answered = []
    page.context.on("response", lambda it: "snoop" in it.url and answered.append(it.url))
    enter(page, SNOOP.format(site=site))
    said = r"network refused\s+storage refused\s+referee refused.*sees True"
    expect(page.locator("#log")).to_contain_text(re.compile(said, re.DOTALL))
    assert not answered
    note = page.locator("#log li.current")
    expect(note).to_contain_text(re.compile(r"Move 2.*line 14.*ZeroDivisionError", re.DOTALL))


VANDAL = """import builtins, random
builtins.min = builtins.print = random.choice = None
def move(view): raise SystemExit
"""


@pytest.mark.sandbox
def test_a_class_plays_from_its_files_as_it_does_in_the_command(page, tmp_path):
    codes = {
        "ann": model_answer("back-up"),
        "bo": "def move(view) 1",
        "zed": VANDAL,
        "notes": "x = 1",
    }
    for name, code in codes.items():
        (tmp_path / f"{name}.py").write_text(code, newline="\r\n", encoding="utf-8-sig")
    visit(page, f"{QUICK}&architects=loops&solvers=flood")
    page.locator("#bot-files").set_input_files([tmp_path / f"{name}.py" for name in codes])
    expect(page.locator("#added p")).to_contain_text(["4 pupils", "bo.py cannot", "notes.py can"])
    page.get_by_text("Who plays").click()
    field(page, "bo").uncheck()
    button(page, "Run the tournament").click()
    expect(page.locator("#boards")).to_contain_text("zed", **PATIENT)
    page.go_back()
    expect(page.locator("#boards")).not_to_contain_text("zed")
    page.goto("arena/")
    page.get_by_role("link", name="Your last results").click()
    expect(page.locator("#boards")).to_contain_text("zed")
    saved = records.read(download(page, "Download the results"))
    solvers = [replace(it, folder=str(tmp_path)) for it in saved.contest.solvers]
    played = arena.run(replace(saved.contest, solvers=solvers))
    assert [(it.solver, it.status) for it in saved.games[1:]] == [
        ("ann", "solved"),
        ("zed", "crashed"),
    ]
    assert (saved.games[:2], saved.solvers) == (played.games[:2], played.solvers)


IN_CORRIDORS = """import random
def move(view):
    assert view.size == 7 and len(view.choices) <= 2
    return random.choice(view.choices)
"""


@pytest.mark.sandbox
def test_a_class_is_marked_as_the_command_marks_it(page, clew, tmp_path):
    def drop(name, code):
        (tmp_path / name).write_text(code)
        page.locator("#bot-files").set_input_files(tmp_path / name)
        expect(page.locator("#mark")).to_be_visible()
        button(page, "Mark the lessons").click()
        expect(button(page, "Download the marks")).to_be_visible(**PATIENT)

    visit(page, "arena/")
    drop("007.py", model_answer("long-way"))
    drop("dan.py", "def move(view) 1")
    button(page, "Not passed: Remember").last.click()
    expect(page.locator("#why")).to_contain_text(re.compile("dan.*SyntaxError.*line 1"))
    drop("dan.py", IN_CORRIDORS)
    expect(page.locator("#added")).to_contain_text("dan.py replaces the earlier file")
    expect(page.locator("#marks tbody th")).to_have_text(["007", "dan"])

    (tmp_path / "007.py").write_text("# é", encoding="cp1252")
    for pupil in ("ann", "random"):
        (tmp_path / pupil).mkdir()
        (tmp_path / pupil / "bot.py").write_text("x = 1")
    page.locator("#bot-folder").set_input_files(tmp_path)
    expect(page.locator("#added")).to_contain_text("4 pupils")
    button(page, "Mark the lessons").click()
    expect(page.locator("#marks tbody th")).to_have_text(["007", "ann", "dan", "random"])
    expect(page.locator("#marks .reason").first).to_contain_text("expected UTF-8")
    assert faults(page) == []
    assert download(page, "Download the marks").decode() == (sheet := clew("course", ".").out)
    assert '"dan",1,0,' in sheet


def test_a_large_field_runs_down_the_pairings_and_keeps_its_links(page):
    architects = [arena.Entrant(f"a{n}", ["x"]) for n in range(8)]
    solvers = [arena.Entrant(f"s{n}", ["x"], url=f"https://a.test/{n}") for n in range(200)]
    contest = arena.Contest(architects, solvers, [15], 1)
    played = arena.run(arena.Contest([arena.Entrant("loops")], [arena.Entrant("flood")], [15], 1))
    last = list(contest.mazes())[-1]
    games = [
        played.games[0]._replace(
            number=last.first + n, architect="a7", solver=f"s{n}", seed=last.seed
        )
        for n in (0, 1)
    ]
    file = results_file(arena.Results(contest, games))
    visit(page, "arena/")
    page.locator("#file").set_input_files({"name": "r", "mimeType": "text/plain", "buffer": file})
    expect(page.locator("#boards tbody").first.locator("th")).to_contain_text(
        ["1. s0", "1. s1", "s2"]
    )
    expect(page.locator("#boards a").nth(1)).to_have_attribute("href", "https://a.test/1")
    expect(page.locator("#heat button")).to_have_count(200 * 7)
    page.locator("#heat [aria-pressed=true]").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_contain_text("a7 against s1")
    page.locator("#heat-columns").select_option(index=1)
    expect(page.locator("#heat thead th")).to_have_text(["Solver", "a6"])
