"""The messages that pass between a page and Python during a bridge call.

A *bridge call* is a page's JavaScript calling one of our Python functions, which run in a web
worker. The TypedDicts here describe the JSON that is exchanged.

A call sends any number of events, each of which the page replies to, and then one outcome. Every
message has a `kind` that says which type it is.
"""

from base64 import b64decode, b64encode
from collections.abc import Generator
from typing import Any, Generic, Literal, Never, TypedDict, TypeVar

from clew import InputError, jobs, sandbox
from clew.drawing.files import WRITERS

T = TypeVar("T")
Part = TypeVar("Part")
PixelFormat = Literal["png", "deflated-rgba"]


class File(TypedDict):
    """A file with its media type, and its content in base 64."""

    name: str
    type: str
    base64: str


class Captioned(TypedDict):
    """An SVG picture with its caption."""

    svg: str
    caption: str


class Progress(TypedDict):
    """An event that reports the fraction of the work that is done, from 0 to 1."""

    kind: Literal["progress"]
    share: float


class Rasterise(TypedDict):
    """An event that asks the page to draw pictures on one canvas, each over the last.

    The reply is a Raster, or None if the browser cannot draw them.
    """

    kind: Literal["rasterise"]
    pictures: list[File]
    width: float
    height: float
    into: PixelFormat


class Raster(TypedDict):
    """The pixels of a picture, in the format that `Rasterise.into` asked for."""

    width: int
    height: int
    base64: str


class PartialResult(TypedDict, Generic[Part]):
    """An event that delivers one part of the result early."""

    kind: Literal["partial"]
    result: Part


Event = Progress | sandbox.RunCode | Rasterise | PartialResult[Part]
Work = Generator[Event[Part], Any, T]
"""The return type of a long call. `Work[A, B]` sends partial results of type A, and returns a B."""


class Value(TypedDict, Generic[T]):
    """The outcome of a call that succeeded."""

    kind: Literal["value"]
    value: T


class Refusal(TypedDict):
    """The outcome of a call that raised an InputError. `field` names the input at fault."""

    kind: Literal["refusal"]
    message: str
    field: str | None


class Bug(TypedDict):
    """The outcome of a call that raised any other exception. Trying again would not help."""

    kind: Literal["bug"]
    traceback: str


Outcome = Value[T] | Refusal | Bug

MEDIA_TYPES = {"png": "image/png", "json": "application/json", "stl": "model/stl"}
MEDIA_TYPES |= {format: writer.media_type for format, writer in WRITERS.items()}


def file_of(name: str, content: bytes) -> File:
    """Return a File, choosing its media type from the name's suffix."""
    media_type = MEDIA_TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    return File(name=name, type=media_type, base64=b64encode(content).decode())


def progress(share: float) -> Progress:
    return Progress(kind="progress", share=share)


def partial_result(result: Part) -> PartialResult[Part]:
    return PartialResult(kind="partial", result=result)


def rasterise(pictures: list[File], width: float, height: float, into: PixelFormat) -> Rasterise:
    return Rasterise(kind="rasterise", pictures=pictures, width=width, height=height, into=into)


def with_progress(job: jobs.Job[T]) -> Generator[Progress, Any, T]:
    """Run a job, sending its progress to the page as events. Use it with `yield from`."""

    def announce(share: float) -> Generator[Progress, Any, None]:
        yield progress(share)

    return jobs.adapt(job, announce)


def draw_png(layers: list[File], width: float, height: float, refusal: str) -> Work[Never, bytes]:
    """Have the page draw pictures as one PNG. If it cannot, raise an InputError that says `refusal`."""
    raster: Raster | None = yield rasterise(layers, width, height, into="png")
    if raster is None:
        raise InputError(refusal)
    return b64decode(raster["base64"])
