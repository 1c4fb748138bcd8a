"""Pickles a user's function so that loading it gives a copy that shares no state with the original.

Pickle stores a function or class by name, so loading gives back the original. cloudpickle can store
one *by value*, to be rebuilt from its code, but does that only for the main script. We extend that
to all the user's own modules. Python's modules and installed packages are still shared.
"""

import marshal
import random
import site
import sys
import threading
from collections.abc import Callable
from functools import cache, lru_cache, partial
from io import BytesIO
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

SHARED_PACKAGES = {"clew", "cloudpickle", *sys.stdlib_module_names} - {"__main__"}
"""These are never copied, even if they lie outside site-packages, as after `pip install --target`."""
INSTALLED = (*site.getsitepackages(), site.getusersitepackages())
IMPORT_MACHINERY = {"__builtins__", "__cached__", "__loader__", "__spec__"}
LOCK_MAKERS = {type(make()): make for make in (threading.Lock, threading.RLock)}
DEFAULT_RANDOM = vars(random)["_inst"]
"""The hidden `Random` whose methods are `random.choice`, `random.seed` and the rest."""
CachedFunction = type(cache(len))
REGISTRY_LOCK = threading.Lock()
"""Guards cloudpickle's list of the modules to store by value, which all threads share."""

Recipe = Any
"""How pickle is to rebuild an object: (a function to call, its arguments, and any state to set)."""


class CopyPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Pickles one function. Call `data` for the result."""

    shared_classes: tuple[type, ...] = (BaseException,)
    """Their subclasses are not copied. The caller could not catch a copy of an exception class."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._file = BytesIO()
        super().__init__(self._file)
        self._function = function
        while isinstance(function, partial):
            function = function.func
        self._home_module = getattr(function, "__module__", None)

    def data(self) -> bytes:
        self.dump(self._function)
        return self._file.getvalue()

    def reducer_override(self, thing: Any) -> Recipe:
        """Pickle calls this for each object that it meets."""
        if isinstance(thing, CodeType):  # cloudpickle drops the file name, which tracebacks need.
            return marshal.loads, (marshal.dumps(thing),)
        if type(thing) in LOCK_MAKERS:  # A lock cannot be pickled, so the copy gets a new one.
            return LOCK_MAKERS[type(thing)], ()
        if thing is DEFAULT_RANDOM:  # Shared, so that `random.seed` governs an imported `choice`.
            return getattr, (random, "_inst")
        if isinstance(thing, CachedFunction) and self._is_user_module(thing.__module__):
            return with_empty_cache, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, ModuleType) and self._is_user_module(thing.__name__):
            return self._copy_module(thing)
        if isinstance(thing, FunctionType):
            return self._copy_definition(thing)
        if isinstance(thing, type) and not issubclass(thing, self.shared_classes):
            return without_class_id(self._copy_definition(thing))
        return super().reducer_override(thing)

    def _is_user_module(self, module: str | None) -> bool:
        """Return whether a module is the user's. The function's own is, even if it is installed."""
        if module not in sys.modules or module.partition(".")[0] in SHARED_PACKAGES:
            return False
        if not (file := getattr(sys.modules[module], "__file__", None)):
            return True  # A notebook has no file.
        is_library = file.startswith(INSTALLED) and module != self._home_module
        return file.endswith(".py") and not is_library  # A compiled module cannot be copied.

    def _copy_module(self, module: ModuleType) -> Recipe:
        """Return a recipe that makes a `ModuleCopy`, and then sets the module's variables on it."""
        # cloudpickle gives all the copied functions of a module one new dict as their globals, and
        # keeps it in `globals_ref` under the id of the original. The module's copy must use that
        # same dict, so that `module.x` and the global `x` in a function stay one variable.
        copied_globals = self.globals_ref.setdefault(id(vars(module)), {})
        state = {name: it for name, it in vars(module).items() if name not in IMPORT_MACHINERY}
        return ModuleCopy, (copied_globals,), state

    def _copy_definition(self, thing: type | FunctionType) -> Recipe:
        """Have cloudpickle store a function or class by value, if it is from a user's module.

        cloudpickle does so if the module is on its list. That list is global, so we add the module
        only while we get this one recipe.
        """
        name = thing.__module__
        with REGISTRY_LOCK:
            is_listed = name in cloudpickle.list_registry_pickle_by_value()
            if is_listed or not self._is_user_module(name):
                return super().reducer_override(thing)  # The list is already as we want it.
            cloudpickle.register_pickle_by_value(sys.modules[name])
            try:
                return super().reducer_override(thing)  # Now by value.
            finally:
                cloudpickle.unregister_pickle_by_value(sys.modules[name])


def without_class_id(recipe: Recipe) -> Recipe:
    """Remove the id by which cloudpickle would give back the original class in place of a copy.

    Its recipe for a class that is stored by value has this shape:

        (_make_skeleton_class, (type, "Bot", bases, {…}, "9f3c…", None), state, …)
                                                          the id
    """
    match recipe:
        case (make, (*arguments, str(), extra), *state):
            return make, (*arguments, None, extra), *state
    return recipe


class ModuleCopy:
    """Stands for a module. Its attributes are the globals of the copies of its functions."""

    def __init__(self, names: dict[str, object]) -> None:
        self.__dict__ = names


def with_empty_cache(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)
