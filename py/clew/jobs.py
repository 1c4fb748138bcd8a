"""Work that needs something from its caller is a generator: it yields, and returns its result."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Request = TypeVar("Request")
Reply = TypeVar("Reply")
Passed = TypeVar("Passed")
Returned = TypeVar("Returned")

Job = Generator[float, None, T]
"""Yields the share done, from 0 to 1. To cancel it, stop asking."""


def serve(work: Generator[Request, Reply, T], answer: Callable[[Request], Reply]) -> T:
    """Run work to its end, answering each of its requests."""
    try:
        request = next(work)
        while True:
            request = work.send(answer(request))
    except StopIteration as end:
        result: T = end.value
        return result


def adapt(
    work: Generator[Request, Reply, T],
    answer: Callable[[Request], Generator[Passed, Returned, Reply]],
) -> Generator[Passed, Returned, T]:
    """As `serve`, where finding an answer may take requests to our own caller."""
    try:
        request = next(work)
        while True:
            request = work.send((yield from answer(request)))
    except StopIteration as end:
        result: T = end.value
        return result


def finish(job: Job[T], progress: Callable[[float], object] | None = None) -> T:
    """Run a job to its end, reporting its progress."""

    def report(share: float) -> None:
        if progress:
            progress(share)

    return serve(job, report)
