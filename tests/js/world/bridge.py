"""Answers the models' calls under Node: a line of JSON in, and a line out. See python.js."""

import json
import sys

from clew import bridge

calls = {}
for line in sys.stdin:
    message = json.loads(line)
    if "name" in message:
        calls[message["id"]] = bridge.call(message["name"], json.dumps(message["args"]))
    reply = None if "name" in message else json.dumps(message["reply"])
    print(calls[message["id"]].send(reply), flush=True)
