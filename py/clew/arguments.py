"""Check and convert the arguments of the library's public functions, using their annotations.

An argument whose meaning is clear is converted: "yes" for a bool, a list for a tuple, or a single
value where a list is expected. Any other raises an InputError that names the argument. Only types
are checked here. Ranges and formats are checked in `clew.parameters`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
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

TRUE_WORDS, FALSE_WORDS = ("true", "yes", "1"), ("false", "no", "0", "none")
TYPE_NAMES: dict[object, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    NoneType: "None",
    Callable: "a function",
    PathLike: "a path",
}
"""How error messages refer to each type."""


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Decorate a function so that each argument is converted to its annotated type."""
    signature_once = cache(partial(signature, function))  # Deferred, to keep imports fast.

    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        bound = signature_once().bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            bound.arguments[name] = read(name, value, function.__annotations__.get(name, object))
        return function(*bound.args, **bound.kwargs)

    return wrapper


def read_fields(instance: Any) -> None:
    """Convert each field of a dataclass to its annotated type. Call this from `__post_init__`."""
    for field in fields(instance):  # `vars` can write to a frozen dataclass.
        vars(instance)[field.name] = read(field.name, getattr(instance, field.name), field.type)


def read(name: str, value: object, hint: Any) -> Any:
    """Return an argument converted to the type `hint`, or raise an InputError that names it."""
    try:
        return convert(value, hint)
    except TypeError:
        # Python refuses to write out a huge integer.
        shown = "that" if isinstance(value, int) and abs(value) > 10**20 else quoted(repr(value))
        raise InputError(f"{name} must be {describe_type(hint)}: {shown} is not.", name) from None


def convert(value: Any, hint: Any) -> Any:
    """Return the value converted to the type `hint`. Raise a TypeError if that is not possible."""
    # For `Sequence[int]`, `kind` is Sequence and `parts` is (int,). For a plain type, `parts` is
    # empty.
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return convert_to_union(value, parts)
    if kind in (Sequence, Collection):
        return tuple(convert(it, parts[0]) for it in (value if is_several(value) else [value]))
    if kind is tuple and is_several(value) and len(items := tuple(value)) == len(parts):
        return tuple(map(convert, items, parts))
    if kind is Literal and isinstance(value, str) and value.strip().lower() in parts:
        return value.strip().lower()
    if kind is bool and not is_several(value) and str(value).lower() in TRUE_WORDS + FALSE_WORDS:
        return str(value).lower() in TRUE_WORDS
    is_number = isinstance(value, Number) and not isinstance(value, bool)
    if kind is int and is_number and isinstance(value, Integral):
        return int(value)
    if kind is float and is_number:
        return value
    if kind is str and (is_number or isinstance(value, PathLike)):
        return str(value) if is_number else fspath(value)
    # Anything else must already have the type. A tuple, a Literal and an int were settled above, so
    # that a tuple of the wrong length, or True for an int, is refused.
    if kind not in (tuple, Literal, int) and isinstance(value, kind):
        return value
    raise TypeError


def convert_to_union(value: object, hints: Sequence[Any]) -> Any:
    """Return the value converted to the first of the types that accepts it."""
    if type(value) in hints:
        return value
    for hint in hints:
        with suppress(TypeError):
            return convert(value, hint)
    raise TypeError


def is_several(value: object) -> bool:
    """Return whether the value is a collection of values. Text counts as a single value."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def describe_type(hint: Any) -> str:
    """Describe a type in words, for an error message."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(describe_type, parts)))
    if kind in (Sequence, Collection):
        return f"a list, each of which is {describe_type(parts[0])}"
    if kind is tuple:
        return f"{len(parts)} things, each {describe_type(parts[0])}"
    if kind is Literal:
        return " or ".join(map(repr, parts))
    return TYPE_NAMES.get(kind, f"of the type {kind.__name__}")
