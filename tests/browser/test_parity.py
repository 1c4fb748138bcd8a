"""Every bridge call gives the same answer in the trimmed runtime as on the host."""

import json
import pkgutil
from importlib import import_module

import pytest

from clew import bridge
from clew.host.website import built_site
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
    const said = [await send("begin", 1, name, args)];
    while (String(said.at(-1)).startsWith('{"event"')) {
      said.push(await send("resume", 1, replies.shift() ?? "null"));
    }
    return said;
  };
}"""


@pytest.fixture(scope="module")
def worker(browser, site):
    page = browser.new_page(service_workers="block")
    page.goto(site)
    [script] = built_site().glob("assets/worker-*.js")
    page.evaluate(CONNECT, f"assets/{script.name}")
    yield page
    page.close()


def on_host(name, arguments, replies):
    conversation, replies = bridge.call(name, arguments), iter(replies)
    said = [next(conversation)]
    while said[-1].startswith('{"event"'):
        said.append(conversation.send(next(replies, "null")))
    return said


@pytest.mark.parametrize("call", CALLS, ids=[f"{at}-{call[0]}" for at, call in enumerate(CALLS)])
def test_the_browser_and_the_host_agree(worker, call):
    name, arguments, *replies = call
    request = [name, json.dumps(arguments), [json.dumps(reply) for reply in replies]]
    assert worker.evaluate("request => converse(...request)", request) == on_host(*request)


def test_no_call_is_left_out():
    for module in pkgutil.iter_modules(bridge.__path__):
        import_module(f"clew.bridge.{module.name}")
    assert set(bridge.OFFERED) == {call[0] for call in CALLS}
