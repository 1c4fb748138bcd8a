"""A function with its variables as they once were, so that each game can begin from those."""

import sys
from collections.abc import Callable
from pickle import PicklingError, loads
from typing import Any

import cloudpickle

from clew.errors import InputError, quoted


class Snapshot:
    """It can be sent to another process, as a function from a notebook cannot."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.__qualname__ = getattr(function, "__qualname__", type(function).__qualname__)
        # An imported module is otherwise sent by its name, and keeps what a game leaves in it.
        home = sys.modules.get(getattr(function, "__module__", None) or "")
        is_own = home is not None and home.__name__.partition(".")[0] not in sys.stdlib_module_names
        if is_own:
            cloudpickle.register_pickle_by_value(home)
        try:
            self._data: bytes = cloudpickle.dumps(function)
        except (PicklingError, TypeError, RecursionError) as error:
            message = f"{quoted(self.__qualname__)} cannot be copied for each game: {error}."
            raise InputError(message, "command") from None
        finally:
            if is_own:
                cloudpickle.unregister_pickle_by_value(home)

    def __call__(self, *arguments: object) -> Any:
        return self.copy()(*arguments)

    def copy(self) -> Callable[..., object]:
        function: Callable[..., object] = loads(self._data)
        return function


def snapshot_of(function: Callable[..., object]) -> Snapshot:
    return function if isinstance(function, Snapshot) else Snapshot(function)
