"""Which of a Python entry's functions is its answer, and how to call it."""

from __future__ import annotations

import builtins
from types import CodeType, FunctionType

__builtins__ = dict(vars(builtins))  # type: ignore[assignment]
"""A copy for the functions here, since an entry may rebind the real ones."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LAST_VALUE = "<value>"
"""The name under which an entry's last expression is kept."""
TAKES_ANY_NUMBER = 0x04


def entry_point(space: dict[str, Any], count: int) -> str | None:
    """The last function that can take so many values, and that no other one calls."""
    bare = {name: unwrapped(it) for name, it in space.items() if callable(it)}
    ours = {k: f for k, f in bare.items() if isinstance(f, FunctionType) and f.__globals__ is space}
    called = {name for caller, it in ours.items() for name in names(it.__code__) if name != caller}
    fitting = [name for name, it in ours.items() if takes(it, count) or may_be_curried(it)]

    def rank(name: str) -> tuple[bool, bool, bool]:
        return name not in called, takes(ours[name], count), name in called and name == "f"

    return max(reversed(fitting), key=rank, default=None)


def result_of(function: Any, values: list[Any]) -> Any:
    """A function may take its values all at once, or one by one."""
    if takes(unwrapped(function), len(values)) and not callable(value := function(*values)):
        return value
    for each in values:
        function = function(each)
    return function


def unwrapped(function: Any) -> Any:
    return getattr(function, "__wrapped__", function)


def takes(function: FunctionType, count: int) -> bool:
    code = function.__code__
    least = code.co_argcount - len(function.__defaults__ or ())
    return least <= count and bool(code.co_flags & TAKES_ANY_NUMBER or count <= code.co_argcount)


def may_be_curried(function: FunctionType) -> bool:
    """Whether it takes one number, and has a function within it. A comprehension is none."""
    within = (it.co_name for it in inner(function.__code__))
    return takes(function, 1) and any(it == "<lambda>" or it.isidentifier() for it in within)


def inner(code: CodeType) -> list[CodeType]:
    return [it for it in code.co_consts if isinstance(it, CodeType)]


def names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*map(names, inner(code)))
