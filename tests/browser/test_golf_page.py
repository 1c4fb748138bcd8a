from functools import partial

import pytest
from playwright.sync_api import expect

from clew.bridge import OFFERED
from clew.bridge.calls import golf
from clew.golf.judge import example, judging
from clew.golf.outputs import Output
from clew.queens import coverage
from tests.browser.helpers import button, copied, field, visit, write_code
from tests.golf.entries import (
    BEYOND_A_BROWSER,
    FEW_BOARDS,
    FLOOD,
    FUNCTION,
    PROGRAM,
    SAMPLES,
    Sample,
)


def judge(page, code=None):
    if code is not None:
        write_code(page, code)
    button(page, "Judge").click()
    expect(page.locator("#verdict")).not_to_be_empty(timeout=90_000)
    return page.locator("#verdict").inner_text()


@pytest.fixture
def few_boards(monkeypatch):
    monkeypatch.setattr("clew.golf.queens.BOARDS", FEW_BOARDS)


@pytest.mark.sandbox
@pytest.mark.usefixtures("few_boards")
def test_the_page_gives_the_commands_verdicts(page, monkeypatch):
    """One run judges every sample, so that a sandbox is started only when one is lost."""
    monkeypatch.setattr("clew.golf.queens.rounding", lambda answers: "")
    monkeypatch.setattr("clew.bridge.calls.golf.judging", partial(judging, seconds=2))
    beyond = {
        it: Sample(f"{code}\n{PROGRAM}", "unjudged", it) for it, code in BEYOND_A_BROWSER.items()
    }
    samples, verdicts = (
        SAMPLES | {"flood": Sample(FLOOD, "crashed", "printed more than")} | beyond,
        {},
    )

    runs = golf.Runs("")
    monkeypatch.setattr(golf, "Runs", lambda code: runs)

    def judge_all(**_):
        for name, sample in samples.items():
            runs.code = sample.code
            verdicts[name] = yield from golf.judge("queens", sample.code, "1", sample.form)
        return verdicts[name]

    monkeypatch.setitem(OFFERED, "golf.judge", judge_all)
    visit(page, "golf/")
    assert judge(page).startswith("It cannot be judged in a browser.")
    for name, (_, status, said, _) in samples.items():
        outcome = status if status in ("passed", "unjudged") else "failed"
        assert (verdicts[name]["outcome"], said in verdicts[name]["summary"]) == (outcome, True), (
            name,
            verdicts[name],
        )


@pytest.mark.sandbox
def test_another_input_is_offered_and_stays_with_the_entry(page):
    visit(page, "golf/")
    code = SAMPLES["two lines"].code
    assert "passes if its input comes on two lines" in judge(page, code)
    button(page, "Judge it that way").click()
    expect(page.locator("#verdict")).to_contain_text("Passed all 49 cases", timeout=45_000)
    answer = copied(page, "Copy answer")
    assert "golf/?input=lines#code=" in answer
    assert "Input comes on two lines." in answer
    page.goto("golf/")
    expect(field(page, "Input")).to_have_value("lines")
    expect(page.locator("#best")).to_have_text(str(len(code)))


@pytest.mark.sandbox
@pytest.mark.usefixtures("few_boards")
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
    monkeypatch.setattr("clew.bridge.calls.golf.Runs.run", right_answer)
    visit(page, "golf/")
    assert judge(page).startswith("Passed")
    assert judge(page, "#" * 600).startswith("Passed")
    expect(page.locator("#best")).to_have_text("600")


def right_answer(runs, request):
    """In place of running the code, which other tests do."""
    yield from ()
    return Output(coverage(*request.launch["values"]).percent.encode())


def test_code_past_the_limit_is_refused_and_kept(page):
    visit(page, "golf/")
    write_code(page, "#\n" * 65_537)
    button(page, "Judge").click()
    expect(page.locator("#notice")).to_contain_text("128 KB")
    page.reload()
    expect(page.locator("#bytes")).to_have_text("131,074")
