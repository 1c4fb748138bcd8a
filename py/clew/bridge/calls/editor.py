"""The calls that put the code editor's content into a link, and read it back.

Visitors write maze bots and code golf programs in the site's editor. There is no server to store
those, so a link to some code carries the code itself, compressed.
"""

from typing import TypedDict

from clew import InputError, links, texts
from clew.bridge import offered


class LinkedCode(TypedDict):
    """Code from a link. Its `kind` is a bot's role or a golf challenge."""

    kind: str
    code: str


@offered
def link(kind: str, code: str) -> str:
    """Pack code into the text that a link carries."""
    return links.pack({"kind": kind, "code": texts.checked_code(code)})


@offered
def from_link(link: str, kinds: list[str]) -> LinkedCode:
    """Unpack the code in a link. Refuse it unless it is one of the kinds that the page can use."""
    content = links.unpack(link)
    kind, code = (links.field(content, name, str) for name in ("kind", "code"))
    if kind not in kinds:
        raise InputError("The code in this link is meant for another page.")
    return {"kind": kind, "code": texts.checked_code(code)}
