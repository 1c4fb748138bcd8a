"""A server for the built site whose pages get their answers from this process's Python.

Starting Pyodide takes seconds, and most tests are about what a page does with its answers. So the
page and its worker run as built, but the worker's Pyodide is replaced by one that passes each call
here. test_parity.py shows that the answers are the same. A visitor's code always runs in Pyodide.
"""

import json
import shutil
from pathlib import Path
from threading import Lock
from time import monotonic

from benchmarks.browser import Plain
from clew import bridge
from clew.host.website import built_site

LOADER = Path(__file__).with_suffix(".js").read_bytes()
CALLS = {}
ONE_AT_A_TIME = Lock()
RUN_AHEAD = 0.1
"""Seconds. A request costs more than most steps of a call do, so one request fetches several."""


def next_messages(call, reply):
    """A call's next message, and those after it for as long as the page would reply with nothing."""
    deadline = monotonic() + RUN_AHEAD
    messages = [call.send(reply)]
    while json.loads(messages[-1])["kind"] in ("progress", "partial") and monotonic() < deadline:
        messages.append(call.send("null"))
    return messages


def copy_with_stand_in(folder):
    """Copy the site for `Answering` to serve. Each of the runtime's files is the stand-in."""

    def copy(source, target):
        name = Path(source).name
        if name.startswith(("pyodide-", "library-", "whole-library-")):
            Path(target).write_bytes(LOADER)
        else:
            shutil.copyfile(source, target)

    return shutil.copytree(built_site(), folder, copy_function=copy, dirs_exist_ok=True)


class Answering(Plain):
    """Serves files as they are, and answers the calls that the stand-in passes on."""

    disable_nagle_algorithm = True

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with ONE_AT_A_TIME:
            if message["id"] not in CALLS:
                CALLS[message["id"]] = bridge.call(message["name"], message["args"])
            messages = next_messages(CALLS[message["id"]], message.get("reply"))
        self.answer(json.dumps(messages).encode())

    def answer(self, content):
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


class HostPython(Answering):
    """Also gives the stand-in to a page's worker, and to nothing else."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        if "/assets/worker-" not in self.headers.get("Referer", ""):
            return super().do_GET()
        return self.answer(LOADER)  # The other parts of the runtime are fetched, but not used.

    def end_headers(self):
        if "/assets/pyodide" in self.path:  # The worker and the sandbox must not share these.
            self.send_header("Cache-Control", "no-store")
        super().end_headers()
