"""A visitor's code, on the workbench and before the golf judge."""

import json

from benchmarks.browser import Plain, serving
from clew import links
from clew.golf.challenges import example
from clew.host.website import built_site
from tests.arena.test_workbench import solution
from tests.browser.others.drivers import element
from tests.golf.entries import PROGRAM, unmarked

CACHED = """import functools
@functools.cache
def f(n): return n and f(n - 1)
def move(view): raise ValueError(f"It came back with {f(480)}")"""
ENDLESS = "def move(view):\n    while True: pass\n"
FETCHES = """import js
def move(view):
    request = js.XMLHttpRequest.new()
    request.open("GET", "{address}", False)
    request.send()"""
CHANGES_MODULES = unmarked(
    "hasattr(os, 'k') or hasattr(os.PathLike, 'k') or __import__('math').pi == 3",
    "os.k = os.PathLike.k = 1; import math; math.pi = 3",
).code


def run(other, kind, code):
    link = links.pack({"kind": kind, "code": code})
    # The editor may come after Python, and its first text would then pass for the link's.
    before = other.until(f"{element('.cm-content')}?.textContent")
    other.evaluate(f"void (location.hash = 'code={link}')")
    other.until(f"{element('.cm-content')}.textContent !== {json.dumps(before)}")
    other.shows(".cm-content", code.partition("\n")[0][:12])
    other.click("#run-code")


def judge(other, kind, code):
    run(other, kind, code)
    return other.until(f"{element('#verdict')}.textContent")


def test_an_endless_bot_is_stopped_by_cancel_or_by_the_clock(other, site):
    other.visit(f"{site}arena/workbench/")
    run(other, "solver", ENDLESS)
    other.click("#progress button")
    other.shows("#status", "It was stopped.")
    assert other.comes_to_rest()
    other.click("#run-code")
    other.shows("#status", "Is there a loop that never ends?")
    other.shows("#editor .at-fault", "while")
    assert other.comes_to_rest()


def test_recursion_through_a_cache_runs_or_is_explained(other, site):
    other.visit(f"{site}arena/workbench/")
    run(other, "solver", CACHED)
    said = other.shows("#status", "recursed too deep for a browser", "It came back with 0")
    other.shows("#editor .at-fault", "f(n - 1)" if "too deep" in said else "f(480)")
    run(other, "solver", solution("remember"))
    other.shows("#status", "Solved")


def test_our_entries_pass_and_so_does_one_that_changes_modules(other, site):
    other.visit(f"{site}golf/")
    for kind, code in [
        ("knot", example("knot")),
        ("queens", example("queens")),
        ("queens", CHANGES_MODULES),
    ]:
        verdict = judge(other, kind, code)
        assert verdict.startswith("Passed")
        assert f"in {len(code)} bytes" in verdict


def test_an_entry_can_neither_reach_javascript_nor_run_for_ever(other, site):
    other.visit(f"{site}golf/")
    assert "imports a module that this browser’s Python lacks" in judge(
        other, "queens", "import js"
    )
    assert "still running" in judge(other, "queens", "while 1:0")
    assert judge(other, "queens", PROGRAM).startswith("Passed")
    assert other.comes_to_rest()


def test_a_bot_cannot_fetch(other):
    asked = []

    class Noting(Plain):
        def send_head(self):
            asked.append(self.path)
            return super().send_head()

    with serving(built_site(), Noting) as site:
        other.visit(f"{site}arena/workbench/")
        run(other, "solver", FETCHES.format(address=f"{site}?from-the-bot"))
        other.shows("#status", "NetworkError")
    assert asked
    assert not [path for path in asked if "from-the-bot" in path]
