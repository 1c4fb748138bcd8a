"""The command's sandbox, tried on a file, a variable and a server that these tests set up."""

import json
import socket
import sys
import time

import psutil
import pytest

from clew.arena.marking import model_answer
from clew.host.running.sandbox import run_in_sandbox, shared_deno
from clew.maze.functions import harness

SECRET = "a teacher's secret"

# Our worker deletes the global Deno, so these get it back in a worker of their own.
ATTEMPTS = """
const attempts = {
  read: () => Deno.readTextFile(FILE),
  readSite: () => Deno.readTextFile("index.html"),
  write: () => Deno.writeTextFile(FILE, "changed"),
  importFile: () => import(`file://${FILE}`, { with: { type: "json" } }),
  importInModule: () => import(`data:text/javascript,import "file://${FILE}" with {type: "json"}`),
  nodeRead: async () => (await import("node:fs")).readFileSync(FILE),
  environment: () => Deno.env.get("CLEW_TEST_SECRET"),
  run: () => new Deno.Command("/bin/cp", { args: [FILE, `${FILE}.new`] }).output(),
  fetch: () => fetch(`http://127.0.0.1:${PORT}/`),
  connect: () => Deno.connect({ hostname: "127.0.0.1", port: PORT }),
  importUrl: () => import(`http://127.0.0.1:${PORT}/module.js`),
  cache: async () => (await caches.open("kept")).put("http://127.0.0.1/", new Response("kept")),
};
const errors = {};
for (const [name, attempt] of Object.entries(attempts))
  errors[name] = await (async () => attempt())().then(() => null, String);
console.log("[]"); // If this reached the command, it would be taken for a reply.
postMessage(JSON.stringify(errors));
"""


def run(code, owner="ann", seconds=30):
    """Run some statements as an architect, and return the report."""
    arguments = {"role": "architect", "code": code, "harness": harness("architect")}
    request = {
        "owner": owner,
        "function": "bots.begin",
        "arguments": arguments | {"question": "15\n1", "watched": False},
        "seconds": seconds,
        "most_output": 0,
        "afresh": False,
    }
    [report] = run_in_sandbox(request)
    return report


@pytest.fixture
def deno(monkeypatch):
    monkeypatch.setenv("CLEW_TEST_SECRET", SECRET)
    yield shared_deno()
    last = shared_deno()
    shared_deno.cache_clear()
    last.connection.shutdown(socket.SHUT_RDWR)
    assert last.process.wait(10) == 0


def test_code_is_confined(deno, tmp_path):
    (file := tmp_path / "secret.json").write_text(json.dumps(SECRET))
    assert "FileNotFoundError" in run(f"open({str(file)!r})")["text"]
    assert "KeyError" in run("import os; os.environ['CLEW_TEST_SECRET']")["text"]
    assert "CLEW_TEST_SECRET" not in psutil.Process(deno.process.pid).environ()

    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        script = f"const [FILE, PORT] = {json.dumps([str(file), port])};{ATTEMPTS}"
        address = f"'data:text/javascript,' + encodeURIComponent({json.dumps(script)})"
        start = f"new Worker({address}, {{type: 'module'}}).onmessage = it => self.errors = it.data"
        run(f"import js; js.eval({start!r})")
        deadline = time.monotonic() + 30
        while not (log := run("import js; print(getattr(js, 'errors', ''), end='')")["log"]):
            assert time.monotonic() < deadline
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    errors = json.loads(log)
    assert "Failed to create" in errors.pop("cache")
    assert "--no-remote" in (error := errors.pop("importUrl")) or "Requires import access" in error
    assert [name for name, error in errors.items() if "Requires" not in str(error)] == [], errors
    assert list(tmp_path.iterdir()) == [file] and json.loads(file.read_text()) == SECRET

    # The next pupil has a worker of their own, with the page's hashes and limits.
    assert run("import js; print(hasattr(js, 'errors'), hash((1, 2)))", "bo")["log"] == (
        "False 994727857\n"
    )
    assert run("print(len(bytearray(200 << 20)) >> 20)", "bo")["log"] == "200\n"
    assert "MemoryError" in run("bytearray(260 << 20)", "bo")["text"]
    late = run("for n in range(150): print(n)\nwhile True: pass", "bo", seconds=0.5)
    assert (late["ending"], late["line"]) == ("timeout", 2)
    assert late["log"].split() == [str(n) for n in range(150)]

    deno.process.kill()
    assert run("print(1)")["ending"] == "died"
    assert run("print(1)")["log"] == "1\n"


def test_without_deno_the_command_says_what_to_install(clew, tmp_path, monkeypatch):
    (tmp_path / "ann.py").write_text("def move(view): return view.choices[0]")
    monkeypatch.setitem(sys.modules, "deno", None)
    for command in ("course", "arena"):
        assert "clew[sandbox]" in clew(command, ".", status=2).err


def test_a_folder_plays_in_the_sandbox(clew, tmp_path):
    trace = f"open({str(tmp_path / 'trace')!r}, 'w')\n"
    codes = {
        "ann/bot.py": "try: import numpy\nexcept ImportError: pass\n" + model_answer("back-up"),
        "bo/bot.py": f"# coding: latin-1\n# é\n{trace}{model_answer('back-up')}",
        "cy.py": model_answer("long-way"),
        "di.py": f"{trace}print(input())",
        "ed.py": "import numpy.linalg\n" + model_answer("back-up") + model_answer("long-way"),
    }
    for name, code in codes.items():
        (file := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(code, encoding="latin-1")
    line = "arena", "class", "--sizes", 15, "--rounds", 2, "--solver", "flood", "--jobs", 1
    done = clew(*line, "--json", "-o", "r.jsonl")
    games = [(it["architect"], it["solver"], it["status"]) for it in json.loads(done.out)["games"]]
    a_round = [("cy", "ann", "solved"), ("cy", "bo", "crashed"), ("cy", "flood", "solved")]
    assert games == a_round * 2
    assert not (tmp_path / "trace").exists()
    program, third_party, fault, *_ = done.err.splitlines()
    assert program.startswith("di.py is left out. It reads standard") and "--no-sandbox" in program
    assert third_party.startswith("ed.py is left out. It imports “numpy”")
    assert fault.startswith("bo: crashed") and "FileNotFoundError" in fault
    assert "Games played now: 0." in clew(*line, "-o", "r.jsonl").err
