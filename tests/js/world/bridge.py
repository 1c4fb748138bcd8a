"""Answers the models' calls under Node: a line of JSON in, and a line out. See python.js."""

import json
import sys
from io import StringIO

import clew.guest.harnessed
from clew import bridge, guest


def run(function, arguments):
    """A test's bot, run here in place of a sandbox. It takes over both streams."""
    streams = sys.stdout, sys.stderr
    outcomes = list(map(json.loads, guest.call(function, json.dumps(arguments))))
    sys.stdout, sys.stderr = streams
    return [report(it, "returned" if "returned" in it else "raised") for it in outcomes]


def report(outcome, ending):
    blank = {"detail": "", "seconds": 0, "output": "", "log": ""}
    return blank | outcome | {"ending": ending, "text": outcome[ending]}


clew.guest.harnessed._log = StringIO()
bridge.OFFERED["workbench.run_here"] = run

calls = {}
for line in sys.stdin:
    message = json.loads(line)
    if "name" in message:
        calls[message["id"]] = bridge.call(message["name"], json.dumps(message["args"]))
    reply = None if "name" in message else json.dumps(message["reply"])
    print(calls[message["id"]].send(reply), flush=True)
