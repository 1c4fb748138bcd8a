"""The calls that pages may make: JSON in, JSON out.

A call is named `module.function`, after a function in `calls` that is marked `@offered`. Its annotations
are its contract, from which `publish.declarations` makes the types that the pages are checked by.
"""

import json
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any, TypeVar

from clew.bridge.messages.protocol import Bug, Event, Outcome, Refusal, Value
from clew.errors import InputError
from clew.jobs import adapt

Function = TypeVar("Function", bound=Callable[..., Any])

OFFERED: dict[str, Callable[..., Any]] = {}


def offered(function: Function) -> Function:
    OFFERED[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def find(name: str) -> Callable[..., Any]:
    # Each page loads only the puzzle that it shows.
    import_module(f"clew.bridge.calls.{name.partition('.')[0]}")
    return OFFERED[name]


def call(name: str, arguments: str) -> Generator[str, str, None]:
    """Yields each event, and is sent the page's reply. The last thing yielded is the outcome."""
    outcome: Outcome[object]
    try:
        value = find(name)(**json.loads(arguments))
        if isinstance(value, Generator):
            value = yield from adapt(value, tell_page)
        outcome = Value(kind="value", value=value)
    except InputError as error:
        outcome = Refusal(kind="refusal", message=str(error), field=error.field)
    except Exception:
        from traceback import format_exc  # Slow to import, and seldom needed.

        outcome = Bug(kind="bug", traceback=format_exc())
    yield json.dumps(outcome)


def tell_page(event: Event[object]) -> Generator[str, str, Any]:
    return json.loads((yield json.dumps(event)))
