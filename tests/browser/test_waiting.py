"""No action is saved up until Python arrives: a control acts at once, or is disabled and says why."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.browser import serving
from clew.arena import Contest, Entrant, run
from tests.browser.helpers import hold_python, painted, ready
from tests.browser.host_python import HostPython

PAGES = {
    "queens/": "copy",
    "knot/": "degree",
    "maze/": "difficulty",
    "maze/daily/": "run",
    "maze/tally/": "run",
    "maze/levels/": "run",
    "maze/print/": "new-seed",
    "maze/design/": "play",
    "arena/": "rounds",
    "arena/workbench/": "run-code",
    "golf/": "run-code",
}
"""Each page, and a control that the test must have reached there."""


def check_that_nothing_acts_late(page, address, reached):
    release = hold_python(page)
    page.add_init_script(path=Path(__file__).with_name("use_every_control.js"))
    page.goto(address)
    page.locator(f"#{reached}").wait_for()
    expect(page.locator(".toy[data-state=waiting]")).to_have_count(0)
    for surface in page.locator("[role=application]:visible").all():
        surface.click(force=True)
    outcome = page.evaluate("useEveryControl()")
    assert reached in outcome["used"]
    before = page.evaluate("chosen()")
    under_way = page.locator("#progress").text_content()

    release()
    ready(page)
    painted(page)
    after = page.evaluate("chosen()")
    if before["steps"] is None:
        after["steps"] = None
    assert after == before
    assert not under_way
    assert not outcome["unexplained"]
    expect(page.locator("#notice")).not_to_contain_text("needs Python")
    expect(page.locator(".waits:visible")).to_have_count(0)


@pytest.mark.parametrize(("address", "reached"), PAGES.items())
def test_nothing_acts_late(page, address, reached):
    check_that_nothing_acts_late(page, address, reached)


def test_nothing_acts_late_in_a_published_contest(visitor, clew, tmp_path):
    solvers = [Entrant("flood"), Entrant("wall")]
    run(Contest([Entrant("loops")], solvers, [15], 1), file=tmp_path / "r.jsonl")
    clew("site", "public", "--results", "r.jsonl")
    with serving(tmp_path / "public", HostPython) as address:
        check_that_nothing_acts_late(visitor(address), "contest/", "copy-link")
