"""Three puzzles, solved exactly: `clew.queens`, `clew.maze` and `clew.knot`.

`clew.arena` runs contests between maze bots. Each of the four is loaded when it is first used.
"""

from clew.errors import InputError

__all__ = ["InputError"]
_PACKAGES = ("arena", "knot", "maze", "queens")


def __getattr__(name: str) -> object:
    if name not in _PACKAGES:
        raise AttributeError(f"module 'clew' has no attribute {name!r}")
    from importlib import import_module

    return import_module(f"clew.{name}")


def __dir__() -> list[str]:
    return sorted({*globals(), *_PACKAGES})
