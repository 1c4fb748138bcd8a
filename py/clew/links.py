"""Pack data, such as a maze or a program, into text that fits in a web address, and unpack it.

The packed text is a format version, a dot, and then JSON that is deflated and written in URL-safe
base 64.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, TypeVar

from clew.errors import InputError

VERSION = "1"
MAX_BYTES = 1_000_000
"""The limit on a link's JSON, before compression."""
DAMAGED = "This link is cut off or damaged. Ask for it again, and copy all of it."

SURROGATE = re.compile(r"[\ud800-\udfff]")
"""Matches a lone surrogate. JSON can contain one, but it cannot be encoded as UTF-8."""

T = TypeVar("T")


def pack(content: Mapping[str, object]) -> str:
    """Return the packed text for some content. Raise an InputError if the content is too large."""
    data = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise InputError("A link can carry up to 1 MB, and this is more.")
    return f"{VERSION}.{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}"


def unpack(link: str) -> dict[str, Any]:
    """Return the content of packed text. Raise an InputError if it is damaged, huge or too new."""
    version, dot, packed = link.partition(".")
    if dot and re.fullmatch(r"[1-9][0-9]*", version) and version != VERSION:
        raise InputError("This link was made by a later release of Clew. Reload the page.")
    oversized = InputError("This link carries more than 1 MB, which is the limit.")
    if len(packed) > 2 * MAX_BYTES:
        raise oversized
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), MAX_BYTES + 1)
        content = json.loads(data.decode()) if inflater.eof and version == VERSION else None
    except (ValueError, zlib.error, RecursionError):
        raise InputError(DAMAGED) from None
    if len(data) > MAX_BYTES:
        raise oversized
    if not isinstance(content, dict):
        raise InputError(DAMAGED)
    return content


def field(content: Mapping[str, object], name: str, kind: type[T], default: T | None = None) -> T:
    """Return one value from a link's content, checking its type since anyone can write a link."""
    value = content.get(name, default)
    if not isinstance(value, kind) or (isinstance(value, str) and SURROGATE.search(value)):
        raise InputError(DAMAGED)
    return value
