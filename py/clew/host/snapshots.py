"""Copy a user's callable with all its state, so that every game can start from the same state.

The callable is a maze bot that a library user entered in a contest. If it kept what it learnt in
one game for the next, the results would depend on the order of the games. So it is pickled once,
and unpickled for each game.

Code that the user wrote is copied, with its globals, classes and modules. Python's own modules and
installed packages are shared.

`Copier` adjusts cloudpickle to do that. Pickle normally stores a function or class by name, so
loading gives back the original. Stored *by value*, it is rebuilt from its code. `Describer` makes a
pickle that is only hashed, by which a results file notices that a bot has changed.
"""

import marshal
import pickle
import random
import site
import sys
import threading
from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import sha256
from io import BytesIO
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from clew.errors import InputError, quoted

Function = Callable[..., object]

SHARED_PACKAGES = {"clew", "cloudpickle", *sys.stdlib_module_names} - {"__main__"}
"""These are never copied, even if they lie outside site-packages, as after `pip install --target`."""
INSTALLED = (*site.getsitepackages(), site.getusersitepackages())
IMPORT_MACHINERY = {"__builtins__", "__cached__", "__loader__", "__spec__"}
NOT_HASHED = {"__doc__", "__file__", "__firstlineno__", "__slotnames__"}
"""Attributes that can change while the code's behaviour stays the same."""
LOCKS = {type(make()): make for make in (threading.Lock, threading.RLock)}
CachedFunction = type(cache(len))
REGISTRY_LOCK = threading.Lock()
"""Guards cloudpickle's list of the modules to copy, which all threads share."""


class Snapshot:
    """A callable with its state at one moment. It can be sent to another process."""

    def __init__(self, function: Function) -> None:
        self.__qualname__ = getattr(function, "__qualname__", type(function).__qualname__)
        try:
            self._data = Copier(function).data()
        except (pickle.PicklingError, TypeError, RecursionError) as error:
            reason = str(error).rstrip(".")
            raise InputError(
                f"{quoted(self.__qualname__)} cannot be copied for each game: {reason}. "
                "Create that object during the game instead."
            ) from None

    def __call__(self, *arguments: object) -> Any:
        return self.copy()(*arguments)

    def copy(self) -> Function:
        """Return a new copy of the callable, in the state that was saved."""
        function: Function = pickle.loads(self._data)
        return function

    def digest(self) -> str:
        """Return a hash of the code and the state, which is the same in every process."""
        return sha256(Describer(self.copy()).data()).hexdigest()


def snapshot_of(function: Function) -> Snapshot:
    return function if isinstance(function, Snapshot) else Snapshot(function)


class Copier(cloudpickle.Pickler):  # type: ignore[misc]
    """Pickles the user's code by value, where cloudpickle would refer to the original."""

    def __init__(self, function: Function) -> None:
        super().__init__(file := BytesIO())
        self._file, self._function = file, function
        while isinstance(function, partial):
            function = function.func
        self._home = getattr(function, "__module__", None)

    def data(self) -> bytes:
        self.dump(self._function)
        return self._file.getvalue()

    def reducer_override(self, thing: Any) -> Any:
        """Return how to copy one object: a function that rebuilds it, its arguments, and any state."""
        if isinstance(thing, CodeType):  # cloudpickle drops the file name, which tracebacks need.
            return marshal.loads, (marshal.dumps(thing),)
        # A lock cannot be pickled, so the copy gets a new one.
        if type(thing) in LOCKS:
            return LOCKS[type(thing)], ()
        if thing is vars(random)["_inst"]:  # So that random.seed governs an imported `choice`.
            return getattr, (random, "_inst")
        # A function under `functools.cache` is copied with an empty cache.
        if isinstance(thing, CachedFunction) and self._is_own(thing.__module__):
            return cached, (thing.__wrapped__, thing.cache_parameters())
        # cloudpickle keeps one dict of globals for each module's copied functions, in
        # `globals_ref`. The module's copy uses that same dict, so that `module.x` and the global
        # `x` stay one variable.
        if isinstance(thing, ModuleType) and self._is_own(thing.__name__):
            names = {name: it for name, it in vars(thing).items() if name not in IMPORT_MACHINERY}
            return ModuleCopy, (self.globals_ref.setdefault(id(vars(thing)), {}),), names
        if isinstance(thing, type | FunctionType) and not self._is_shared_error(thing):
            return self._reduce_definition(thing)
        return super().reducer_override(thing)

    def _is_own(self, module: str | None) -> bool:
        """Return whether a module is the user's. The callable's own is, even if it is installed."""
        if module not in sys.modules or module.partition(".")[0] in SHARED_PACKAGES:
            return False
        file = getattr(sys.modules[module], "__file__", None) or ".py"
        return file.endswith(".py") and (module == self._home or not file.startswith(INSTALLED))

    def _is_shared_error(self, thing: object) -> bool:
        """Return whether it is an exception class. The caller could not catch a copy of one."""
        return isinstance(thing, type) and issubclass(thing, BaseException)

    def _reduce_definition(self, thing: type | FunctionType) -> Any:
        """Pickle a function or class, by value if it belongs to one of the user's modules."""
        name = thing.__module__
        # Ask cloudpickle to copy this module's definitions, but only for the length of this call.
        with REGISTRY_LOCK:
            is_new = self._is_own(name) and name not in cloudpickle.list_registry_pickle_by_value()
            if is_new:
                cloudpickle.register_pickle_by_value(sys.modules[name])
            try:
                reduced = super().reducer_override(thing)
            finally:
                if is_new:
                    cloudpickle.unregister_pickle_by_value(sys.modules[name])
        match reduced:
            case (make, (*arguments, str(), extra), *state) if isinstance(thing, type):
                # The string is an id, by which cloudpickle would give back the original class.
                return make, (*arguments, None, extra), *state
        return reduced


class Describer(Copier):
    """Pickles for a hash, leaving out what differs between two runs of the same program."""

    def persistent_id(self, thing: object) -> object:
        # Pickle writes whatever this returns in place of the object, unless it is None. So code
        # loses its file and line numbers, and sets get a fixed order.
        match thing:
            case CodeType():
                return thing.co_code, thing.co_consts, thing.co_names, thing.co_varnames
            case set() | frozenset():
                return sorted(thing, key=repr)
            case random.Random():
                return "a generator, which may have been seeded by the system"
            case dict() if not NOT_HASHED.isdisjoint(thing):
                return [it for it in thing.items() if it[0] not in NOT_HASHED]
        return None

    def _is_shared_error(self, thing: object) -> bool:
        return False


class ModuleCopy:
    """Stands for a module. Its attributes are the globals of the copies of its functions."""

    def __init__(self, names: dict[str, object]) -> None:
        self.__dict__ = names


def cached(function: Function, parameters: dict[str, Any]) -> Function:
    """Wrap a function in a new, empty `lru_cache`."""
    wrapper: Function = lru_cache(**parameters)(function)
    return wrapper
