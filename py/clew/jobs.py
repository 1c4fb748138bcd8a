"""Long work is a generator: it yields how far it has got, and returns its result."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Job = Generator[float, None, T]
"""Yields the share done, from 0 to 1. To cancel it, stop asking."""


def finish(job: Job[T], progress: Callable[[float], object] | None = None) -> T:
    """Run a job to its end."""
    while True:
        try:
            share = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress:
            progress(share)
