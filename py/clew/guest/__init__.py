"""What runs beside a visitor's code, in its sandbox. It is trusted with nothing."""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Literal, get_args

Role = Literal["architect", "solver"]
ROLES: tuple[Role, ...] = get_args(Role)
FUNCTIONS: dict[Role, str] = {"solver": "move", "architect": "build"}
"""What a bot in each role defines."""


def call(name: str, arguments: str) -> Iterator[str]:
    """Each outcome that a function here yields, as JSON."""
    module, _, function = name.partition(".")
    work = getattr(import_module(f"clew.guest.{module}"), function)
    # The code may rebind anything in `json`, so what we need of it is taken first.
    return map(json.JSONEncoder().encode, work(**json.loads(arguments)))
