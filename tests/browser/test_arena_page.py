import re
import sys
from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from clew import arena
from clew.arena import records, tables
from tests.arena.test_workbench import solution
from tests.browser.helpers import (
    button,
    copied,
    download,
    field,
    hold_python,
    visit,
    write_code,
)

QUICK = "arena/?sizes=15&rounds=1&seed=1"
PATIENT = {"timeout": 45_000}


def enter(page, code):
    write_code(page, code)
    button(page, "Run my bot").click()
    expect(page.locator("#rank")).to_be_visible(**PATIENT)


def arrive(page, address="arena/?architects=loops&solvers=flood"):
    visit(page, f"{address}&sizes=15&rounds=1")


def test_it_opens_on_a_tournament_and_a_game_without_python(page):
    hold_python(page)
    page.goto("arena/")
    expect(page.locator("#boards tbody th").first).to_have_text("1. ariadne")
    button(page, "One step back").click()
    steps = int(page.locator(".counter").inner_text().split(" / ")[1])
    expect(page.locator(".counter")).to_have_text(f"{steps - 1} / {steps}")
    foggy = page.locator("#maze").screenshot()
    field(page, "Lift the fog").check()
    assert page.locator("#maze").screenshot() != foggy


def test_a_tournament_in_the_address_is_the_commands(page):
    visit(page, QUICK + "&game=3")
    expect(page.locator("#title")).to_contain_text("Game 3:")
    results = arena.run(arena.Contest(sizes=[15], rounds=1))
    assert copied(page, "Copy as Markdown") == tables.markdown(results)
    page.get_by_role("button", name="loops against wall").click()
    expect(page.locator("#title")).to_contain_text("loops against wall")
    field(page, "Rounds").fill("500")
    button(page, "Run the tournament").click()
    expect(page.locator("#progress progress[value]")).to_be_visible()
    page.locator("#progress button").click()
    field(page, "Sizes").fill("9")
    button(page, "Run the tournament").click()
    expect(page.locator("#sizes-problem")).to_contain_text("from 15 to 50")


def test_a_results_file_opens_and_its_names_stay_text(page):
    bot = arena.Entrant("<img src=x>", ["sh", "-c", "echo '<b>oops' >&2; exit 1"])
    file = records.write(arena.run(arena.Contest([arena.Entrant("loops")], [bot], [15], 1)))
    visit(page, "arena/")
    page.locator("#file").set_input_files(
        {"name": "r.jsonl", "mimeType": "text/plain", "buffer": file}
    )
    expect(page.locator("#title")).to_have_text("Game 1: loops against <img src=x>")
    page.reload()
    expect(page.locator("#log pre")).to_have_text("<b>oops")


@pytest.mark.sandbox
def test_a_bot_is_ranked_and_its_download_plays_the_same_games(page, tmp_path):
    rivals = {"architects": ["loops", "sparse"], "solvers": ["flood", "solvefun"]}
    arrive(page, "arena/?architects=loops,sparse&solvers=flood,solvefun")
    for role in ("solver", "architect"):
        page.locator(".segments").get_by_text(role.title()).click()
        expect(page.locator("#editor")).to_contain_text(
            "def build" if role == "architect" else "def move"
        )
        page.get_by_role("textbox", name="Your code").click()
        page.keyboard.press("Control+End")
        page.keyboard.insert_text("map = print('hello')")
        button(page, "Run my bot").click()
        expect(page.locator("#rank")).to_contain_text(f"Your {role} is number", **PATIENT)
        expect(page.locator("#log")).to_contain_text("hello")
        (tmp_path / "bot.py").write_bytes(download(page, "Download"))
        you = arena.Entrant("you", [sys.executable, str(tmp_path / "bot.py")], streaming=True)
        field_ = {group: list(map(arena.Entrant, names)) for group, names in rivals.items()}
        field_[f"{role}s"].append(you)
        results = arena.run(arena.Contest(**field_, sizes=[15], rounds=1))
        assert copied(page, "Copy as Markdown") == tables.markdown(results)


@pytest.mark.sandbox
def test_good_code_runs_after_code_that_loops_kills_python_or_hogs_memory(page, monkeypatch):
    monkeypatch.setattr("clew.bridge.calls.arena.Contest", partial(arena.Contest, move_timeout=0.5))
    arrive(page)
    enter(page, "print(42)\nwhile 1:0")
    expect(page.locator("#log pre")).to_have_text("42")
    expect(page.locator("#rank")).to_contain_text("no answer within 1 s")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("while 1:0")
    expect(page.locator("#borrowed")).to_be_hidden()

    monkeypatch.undo()
    page.locator(".segments").get_by_text("Architect").click()
    expect(page.locator("#editor")).to_contain_text("def build")
    recursion = (
        "import sys, functools\nsys.setrecursionlimit(10**8)\ndef f(): functools.partial(f)()\nf()"
    )
    enter(page, recursion)
    expect(page.locator("#rank")).to_contain_text(
        re.compile("too deep for a browser|RecursionError")
    )
    enter(page, HOARD)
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
    arrive(page)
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
    codes = {"ann": solution("back-up"), "bo": "def move(view) 1", "zed": VANDAL, "notes": "x = 1"}
    for name, code in codes.items():
        (tmp_path / f"{name}.py").write_text(code, newline="\r\n", encoding="utf-8-sig")
    visit(page, f"{QUICK}&architects=loops&solvers=flood")
    page.locator("#bot-files").set_input_files([tmp_path / f"{name}.py" for name in codes])
    expect(page.locator("#added p")).to_contain_text(["3 bots", "bo.py will fail", "notes.py is"])
    field(page, "bo").uncheck()
    button(page, "Run the tournament").click()
    expect(page.locator("#boards")).to_contain_text("zed", **PATIENT)
    page.go_back()
    expect(page.locator("#boards")).not_to_contain_text("zed")
    page.goto("arena/")
    page.get_by_role("link", name="Your last results").click()
    expect(page.locator("#boards")).to_contain_text("zed")
    saved = records.read(download(page, "Save the results"))
    solvers = [replace(it, folder=str(tmp_path)) for it in saved.contest.solvers]
    played = arena.run(replace(saved.contest, solvers=solvers))
    assert [(it.solver, it.status) for it in saved.games[1:]] == [
        ("ann", "solved"),
        ("zed", "crashed"),
    ]
    assert (saved.games[:2], saved.solvers) == (played.games[:2], played.solvers)


def test_a_large_field_runs_down_the_pairings_and_keeps_its_links(page):
    architects = [arena.Entrant(f"a{n}", ["x"]) for n in range(8)]
    solvers = [arena.Entrant(f"s{n}", ["x"], url=f"https://a.test/{n}") for n in range(200)]
    contest = arena.Contest(architects, solvers, [15], 1)
    played = arena.run(arena.Contest([arena.Entrant("loops")], [arena.Entrant("flood")], [15], 1))
    last = list(contest.fixtures())[-1]
    games = [
        played.games[0]._replace(
            number=last.first + n, architect="a7", solver=f"s{n}", seed=last.seed
        )
        for n in (0, 1)
    ]
    file = records.write(arena.Results(contest, games))
    visit(page, "arena/")
    page.locator("#file").set_input_files({"name": "r", "mimeType": "text/plain", "buffer": file})
    expect(page.locator("#boards tbody").last.locator("th")).to_contain_text(
        ["1. s0", "1. s1", "s2"]
    )
    expect(page.locator("#boards a").nth(1)).to_have_attribute("href", "https://a.test/1")
    expect(page.locator("#heat button")).to_have_count(200 * 7)
    page.locator("#heat [aria-pressed=true]").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_contain_text("a7 against s1")
    page.locator("#heat-columns").select_option(index=1)
    expect(page.locator("#heat thead th")).to_have_text(["Solver", "a6"])
