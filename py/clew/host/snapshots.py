"""Copies a user's callable with all its state, so that every game can start from the same state.

The callable is a maze bot that a library user entered in a contest. If it kept what it learnt in
one game for the next, the results would depend on the order of the games. So it is pickled once,
and unpickled for each game. `copy_pickler.py` decides what is copied and what is shared.
"""

import pickle
import random
from collections.abc import Callable
from hashlib import sha256
from types import CodeType
from typing import Any, cast

from clew.errors import InputError, quoted
from clew.host.copy_pickler import CopyPickler

Function = Callable[..., object]

NOT_HASHED = {"__doc__", "__file__", "__firstlineno__", "__slotnames__"}
"""Attributes that can change while the code's behaviour stays the same."""


class Snapshot:
    """A callable with its state at one moment. It can be sent to another process."""

    def __init__(self, function: Function) -> None:
        self.__qualname__ = getattr(function, "__qualname__", type(function).__qualname__)
        try:
            self._data = CopyPickler(function).data()
        except (pickle.PicklingError, TypeError, RecursionError) as error:
            failure = f"{quoted(self.__qualname__)} cannot be copied for each game: {error}"
            advice = "Create that object during the game instead."
            raise InputError(f"{failure.rstrip('.')}. {advice}") from None

    def __call__(self, *arguments: object) -> Any:
        return self.copy()(*arguments)

    def copy(self) -> Function:
        """Return a new copy of the callable, in the state that was saved."""
        return cast(Function, pickle.loads(self._data))

    def digest(self) -> str:
        """Return a hash of the code and the state, by which a results file notices a changed bot.

        The state of a stored `random.Random` is left out, since it may differ in every run.
        """
        return sha256(HashPickler(self.copy()).data()).hexdigest()


def snapshot_of(function: Function) -> Snapshot:
    return function if isinstance(function, Snapshot) else Snapshot(function)


class HashPickler(CopyPickler):
    """Makes a pickle that is only hashed, leaving out what differs between two runs of a program."""

    shared_classes = ()  # A change in the user's own exception class must change the hash too.

    def persistent_id(self, thing: object) -> object:
        """Return what pickle should write in place of an object, or None to write the object."""
        match thing:
            case CodeType():  # Leave out the file and the line numbers.
                return thing.co_code, thing.co_consts, thing.co_names, thing.co_varnames
            case set() | frozenset():  # Their order differs from one process to the next.
                return sorted(thing, key=repr)
            case random.Random():
                return "a generator, which may have been seeded by the system"
            case dict() if not NOT_HASHED.isdisjoint(thing):
                return [(key, value) for key, value in thing.items() if key not in NOT_HASHED]
        return None
