"""Helpers for long-running work that is written as a generator.

Such a generator yields requests, such as "show this progress" or "run this program". Its caller
sends each reply back in, and the generator finally returns its result. The same work can then run
in the command and in the browser, and the caller can cancel it by not resuming it.

For example, if `work` does `n = yield "How many?"` and then `return 2 * n`, then `serve(work(),
lambda request: 3)` returns 6.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeVar, cast

T = TypeVar("T")
Request = TypeVar("Request")
Reply = TypeVar("Reply")
OuterRequest = TypeVar("OuterRequest")
OuterReply = TypeVar("OuterReply")

Job = Generator[float, None, T]
"""Work that only reports progress: it yields the fraction done, from 0 to 1, and needs no reply."""


def serve(work: Generator[Request, Reply, T], answer: Callable[[Request], Reply]) -> T:
    """Run the work to its end and return its result, replying to each request with `answer`."""
    reply: Any = None  # Sending None starts a generator.
    while True:
        try:
            request = work.send(reply)
        except StopIteration as end:
            return cast(T, end.value)
        reply = answer(request)


def adapt(
    work: Generator[Request, Reply, T],
    answer: Callable[[Request], Generator[OuterRequest, OuterReply, Reply]],
) -> Generator[OuterRequest, OuterReply, T]:
    """Run the work as `serve` does, where `answer` is itself a generator.

    Whatever `answer` yields is passed on to our caller. This translates one kind of request into
    another.
    """
    try:
        request = next(work)
        while True:
            request = work.send((yield from answer(request)))
    except StopIteration as end:
        return cast(T, end.value)


def finish(job: Job[T], progress: Callable[[float], object] | None = None) -> T:
    """Run a job to its end and return its result. `progress` is called with each fraction done."""

    def report(share: float) -> None:  # The job must get None, whatever `progress` returns.
        if progress:
            progress(share)

    return serve(job, report)
