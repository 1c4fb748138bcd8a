"""Every bridge call gives the same answer in the trimmed runtime as on the host."""

import json

import pytest

from benchmarks.browser import chromium
from clew import bridge
from clew.host.website import built_site
from publish.declarations import offered_calls
from tests.browser.calls import CALLS

# Speaks comlink's protocol to a worker of its own, as the page's client does.
CONNECT = """path => {
  const worker = new Worker(path, { type: "module" });
  const send = (name, ...values) => new Promise((answer) => {
    worker.onmessage = ({ data }) => answer(data.value);
    const argumentList = values.map((value) => ({ type: "RAW", value }));
    worker.postMessage({ id: "1", type: "APPLY", path: [name], argumentList });
  });
  window.converse = async (name, args, replies) => {
    const messages = [await send("begin", 1, name, args)];
    while (!["value", "refusal", "bug"].includes(JSON.parse(messages.at(-1)).kind)) {
      const asks = ["run", "rasterise"].includes(JSON.parse(messages.at(-1)).kind);
      messages.push(await send("resume", 1, asks ? replies.shift() : "null"));
    }
    return messages;
  };
}"""


@pytest.fixture(scope="module")
def worker(playwright, pyodide_site):
    """In a browser of its own, which optimises Python's engine: here there is work enough for that."""
    with chromium(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(pyodide_site)
        [script] = built_site().glob("assets/worker-*.js")
        page.evaluate(CONNECT, f"assets/{script.name}")
        yield page


def on_host(name, arguments, replies):
    conversation, replies = bridge.call(name, arguments), iter(replies)
    messages = [next(conversation)]
    while json.loads(messages[-1])["kind"] not in ("value", "refusal", "bug"):
        asks = json.loads(messages[-1])["kind"] in ("run", "rasterise")
        messages.append(conversation.send(next(replies) if asks else "null"))
    return messages


# One test, so that one worker is started however the tests are shared out.
def test_the_browser_and_the_host_agree(worker, subtests):
    for at, (outcome, name, arguments, replies) in enumerate(CALLS):
        with subtests.test(f"{at} {name}"):
            request = [name, json.dumps(arguments), [json.dumps(reply) for reply in replies]]
            messages = on_host(*request)
            assert json.loads(messages[-1])["kind"] == outcome
            assert worker.evaluate("request => converse(...request)", request) == messages


def test_no_call_is_left_out():
    assert set(offered_calls()) == {call.name for call in CALLS if call.outcome == "value"}
