"""For the editor: code in links."""

from clew import links
from clew.bridge import Json, offered
from clew.errors import InputError
from clew.texts import checked_code


@offered
def link(kind: str, code: str) -> str:
    return links.pack({"kind": kind, "code": checked_code(code)})


@offered
def from_link(link: str, kinds: list[str]) -> Json:
    content = links.unpack(link)
    kind, code = (links.field(content, name, str) for name in ("kind", "code"))
    if kind not in kinds:
        raise InputError("The code in this link is meant for another page.")
    return {"kind": kind, "code": checked_code(code)}
