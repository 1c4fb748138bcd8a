"""The library's arguments, read by their annotations: as they were meant, or not at all.

This settles only their kind. A range or a grammar is for the parameter's own declaration.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import fields
from functools import cache, partial, wraps
from inspect import signature
from numbers import Integral, Number
from os import PathLike, fspath
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

from clew.errors import InputError, quoted

P = ParamSpec("P")
T = TypeVar("T")

TRUTHS = {
    "true": True,
    "yes": True,
    "1": True,
    "false": False,
    "no": False,
    "0": False,
    "none": False,
}
IN_WORDS: dict[object, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    NoneType: "None",
    Callable: "a function",
    PathLike: "a path",
}


def checked(function: Callable[P, T]) -> Callable[P, T]:
    signature_once = cache(partial(signature, function))

    @wraps(function)
    def with_arguments_read(*given: P.args, **named: P.kwargs) -> T:
        bound = signature_once().bind(*given, **named)
        for name, value in bound.arguments.items():
            bound.arguments[name] = read(name, value, function.__annotations__.get(name, object))
        return function(*bound.args, **bound.kwargs)

    return with_arguments_read


def read_fields(thing: Any) -> None:
    """The same for a dataclass, from its `__post_init__`."""
    for it in fields(thing):
        vars(thing)[it.name] = read(it.name, getattr(thing, it.name), it.type)


def read(name: str, value: object, hint: Any) -> Any:
    try:
        return as_kind(value, hint)
    except TypeError:
        shown = "that" if isinstance(value, int) and abs(value) > 10**20 else quoted(repr(value))
        raise InputError(f"{name} must be {described(hint)}: {shown} is not.", name) from None


def as_kind(value: Any, hint: Any) -> Any:
    """Raises a TypeError if the value cannot have been meant as one of this kind."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return as_any_of(value, parts)
    if kind in (Sequence, Collection):
        return tuple(as_kind(it, parts[0]) for it in (value if is_several(value) else [value]))
    if kind is tuple and is_several(value) and len(items := tuple(value)) == len(parts):
        return tuple(map(as_kind, items, parts))
    if kind is Literal and isinstance(value, str) and value.strip().lower() in parts:
        return value.strip().lower()
    if kind is bool and not is_several(value) and str(value).lower() in TRUTHS:
        return TRUTHS[str(value).lower()]
    is_number = isinstance(value, Number) and not isinstance(value, bool)
    if kind is int and is_number and isinstance(value, Integral):
        return int(value)
    if kind is float and is_number:
        return value
    if kind is str and (is_number or isinstance(value, PathLike)):
        return str(value) if is_number else fspath(value)
    if kind not in (tuple, Literal, int) and isinstance(value, kind):
        return value
    raise TypeError


def as_any_of(value: object, hints: Sequence[Any]) -> Any:
    if type(value) in hints:
        return value
    for hint in hints:
        try:
            return as_kind(value, hint)
        except TypeError:
            continue
    raise TypeError


def is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def described(hint: Any) -> str:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(described, parts)))
    if kind in (Sequence, Collection):
        return f"a list, each of which is {described(parts[0])}"
    if kind is tuple:
        return f"{len(parts)} things, each {described(parts[0])}"
    if kind is Literal:
        return " or ".join(map(repr, parts))
    return IN_WORDS.get(kind, f"of the type {kind.__name__}")
