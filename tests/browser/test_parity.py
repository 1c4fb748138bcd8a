"""Every bridge call gives the same answer in the trimmed runtime as on the host."""

import json
import re
from hashlib import sha256
from random import Random

import pytest

from benchmarks.browser import chromium
from clew import bridge
from clew.host.website import built_site
from publish.declarations import offered_calls
from publish.prepared import QUESTIONS
from publish.python_bundles import PYTHON_BUNDLES
from tests.browser.calls import CALLS

# Speaks comlink's protocol to a worker of its own, as the page's client does. The workers before it
# stay, since the browser shares the compiled engine among those that are alive. Playwright is slow
# to hand over megabytes, so a long message comes as its digest.
CONNECT = """([path, name]) => {
  const worker = new Worker(path, { type: "module", name });
  (window.workers ??= []).push(worker);
  const send = (name, ...values) => new Promise((answer) => {
    worker.onmessage = ({ data }) => data.id && answer(data.value);
    const argumentList = values.map((value) => ({ type: "RAW", value }));
    worker.postMessage({ id: "1", type: "APPLY", path: [name], argumentList });
  });
  const shortened = async (text) => {
    if (text.length < 20_000) return text;
    return [...new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)))];
  };
  window.converse = async (name, args, replies) => {
    const messages = [await send("begin", 1, name, args)];
    while (!["value", "refusal", "bug"].includes(JSON.parse(messages.at(-1)).kind)) {
      const asks = ["run", "rasterise"].includes(JSON.parse(messages.at(-1)).kind);
      messages.push(await send("resume", 1, asks ? replies.shift() : "null"));
    }
    return Promise.all(messages.map(shortened));
  };
  return send("ready", name);
}"""


@pytest.fixture(scope="module")
def worker(playwright, pyodide_site):
    """In a browser of its own, which optimises Python's engine: here there is work enough for that."""
    with chromium(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(pyodide_site)
        yield page


def on_host(name, arguments, replies):
    conversation, replies = bridge.call(name, arguments), iter(replies)
    messages = [next(conversation)]
    while json.loads(messages[-1])["kind"] not in ("value", "refusal", "bug"):
        asks = json.loads(messages[-1])["kind"] in ("run", "rasterise")
        messages.append(conversation.send(next(replies) if asks else "null"))
    return messages


def shortened(message):
    return message if len(message) < 20_000 else list(sha256(message.encode()).digest())


def asset(pattern):
    [path] = built_site().glob(f"assets/{pattern}")
    return f"assets/{path.name}"


def smallest_bundle(call):
    fitting = [
        name
        for name, bundle in PYTHON_BUNDLES.items()
        if call.partition(".")[0] in bundle.calls.split()
    ]
    return min(fitting, key=lambda name: (built_site() / asset(f"clew-{name}-*")).stat().st_size)


def prepared_for(script):
    """Each question that the built page lists, with the answer that it would fetch."""
    [path] = built_site().rglob(f"{script}/index.html")
    listed = json.loads(re.search(r'id="prepared">(.*?)</script>', path.read_text("utf-8"))[1])
    folder = built_site() / listed["folder"]
    for at, question in enumerate(listed["questions"]):
        file, place = divmod(at, listed["perFile"])
        yield *question, json.loads((folder / f"{file}.json").read_bytes())[place]


def some_of_each_call(questions):
    for name in sorted({name for name, *_ in questions}):
        calls = [it for it in questions if it[0] == name]
        yield from Random(1).sample(calls, min(4, len(calls)))


# One test, so that one browser is started however the tests are shared out.
def test_the_browser_and_the_host_agree(worker, subtests):
    for bundle in PYTHON_BUNDLES:
        worker.evaluate(CONNECT, [asset("worker-*.js"), asset(f"clew-{bundle}-*")])
        for at, (outcome, name, arguments, replies) in enumerate(CALLS):
            if smallest_bundle(name) != bundle:
                continue
            with subtests.test(f"{at} {name}"):
                request = [name, json.dumps(arguments), [json.dumps(reply) for reply in replies]]
                messages = on_host(*request)
                assert json.loads(messages[-1])["kind"] == outcome
                answers = worker.evaluate("request => converse(...request)", request)
                assert answers == list(map(shortened, messages))
        for page in set(PYTHON_BUNDLES[bundle].pages.split()) & QUESTIONS.keys():
            for name, arguments, answer in some_of_each_call(list(prepared_for(page))):
                request = [name, json.dumps(arguments), []]
                *_, live = worker.evaluate("request => converse(...request)", request)
                assert live == shortened(json.dumps(answer)), arguments


def test_each_pages_bundle_has_the_calls_that_its_scripts_name():
    pages = {path: path.read_text("utf-8") for path in built_site().rglob("index.html")}
    bundles = {
        path: re.search(r'data-bundle="assets/clew-(\w+)', html) for path, html in pages.items()
    }
    assert {bundle[1] for bundle in bundles.values() if bundle} == PYTHON_BUNDLES.keys()
    for path in filter(bundles.get, pages):
        scripts = re.findall(r'(?:src|href)="([^"]+\.js)"', pages[path])
        code = "".join((path.parent / script).read_text("utf-8") for script in scripts)
        named = {name.partition(".")[0] for name in offered_calls() if f'"{name}"' in code}
        assert named <= set(PYTHON_BUNDLES[bundles[path][1]].calls.split())


def test_no_call_is_left_out():
    assert set(offered_calls()) == {call.name for call in CALLS if call.outcome == "value"}
