"""Long things in an address: a format version, a dot, and JSON, deflated, in URL-safe base 64."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, TypeVar

from clew.errors import InputError

VERSION = "1"
LARGEST = 1_000_000
"""Bytes, once inflated."""
DAMAGED = "This link is cut off or damaged. Ask for it again, and copy all of it."

SURROGATE = re.compile(r"[\ud800-\udfff]")
"""Half of a character. JSON can spell one, but no text can hold it."""

T = TypeVar("T")


def pack(content: Mapping[str, object]) -> str:
    data = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
    if len(data) > LARGEST:
        raise InputError("A link can carry up to 1 MB, and this is more.")
    return f"{VERSION}.{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


def unpack(link: str) -> dict[str, Any]:
    version, dot, packed = link.partition(".")
    if dot and version.isdecimal() and version != VERSION:
        raise InputError("This link was made by a later release of Clew. Reload the page.")
    oversized = InputError("This link carries more than 1 MB, which is the limit.")
    if len(packed) > 2 * LARGEST:
        raise oversized
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), LARGEST + 1)
        content = json.loads(data.decode()) if inflater.eof and version == VERSION else None
    except (ValueError, zlib.error, RecursionError):
        raise InputError(DAMAGED) from None
    if len(data) > LARGEST:
        raise oversized
    if not isinstance(content, dict):
        raise InputError(DAMAGED)
    return content


def field(content: Mapping[str, object], name: str, kind: type[T], default: T | None = None) -> T:
    """One part of a link's content, which anyone may have written."""
    value = content.get(name, default)
    if not isinstance(value, kind) or (isinstance(value, str) and SURROGATE.search(value)):
        raise InputError(DAMAGED)
    return value
