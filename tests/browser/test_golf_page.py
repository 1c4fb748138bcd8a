import re

import pytest
from playwright.sync_api import expect

from clew.golf.challenges import example
from clew.golf.queens import BOARDS
from tests.browser.helpers import button, copied, field, visit, write_code
from tests.golf.entries import BEYOND_A_BROWSER, FEW_BOARDS, FLOOD, FUNCTION, PROGRAM, SAMPLES


def judge(page, code=None):
    if code is not None:
        write_code(page, code)
    button(page, "Judge").click()
    expect(page.locator("#verdict")).not_to_be_empty(timeout=90_000)
    return page.locator("#verdict").inner_text()


@pytest.fixture
def few_boards(monkeypatch):
    monkeypatch.setattr("clew.golf.queens.BOARDS", FEW_BOARDS)


LEAVING_MARKS = [name for name, it in SAMPLES.items() if it.code.startswith("import builtins, os")]
PROGRAMS = [
    "answers as it exits",
    "answers at exit",
    "reads itself",
    "spoils its builtins and exits",
    "leaves at once",
    *LEAVING_MARKS * 2,
]


def in_turn(monkeypatch, programs):
    """One entry that is another program in each case, since each judging starts a sandbox."""
    boards = BOARDS[: len(programs)]
    monkeypatch.setattr("clew.golf.queens.BOARDS", boards)
    by_input = {f"{n} {x}": code for (n, x), code in zip(boards, programs, strict=True)}
    choosing = f"code = {by_input!r}[line := input()]"
    return f"import io, sys\n{choosing}\nsys.stdin = io.StringIO(line)\nexec(code, {{**globals()}})"


@pytest.mark.sandbox
def test_programs_get_the_commands_verdicts_or_are_beyond_a_browser(page, monkeypatch):
    monkeypatch.setattr("clew.golf.case.SECONDS", 1)
    visit(page, "golf/")
    statuses = page.locator("#cases td:nth-child(4)")
    right = [SAMPLES[name].code for name in PROGRAMS]
    for lack, code in BEYOND_A_BROWSER.items():
        said = judge(page, in_turn(monkeypatch, [*right, f"{code}\n{PROGRAM}"]))
        expect(statuses).to_have_text(["✓ passed"] * len(right) + ["? unjudged"])
        assert said.startswith("It cannot be judged in a browser.")
        assert lack in said
        right = []

    wrong = [SAMPLES[name] for name in ("words", "words", "exit", "right, then a hang")]
    judge(page, in_turn(monkeypatch, [FLOOD, *(it.code for it in wrong)]))
    expect(statuses).to_have_text(["✗ crashed", *(f"✗ {it.status}" for it in wrong)])
    said_once = ["printed more than", *dict.fromkeys(it.said for it in wrong)]
    expect(page.locator("#cases p")).to_have_text([re.compile(it) for it in said_once])


@pytest.mark.sandbox
@pytest.mark.usefixtures("few_boards")
def test_an_entry_is_advised_passed_and_posted_with_a_link_that_anyone_can_run(page, visitor):
    visit(page, "golf/")
    code = f"{FUNCTION}print(round(f(int(input())+1,int(input())+1),2))#é😀"
    write_code(page, code)
    field(page, "Indexing").select_option("0")
    expect(page.locator("#bytes, #characters")).to_have_text([str(len(code) + 4), str(len(code))])
    assert "passes if its input comes on two lines" in judge(page)
    button(page, "Judge it that way").click()
    expect(page.locator("#verdict")).to_contain_text("Passed all 4 cases", timeout=45_000)
    answer = copied(page, "Copy answer")
    assert answer.startswith(f"# Python 3, {len(code) + 4} bytes\n\n```python\n{code}\n```")
    for part in (
        "golf/?index=0&input=lines#code=",
        "on two lines.",
        "0-indexed.",
        "nearest hundredth.",
    ):
        assert part in answer
    page.goto("golf/")
    expect(field(page, "Input")).to_have_value("lines")
    expect(field(page, "Indexing")).to_have_value("0")
    expect(page.locator("#best")).to_have_text(str(len(code) + 4))

    write_code(page, f"#{'x' * 1023}\n" * 128)
    button(page, "Judge").click()
    expect(page.locator("#notice")).to_contain_text("128 KB")
    page.reload()
    expect(page.locator("#bytes")).to_have_text("131,200")

    reader = visitor()
    visit(reader, answer.partition("browser](")[2].partition(")")[0])
    expect(reader.locator("#borrowed")).to_be_visible()
    expect(reader.locator("#cases tr")).to_have_count(0)
    for index in "10":
        field(reader, "Indexing").select_option(index)
    assert judge(reader).startswith("Passed")
    expect(reader.locator("#borrowed")).to_contain_text("someone else’s")
    button(reader, "Back to my code").click()
    expect(field(reader, "Indexing")).to_have_value("1")
    expect(reader).to_have_url(re.compile("golf/$"))
    expect(reader.locator("#best")).to_have_text("–")


@pytest.mark.pyodide
@pytest.mark.sandbox
def test_knots(page):
    visit(page, "golf/")
    page.get_by_text("Spoiler: the knot").click()
    button(page, "Judge our knot").click()
    expect(page.locator("#verdict")).to_contain_text(
        f"4 cases, in {len(example('knot'))} bytes", timeout=45_000
    )
    button(page, "Back to my code").click()
    expect(page.locator("#editor")).to_contain_text("only one ring")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}">{1}</svg>'
    sly = (
        '<script>top.document.title="ran"</script><image href="/outside.png" width="9" height="9"/>'
    )
    pictures = {"2": svg.format(296, sly), "3": svg.format(10**6, "")}
    code = f"degree = input()\nprint({pictures!r}.get(degree) or {svg.format(99, '')!r})"
    assert judge(page, code).startswith("Failed")
    expect(page.locator("#cases p")).to_contain_text(["cannot be told", "It must be"])
    expect(page.locator("#cases img").first).to_be_visible()
    assert page.title() != "ran"
