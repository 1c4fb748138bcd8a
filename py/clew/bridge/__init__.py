"""The calls that pages may make: JSON in, JSON out.

A call is named `module.function`, after a function here that is marked `@offered`. If that is a
generator, all that it yields goes to the page as an event, and the page's reply is sent back in.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any, TypeVar

from clew.errors import InputError

Json = dict[str, Any]
Function = TypeVar("Function", bound=Callable[..., Any])

OFFERED: dict[str, Callable[..., Any]] = {}


def offered(function: Function) -> Function:
    OFFERED[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def find(name: str) -> Callable[..., Any]:
    # Each page loads only the puzzle that it shows.
    import_module(f"clew.bridge.{name.partition('.')[0]}")
    return OFFERED[name]


def call(name: str, arguments: str) -> Generator[str, str, None]:
    """Any number of `{"event"}`, and then one `{"value"}` or `{"refusal", "field"}`."""
    try:
        value = find(name)(**json.loads(arguments))
        if isinstance(value, Generator):
            value = yield from relay(value)
        last = {"value": value}
    except InputError as error:
        last = {"refusal": str(error), "field": error.field}
    yield json.dumps(last)


def relay(work: Generator[Any, Any, Any]) -> Generator[str, str, Any]:
    reply = None
    while True:
        try:
            event = work.send(reply)
        except StopIteration as end:
            return end.value
        reply = json.loads((yield json.dumps({"event": event})))


def download(name: str, content: bytes) -> Json:
    """A file for the page to save."""
    return {"name": name, "base64": b64encode(content).decode()}
