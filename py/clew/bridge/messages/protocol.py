"""The messages that pass between a page and Python during a call. Each is tagged with its `kind`.

A call sends any number of events, each of which the page answers, and then one outcome.
"""

from base64 import b64encode
from collections.abc import Generator
from typing import Any, Generic, Literal, TypedDict, TypeVar

from clew.drawing.files import WRITERS
from clew.jobs import Job, adapt
from clew.sandbox import RunCode

T = TypeVar("T")
Part = TypeVar("Part")


class File(TypedDict):
    name: str
    type: str
    base64: str


class Captioned(TypedDict):
    """A picture, and what it shows in words."""

    svg: str
    caption: str


class Progress(TypedDict):
    kind: Literal["progress"]
    share: float


class Rasterise(TypedDict):
    """Draw a picture on a canvas. The reply is a Raster, or None if the browser cannot."""

    kind: Literal["rasterise"]
    picture: File
    width: float
    height: float
    into: Literal["png", "deflated-rgba"]


class Raster(TypedDict):
    width: int
    height: int
    base64: str


class PartialResult(TypedDict, Generic[Part]):
    kind: Literal["partial"]
    result: Part


Event = Progress | RunCode | Rasterise | PartialResult[Part]
Work = Generator[Event[Part], Any, T]
"""A call that takes a while. It gives partial results of the first type, and then the second."""


class Value(TypedDict, Generic[T]):
    kind: Literal["value"]
    value: T


class Refusal(TypedDict):
    """The input cannot be used."""

    kind: Literal["refusal"]
    message: str
    field: str | None


class Bug(TypedDict):
    """A fault of our own. The same call would meet it again."""

    kind: Literal["bug"]
    traceback: str


Outcome = Value[T] | Refusal | Bug

OTHER_MEDIA_TYPES = {"png": "image/png", "json": "application/json", "stl": "model/stl"}


def file_of(name: str, content: bytes) -> File:
    format = name.rpartition(".")[2]
    if format in WRITERS:
        media_type = WRITERS[format].media_type
    else:
        media_type = OTHER_MEDIA_TYPES.get(format, "application/octet-stream")
    return File(name=name, type=media_type, base64=b64encode(content).decode())


def progress(share: float) -> Progress:
    return Progress(kind="progress", share=share)


def partial_result(result: Part) -> PartialResult[Part]:
    return PartialResult(kind="partial", result=result)


def with_progress(job: Job[T]) -> Generator[Progress, Any, T]:
    def announce(share: float) -> Generator[Progress, Any, None]:
        yield progress(share)

    return adapt(job, announce)
