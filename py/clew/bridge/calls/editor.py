"""For the editor: code in links."""

from typing import TypedDict

from clew import links
from clew.bridge import offered
from clew.errors import InputError
from clew.texts import checked_code


class LinkedCode(TypedDict):
    kind: str
    code: str


@offered
def link(kind: str, code: str) -> str:
    return links.pack({"kind": kind, "code": checked_code(code)})


@offered
def from_link(link: str, kinds: list[str]) -> LinkedCode:
    content = links.unpack(link)
    kind, code = (links.field(content, name, str) for name in ("kind", "code"))
    if kind not in kinds:
        raise InputError("The code in this link is meant for another page.")
    return {"kind": kind, "code": checked_code(code)}
