"""The judge and its launchers, against the interpreters themselves."""

import subprocess
import sys

import pytest

from clew.golf.case import Run, try_case
from clew.golf.challenges import Entry, trials_for
from clew.golf.host.cases import Script
from clew.golf.inputs import launch
from clew.jobs import serve

INTERPRETERS = {"py": sys.executable, "js": "node", "rb": "ruby"}
READ = "require('fs').readFileSync(0,'utf8')"
PROGRAMS = [
    ("rb", "$><<gets+DATA.read\n__END__\ndata", "8 4\ndata"),
    ("rb", "#!ruby -l\nprint gets.chop;print 1", "8 4\n1\n"),
    ("rb", "$><<gets.split.to_json", ""),
    ("js", f"import('os').then(os=>console.log({READ}+os.EOL.length))", "8 4\n1\n"),
    ("js", f"f=(n,x)=>0;if(require.main===module)console.log({READ})", "8 4\n\n"),
    ("js", f"var v=1;console.log({READ}+globalThis.v);return", "8 4\nundefined\n"),
    ("py", "import sys;print(input(),'clew' in sys.modules)", "8 4 False\n"),
]
FUNCTIONS = [
    ("rb", "#!ruby -l\nf=->n,x{print n,DATA.read,x}\nCALL\n__END__\ndata", "f[8,4]", "8data4\n"),
    ("rb", "f=->*a{$><<a.to_json}\nCALL", "f[8,4]", ""),
    (
        "js",
        "f=async(n,x)=>console.log(n+(await import('os')).EOL+x,require.main===module);CALL",
        "f(8,4)",
        "8\n4 true\n",
    ),
    ("py", "f=lambda n,x:print(__name__,n,x)\nCALL", "f(8,4)", "__main__ 8 4\n"),
]


def by_hand(folder, language, code):
    (path := folder / f"a.{language}").write_text(code)
    done = subprocess.run([INTERPRETERS[language], path], input=b"8 4\n", capture_output=True)
    return done.stdout.decode(), bool(done.returncode)


def by_judge(language, code):
    return Script(f"a.{language}", code.encode()).run(Run(launch([8, 4], "space", b""), 30))


@pytest.mark.parametrize(("language", "code", "printed"), PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_program_runs_as_its_interpreter_runs_it(tmp_path, language, code, printed):
    output = by_judge(language, code)
    found = output.data.decode(), bool(output.bad_exit)
    assert found == by_hand(tmp_path, language, code) == (printed, not printed)


@pytest.mark.parametrize(
    ("language", "code", "call", "printed"), FUNCTIONS, ids=range(len(FUNCTIONS))
)
def test_a_launcher_calls_a_function_as_a_program_would(tmp_path, language, code, call, printed):
    output = by_judge(language, code.replace("CALL", ""))
    found = output.answers[-1].decode(), bool(output.bad_exit)
    assert output.function == "f"
    assert (
        found == by_hand(tmp_path, language, code.replace("CALL", call)) == (printed, not printed)
    )


@pytest.mark.parametrize(
    "code",
    [
        "function(n,x){return n-x}",
        "'use strict'\nconst g=function(a){return a} // function(\nfunction(n,x){return g(n)-x};",
        "function g(a){return a}\nasync function (n,x){return g(n)-x*k}\nk=1",
    ],
    ids=["alone", "after a header", "before a footer"],
)
def test_a_javascript_function_needs_no_name(code):
    assert by_judge("js", code).answers[-1] == b"4"


@pytest.mark.parametrize(
    ("form", "to_program", "to_function"),
    [
        ("lines", "7↵3", "7 3"),
        ("comma", "7,3", "7 3"),
        ("arguments", "7 3", "7 3"),
        ("swapped", "3 7", "3 7"),
        ("list", "[7, 3]", "[7, 3]"),
    ],
)
def test_a_case_shows_what_the_entry_received(form, to_program, to_function):
    for code, shown in [
        (b"import sys;print(*sys.argv[1:],end=open(0).read())", to_program),
        (b"lambda*a:print(*a)", to_function),
    ]:
        entry = Entry("queens", code, 0, form)
        case = serve(try_case(entry, trials_for(entry)[0]), Script("", code).run)
        assert case.received == case.actual.replace("\n", "↵") == shown
        assert case.input == "7 3"
