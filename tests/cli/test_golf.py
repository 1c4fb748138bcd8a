import json
import subprocess
import sys

import psutil
import pytest

from clew import knot, queens
from clew.golf.challenges import Entry, example
from clew.golf.host.cases import Script, judge_entry
from clew.golf.judge import summary
from tests.cli.test_arena import until
from tests.golf.entries import BEYOND_A_BROWSER, FEW_BOARDS, FLOOD, FUNCTION, PROGRAM, SAMPLES
from tests.golf.test_knot_judge import finding


def verdict(clew, challenge, code, *options, status=0):
    return json.loads(
        clew("golf", challenge, "-", "--json", *options, stdin=code, status=status).out
    )


def test_our_queens_entry_passes(clew):
    """The manual's page on golf has the knot's entry judged."""
    code = clew("golf", "example", "queens").stdout
    found = verdict(clew, "queens", code)
    assert (found["passed"], found["bytes"]) == (True, len(code))


@pytest.mark.parametrize("explained", [False, True])
def test_our_entries_are_right_beyond_the_judges_cases(explained):
    def output(challenge, text):
        code = example(challenge, explained=explained)
        call = f"\nprint(f(*{list(map(int, text.split()))}))" * (not explained)
        return subprocess.check_output([sys.executable, "-c", code + call], input=text.encode())

    for n, x in ((12, 9), (13, 2)):
        assert float(output("queens", f"{n} {x}").rstrip(b"%\r\n")) == pytest.approx(
            float(queens.coverage(n, x).percent), abs=0.01
        )
    degree = 3 if explained else 6
    assert finding(output("knot", str(degree)), degree).flaw == ""


@pytest.fixture
def few_cases(monkeypatch):
    monkeypatch.setattr("clew.golf.queens.BOARDS", FEW_BOARDS)


@pytest.mark.usefixtures("few_cases")
@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_entries_in_many_styles(sample, monkeypatch):
    code = sample.code.encode()
    monkeypatch.setattr("clew.golf.case.SECONDS", 0.5 if sample.status == "timeout" else 5)
    entry = Entry("queens", code, 1, sample.form)
    found = judge_entry(entry, Script("", code).run, lambda case: None)
    assert sample.said in summary(found)
    assert found.cases[0].status == sample.status
    assert len(found.cases) == {"timeout": 1, "crashed": 3}.get(sample.status, 4)


@pytest.mark.usefixtures("few_cases")
def test_what_a_browser_cannot_run_passes_here_and_a_flood_does_not(clew):
    assert verdict(clew, "queens", "\n".join([*BEYOND_A_BROWSER.values(), PROGRAM]))["passed"]
    assert "printed more than" in verdict(clew, "queens", FLOOD, status=1)["cases"][0]["reason"]


TABLE = {f"{n} {x}": float(queens.coverage(n, x).percent) for n, x in FEW_BOARDS}
JS = f"({TABLE})[n+' '+x]"
RUBY = str(TABLE).replace(":", "=>") + '["#{n} #{x}"]'
OTHERS = [
    ("a.js", f"(n,x)=>{JS}", ""),
    ("a.js", f"n=>x=>{JS}", ""),
    ("a.js", f"function(n,x){{console.log({JS})}}", ""),
    ("a.JS", f"const h=(n,x)=>g(x,n);function g(x,n){{return {JS}}}", ""),
    (
        "a.js",
        f"process.stdin.on('data',d=>{{[n,x]=`${{d}}`.split(/\\s/);console.log({JS})}});f=_=>0",
        "",
    ),
    ("a.js", f"import 'fs';let[,,n,x]=process.argv;console.log({JS})", "comes as command-line"),
    ("a.js", "(n,x)=>m", "On input 8 4: ReferenceError: m is not defined. The judge called"),
    ("a.js", f"([n,x])=>{JS}", "Add --input list"),
    ("a.js", "(n,x)=>)", "SyntaxError"),
    ("a.rb", f"->n,x{{{RUBY}}}", ""),
    ("a.rb", f"g=->n,x{{{RUBY}}};f=->n{{->x{{g[n,x].to_r}}}}", ""),
    ("a.rb", f"def f(n,x)=$><<g(x,n)\ndef g(x,n)={RUBY}", ""),
    ("a.rb", f"n,x=gets.split;p({RUBY});f=->a,b{{0}}", ""),
    ("a.rb", f"n,x=$*;p({RUBY})", "Add --input arguments"),
    ("a.rb", f"f=->n,x{{{RUBY}}}\ng=->a,b{{a}}", "The judge called g."),
    ("a.rb", f"#!ruby -pa\nn,x=$F;$_={RUBY}", ""),
    ("a.rb", f"#!ruby -rprime\n->n,x{{Prime.first&&$*<<n&&{RUBY}}}", ""),
    ("a.rb", f"->((n,x)){{{RUBY}}}", "Add --input list"),
    ("a.rb", "->n,x{1/0}", "On input 8 4: ZeroDivisionError: divided by 0."),
]


@pytest.mark.parametrize(("name", "code", "failure"), OTHERS, ids=range(len(OTHERS)))
def test_javascript_and_ruby(clew, tmp_path, monkeypatch, name, code, failure):
    monkeypatch.setattr("clew.golf.queens.BOARDS", FEW_BOARDS[:2])
    (tmp_path / name).write_text(code)
    said = clew("golf", "queens", name, status=int(bool(failure))).out
    assert (failure or f"Passed all 2 cases, in {len(code)} bytes.") in said


@pytest.mark.usefixtures("few_cases")
def test_a_header_and_a_footer_are_not_counted(clew, tmp_path):
    cases = "".join(f"'{board}') echo {answer};;" for board, answer in TABLE.items())
    for name, code in {
        "head": "f() {",
        "body": f'case "$*" in {cases} esac',
        "foot": '}; f "$@"',
    }.items():
        (tmp_path / name).write_text(code)
    parts = "--run", "sh", "--header", "head", "--footer", "foot", "--input", "arguments"
    size = (tmp_path / "body").stat().st_size
    assert clew("golf", "queens", "body", *parts).out == f"Passed all 4 cases, in {size} bytes.\n"


def test_a_missing_interpreter_and_utf_16_are_named(clew, tmp_path, monkeypatch):
    assert "as UTF-8" in clew("golf", "queens", "-", stdin=PROGRAM.encode("utf-16"), status=2).err
    (tmp_path / "a.rb").touch()
    monkeypatch.setenv("PATH", "")
    assert "needs the program “ruby”" in clew("golf", "queens", "a.rb", status=2).err


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "lambda n: open({!r}, 'rb').read()"),
        ("a.py", "def f(n): open(1, 'wb').write(open({!r}, 'rb').read())"),
        ("a.py", "import sys; int(sys.argv[1]); open(1, 'wb').write(open({!r}, 'rb').read())"),
        ("a.js", "n=>require('fs').readFileSync({!r})"),
        ("a.rb", "->n{{IO.binread {!r}}}"),
    ],
)
def test_a_function_may_give_a_png(clew, tmp_path, monkeypatch, name, code):
    monkeypatch.setattr("clew.golf.knot.DEGREES", (2,))
    (tmp_path / "2.png").write_bytes(knot.render(2, format="png"))
    (tmp_path / name).write_text(code.format(str(tmp_path / "2.png")))
    assert clew("golf", "knot", name).out.startswith("Passed")


@pytest.mark.usefixtures("few_cases")
def test_indexing_from_0_and_bytes_as_they_are(clew):
    code = f"\ufeff{FUNCTION}lambda n, x: f(n + 1, x + 1)  # é\n".replace("\n", "\r\n").encode()
    assert verdict(clew, "queens", code, "--index", 0)["bytes"] == len(code)


def test_a_table_of_the_examples_fails_in_any_language(clew, tmp_path):
    (tmp_path / "table.sh").write_text('read n x; [ "$n $x" = "8 4" ] && echo 43.28 || echo 100')
    said = clew("golf", "queens", "table.sh", "--run", "sh", status=1).out
    assert "8 1: expected 12.32, got 100." in said
    assert "8 4:" not in said
    assert (
        "no program called" in clew("golf", "queens", "table.sh", "--run", "no-such", status=2).err
    )


def test_the_size_limit(clew):
    assert verdict(clew, "knot", "#" * 131_072, status=1)["bytes"] == 131_072
    assert "128 KB" in clew("golf", "knot", "-", stdin="#" * 131_073, status=2).err


def test_a_judge_that_is_told_to_stop_ends_the_entry(tmp_path):
    (tmp_path / "entry.py").write_text("while 1:0")
    with psutil.Popen(
        [sys.executable, "-m", "clew", "golf", "queens", tmp_path / "entry.py"]
    ) as judge:
        until(judge.children)
        [entry] = judge.children()
        until(lambda: entry.cpu_times().user > 0.1)
        judge.terminate()
    assert not entry.is_running()
