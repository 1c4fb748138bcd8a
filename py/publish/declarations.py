"""Generate TypeScript declarations from the annotations of the bridge's Python functions.

With them, tsc checks every call that a page makes to Python. `python -m publish.declarations FILE`
writes them, in a global namespace called `Py`.
"""

import json
import pkgutil
import sys
import typing
from collections.abc import Callable, Generator
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Never, TypeVar, Union, get_args, get_origin, get_type_hints

from clew import bridge
from clew.bridge import calls
from clew.bridge.calls.playable import PlayableMaze
from clew.bridge.messages import protocol
from clew.bridge.messages.published import PublishedContest
from clew.maze.play.record.entries import Entry
from clew.sandbox import RunReport

PRIMITIVES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    None: "null",
    NoneType: "null",
    Never: "never",
}


class Translator:
    """Translates Python types to TypeScript, collecting an interface for each TypedDict it meets."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.interfaces: list[str] = []

    def type(self, hint: Any) -> str:
        """Return the TypeScript for a type. Raise a TypeError if it cannot be sent as JSON."""
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in PRIMITIVES:
            return PRIMITIVES[hint]
        if isinstance(hint, TypeVar):
            return hint.__name__
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        inner = [self.type(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(inner)
        if origin is list:
            return f"Array<{inner[0]}>"
        if origin is tuple:
            return f"[{', '.join(inner)}]"
        if origin is dict:
            return f"Record<{', '.join(inner)}>"
        if typing.is_typeddict(origin or hint):
            return generic(self.interface(origin or hint), inner)
        raise TypeError(f"{hint} cannot cross the bridge. Use a TypedDict, or a plain type.")

    def interface(self, kind: Any) -> str:
        """Declare a TypedDict's interface unless that has been done, and return its name."""
        name: str = kind.__name__
        if name not in self.classes:
            self.classes[name] = kind
            variables = [it.__name__ for it in getattr(kind, "__parameters__", ())]
            members = self.members(get_type_hints(kind), kind.__optional_keys__)
            self.interfaces.append(f"interface {generic(name, variables)} {members}")
        elif self.classes[name] is not kind:
            raise TypeError(f"Two of the bridge's types are called {name}.")
        return name

    def members(self, hints: dict[str, Any], optional: set[str]) -> str:
        """Return an object type with these keys and types."""
        names = {key: f"{key!r}?" if key in optional else repr(key) for key in hints}
        members = " ".join(f"{names[key]}: {self.type(hint)};" for key, hint in hints.items())
        return f"{{ {members} }}"

    def call(self, function: Callable[..., Any]) -> str:
        """Return an object type for a call's arguments, its result and its partial results."""
        hints = get_type_hints(function)
        reply, part = hints.pop("return"), Never
        if get_origin(reply) is Generator:
            # A slow call is a generator that yields a union of events. Exactly one member of that
            # union is PartialResult[X], and X is the type of the call's partial results.
            events, _, reply = get_args(reply)
            [(part,)] = (
                get_args(it) for it in get_args(events) if get_origin(it) is protocol.PartialResult
            )
        parameters = signature(function).parameters.values()
        optional = {it.name for it in parameters if it.default is not Parameter.empty}
        arguments = self.members(hints, optional)
        return f"{{ args: {arguments}; reply: {self.type(reply)}; part: {self.type(part)} }}"


def generic(name: str, arguments: list[str]) -> str:
    return f"{name}<{', '.join(arguments)}>" if arguments else name


def offered_calls() -> dict[str, Callable[..., Any]]:
    """Import every module of `clew.bridge.calls`, and return all their calls by name."""
    for module in pkgutil.iter_modules(calls.__path__):
        import_module(f"{calls.__name__}.{module.name}")
    return dict(sorted(bridge.OFFERED.items()))


def declarations() -> str:
    """Return the text of the declarations file."""
    translator = Translator()
    offered = [f'  "{name}": {translator.call(it)};' for name, it in offered_calls().items()]
    unions = [
        f"type Event<Part> = {translator.type(protocol.Event)};",
        f"type Outcome<T> = {translator.type(protocol.Outcome)};",
        f"type RecordEntry = {translator.type(Entry)};",
    ]
    # Pages use these types too, although no call's signature mentions them.
    for kind in (RunReport, protocol.Raster, PublishedContest, PlayableMaze):
        translator.interface(kind)
    lines = [
        *translator.interfaces,
        *unions,
        "interface Calls {",
        *offered,
        "}",
        "type Name = keyof Calls;",
        'type Args<N extends Name> = Calls[N]["args"];',
        'type Reply<N extends Name> = Calls[N]["reply"];',
        'type Part<N extends Name> = Calls[N]["part"];',
    ]
    return "declare namespace Py {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(declarations(), encoding="utf-8")
