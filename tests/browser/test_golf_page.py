from functools import partial

import pytest
from playwright.sync_api import expect

from clew.golf.judge import Output, example, judging
from clew.queens import coverage
from tests.browser.helpers import button, copied, field, visit, write_code
from tests.golf.entries import FUNCTION, RIGHT, WRONG


def judge(page, code=None):
    if code is not None:
        write_code(page, code)
    button(page, "Judge").click()
    expect(page.locator("#verdict")).not_to_be_empty(timeout=45_000)
    return page.locator("#verdict").inner_text()


@pytest.mark.sandbox
def test_wrong_entries_get_their_verdicts_and_spoil_nothing_for_right_ones(page, monkeypatch):
    monkeypatch.setattr("clew.bridge.golf.judging", partial(judging, seconds=2))
    visit(page, "golf/")
    for code, status, cause in WRONG.values():
        assert judge(page, code).startswith("Failed")
        expect(page.locator("#cases tr").first).to_contain_text(status)
        expect(page.locator("#cases")).to_contain_text(cause)
    shared = RIGHT["raw streams"], RIGHT["spoils its builtins and exits"]  # One interpreter, here.
    for code in shared:
        assert judge(page, code) == f"Passed all 49 cases, in {len(code)} bytes."
    page.reload()
    expect(page.locator("#best")).to_have_text(str(min(map(len, shared))))


@pytest.mark.sandbox
def test_a_posted_answer_has_a_link_that_anyone_can_run(page, visitor):
    visit(page, "golf/")
    code = f"{FUNCTION}lambda n,x:round(f(n+1,x+1),2)#é😀"
    write_code(page, code)
    field(page, "Indexing").select_option("0")
    expect(page.locator("#bytes")).to_have_text(str(len(code) + 4))
    expect(page.locator("#characters")).to_have_text(str(len(code)))
    answer = copied(page, "Copy answer")
    assert answer.startswith(f"# Python 3, {len(code) + 4} bytes\n\n```python\n{code}\n```")
    assert "0-indexed. The percentage is rounded to the nearest hundredth." in answer
    page.goto("golf/")
    expect(field(page, "Indexing")).to_have_value("0")
    reader = visitor()
    visit(reader, answer.partition("browser](")[2].partition(")")[0])
    expect(reader.locator("#borrowed")).to_be_visible()
    expect(reader.locator("#cases tr")).to_have_count(0)
    assert judge(reader).startswith("Passed")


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
    assert judge(page).startswith("Failed")
    expect(page.locator("#cases img")).to_have_count(4)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}">{1}</svg>'
    assert "It must be 296 × 296" in judge(page, f"print({svg.format(10**6, '')!r})")
    sly = (
        '<script>top.document.title="ran"</script><image href="/outside.png" width="9" height="9"/>'
    )
    assert "nothing can be told" in judge(page, f"print({svg.format(296, sly)!r})")
    assert page.title() != "ran"


def test_the_starter_is_nobodys_best(page, monkeypatch):
    monkeypatch.setattr("clew.bridge.golf.run", right_answer)
    visit(page, "golf/")
    assert judge(page).startswith("Passed")
    assert judge(page, "#" * 600).startswith("Passed")
    expect(page.locator("#best")).to_have_text("600")


def right_answer(code, request):
    """In place of running the code, which other tests do."""
    yield from ()
    return Output(coverage(*request.input.split()).percent.encode())


def test_code_past_the_limit_is_refused_and_kept(page):
    visit(page, "golf/")
    write_code(page, "#\n" * 65_537)
    button(page, "Judge").click()
    expect(page.locator("#notice")).to_contain_text("128 KB")
    page.reload()
    expect(page.locator("#bytes")).to_have_text("131,074")
