"""The bridge between web pages and Python: the functions that a page can call, with JSON in and
out.

A call's name is `module.function`, for a function in `calls/` that is decorated with `@offered`.
The build turns its annotations into TypeScript types (see `publish.declarations`), against which
the pages are checked. `messages/protocol.py` defines what is sent during a call.

A plain function just returns its value. A slow one is a generator: it may yield "50% done", which
`call` passes to the page as JSON, and it is resumed with the page's reply. `jobs.adapt` does that
relaying until the generator returns.
"""

import json
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any, TypeVar

from clew import InputError, jobs
from clew.bridge.messages import protocol
from clew.bridge.messages.protocol import Captioned, File, Work, file_of, partial_result, progress

__all__ = ["Captioned", "File", "Work", "file_of", "offered", "partial_result", "progress"]
"""What most modules in `calls/` need."""

Function = TypeVar("Function", bound=Callable[..., Any])

OFFERED: dict[str, Callable[..., Any]] = {}
"""The calls whose modules have been imported, by name."""


def offered(function: Function) -> Function:
    """Register a function as a call that pages can make."""
    OFFERED[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def find(name: str) -> Callable[..., Any]:
    """Return the function for a call. Its module is imported now, so a page loads only what it
    uses.
    """
    import_module(f"clew.bridge.calls.{name.partition('.')[0]}")
    return OFFERED[name]


def call(name: str, arguments: str) -> Generator[str, str, None]:
    """Run a call, exchanging JSON text with the page.

    Yield each event, such as progress, and receive the page's reply to it. Finally yield the
    outcome: the call's value, a refusal of its input, or a bug's traceback.
    """
    outcome: protocol.Outcome[object]
    try:
        value = find(name)(**json.loads(arguments))
        if isinstance(value, Generator):
            value = yield from jobs.adapt(value, send_event)
        outcome = protocol.Value(kind="value", value=value)
    except InputError as error:
        outcome = protocol.Refusal(kind="refusal", message=str(error), field=error.field)
    except Exception:
        from traceback import format_exc  # Slow to import, and seldom needed.

        outcome = protocol.Bug(kind="bug", traceback=format_exc())
    yield json.dumps(outcome)


def send_event(event: protocol.Event[object]) -> Generator[str, str, Any]:
    """Yield an event as JSON, and return the page's decoded reply."""
    return json.loads((yield json.dumps(event)))
