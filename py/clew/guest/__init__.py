"""What runs beside a visitor's code, in its sandbox. It is trusted with nothing."""

import json
from importlib import import_module

RETURNED = "\f"
"""Sets a golfed function's answer apart from anything that was printed before it."""


def call(name: str, arguments: str) -> str:
    module, _, function = name.partition(".")
    work = getattr(import_module(f"clew.guest.{module}"), function)
    # The code may rebind anything in `json`, so what we need of it is taken first.
    encode = json.JSONEncoder().encode
    return encode(work(**json.loads(arguments)))
