"""The code that runs next to a visitor's bot or golf entry, in the same interpreter.

A visitor's maze bot or code golf program runs in the *sandbox*, a separate, confined Python. There,
`call` is the only way in. The visitor's code can change anything here, so the maze's referee and
the golf judge stay outside and check every answer.
"""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Literal, get_args

Role = Literal["architect", "solver"]
ROLES: tuple[Role, ...] = get_args(Role)
FUNCTIONS: dict[Role, str] = {"solver": "move", "architect": "build"}
"""The name of the function that a bot in each role must define."""


def call(name: str, arguments: str) -> Iterator[str]:
    """Call the generator named "module.function" with JSON arguments, and yield its values as JSON."""
    module, _, function = name.partition(".")
    work = getattr(import_module(f"clew.guest.{module}"), function)
    # The code may rebind anything in `json`, so what we need of it is taken first.
    return map(json.JSONEncoder().encode, work(**json.loads(arguments)))
