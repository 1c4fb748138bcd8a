"""The workbench, the page's marks and the command give a bot the same verdicts, word for word.

The suite tries one bot on two lessons. Set CLEW_ALL_PUPILS=1 for all 20 on every solver's lesson.
"""

import json
import os

import pytest
from playwright.sync_api import expect

from clew.arena.course import LESSONS
from tests.browser.helpers import button, visit, write_code
from tests.browser.pupil_bots import BOTS

if os.environ.get("CLEW_ALL_PUPILS"):
    PUPILS, TRIED = list(BOTS), [name for name in LESSONS if LESSONS[name].role == "solver"]
else:
    PUPILS, TRIED = ["compass"], ["any-way", "plan"]
PATIENT = {"timeout": 45_000 * len(PUPILS)}


def on_workbench(page, lesson):
    status = page.locator("#status")
    page.locator("#lesson").select_option(lesson)
    expect(status).not_to_contain_text("aze")
    button(page, "Run").click()
    while not (text := status.inner_text()).startswith(("Maze", "The goal is met")):
        if page.locator("#next-action", has_text="Keep running").is_visible():
            page.locator("#next-action").click()
        expect(status).not_to_have_text(text, **PATIENT)
    return text if text.startswith("Maze") else ""


def in_marks(page, pupil, lesson):
    row = page.locator("#marks tbody tr", has=page.get_by_text(pupil, exact=True))
    cross = row.get_by_role("button", name=f"Not passed: {LESSONS[lesson].title}")
    if not cross.count():
        return ""
    cross.click()
    return page.locator("#why").inner_text().partition("”. ")[2]


@pytest.mark.pyodide
@pytest.mark.sandbox
def test_workbench_marks_and_command_agree(page, clew, tmp_path):
    for pupil in PUPILS:
        (tmp_path / f"{pupil}.py").write_text(BOTS[pupil])
    reasons = json.loads(clew("course", ".", "--json").out)["reasons"]
    expected = {(pupil, it): reasons[pupil].get(it, "") for pupil in PUPILS for it in TRIED}
    assert all(not reasons[pupil].get("any-way") for pupil in PUPILS)
    assert "It took" in expected["compass", "plan"]  # A count of steps shows the same moves.

    visit(page, "arena/workbench/")
    watched = {}
    for pupil in PUPILS:
        write_code(page, BOTS[pupil])
        watched |= {(pupil, lesson): on_workbench(page, lesson) for lesson in TRIED}
    assert watched == expected

    visit(page, "arena/")
    page.locator("#bot-files").set_input_files([tmp_path / f"{it}.py" for it in PUPILS])
    button(page, "Mark the lessons").click()
    expect(button(page, "Download the marks")).to_be_visible(**PATIENT)
    assert {key: in_marks(page, *key) for key in expected} == expected
