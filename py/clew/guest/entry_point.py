"""Finds the function that a Python golf entry means as its answer, and calls it.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can.

An entry may define helpers too, end in a bare lambda, or be curried, as in `f(n)(x)`.

For example, after `g=lambda a:a+1` and `f=lambda n,x:g(n)*x`, the main function is `f`, since `g`
is called by another function and `f` is not.
"""

import builtins
from types import CodeType, FunctionType
from typing import Any

__builtins__ = dict(vars(builtins))  # type: ignore[assignment]
"""A copy for the functions here, since an entry may rebind the real ones."""

LAST_VALUE = "<value>"
"""The name under which an entry's last expression is kept."""
TAKES_ANY_NUMBER = 0x04
"""The flag of a code object that has *args. It is `inspect.CO_VARARGS`, but that is slow to import.
"""


def entry_point(namespace: dict[str, Any], count: int) -> str | None:
    """Return the name of the entry's main function, which takes `count` values, or None.

    We prefer one that no other function calls, then one that is not curried, and then the last.
    """
    own = own_functions(namespace)
    # The names that each function uses, other than to call itself.
    called = set[str]().union(*(names_used(it.__code__) - {name} for name, it in own.items()))
    fitting = [name for name, it in own.items() if takes(it, count) or may_be_curried(it)]

    def rank(name: str) -> tuple[bool, bool, bool]:
        # If every function is called by another, the usual name in golf, `f`, breaks the tie.
        return name not in called, takes(own[name], count), name in called and name == "f"

    # `max` returns the first of equals, so reversing makes the last definition win a tie.
    return max(reversed(fitting), key=rank, default=None)


def own_functions(namespace: dict[str, Any]) -> dict[str, FunctionType]:
    """Return the functions among an entry's globals that it defined, and not those it imported."""
    values = {name: unwrapped(it) for name, it in namespace.items() if callable(it)}
    functions = {name: it for name, it in values.items() if isinstance(it, FunctionType)}
    return {name: it for name, it in functions.items() if it.__globals__ is namespace}


def result_of(function: Any, values: list[Any]) -> Any:
    """Call a function with the values all at once or, if it is curried, one at a time."""
    if takes(unwrapped(function), len(values)) and not callable(value := function(*values)):
        return value
    for each in values:
        function = function(each)
    return function


def unwrapped(function: Any) -> Any:
    """Return the function inside a decorator such as `functools.cache`."""
    return getattr(function, "__wrapped__", function)


def takes(function: FunctionType, count: int) -> bool:
    """Return whether a function can be called with this many positional arguments."""
    code = function.__code__
    least = code.co_argcount - len(function.__defaults__ or ())
    return least <= count and bool(code.co_flags & TAKES_ANY_NUMBER or count <= code.co_argcount)


def may_be_curried(function: FunctionType) -> bool:
    """Return whether a function takes one argument and contains another function."""
    # A comprehension is nested code too, with a name such as "<listcomp>".
    within = (it.co_name for it in nested_code(function.__code__))
    return takes(function, 1) and any(it == "<lambda>" or it.isidentifier() for it in within)


def nested_code(code: CodeType) -> list[CodeType]:
    """Return the code of the functions and comprehensions that are nested in this code."""
    return [it for it in code.co_consts if isinstance(it, CodeType)]


def names_used(code: CodeType) -> set[str]:
    """Return the global and attribute names that this code uses, at any depth."""
    return set(code.co_names).union(*map(names_used, nested_code(code)))
