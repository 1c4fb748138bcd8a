"""Writes a site's name, address and contest title into its built pages. Start at `customised`.

This lets `clew site` customise the site without building it again. `slots.py` describes each place
in the HTML that is rewritten. No script is edited (though the 404 page may lose its only one), so the
hashes in each page's content security policy stay valid.
"""

import json
import re
from html import escape
from typing import NamedTuple

from clew.errors import InputError, printable, quoted
from clew.host import service_worker, slots

LONGEST_NAME, LONGEST_URL = 100, 2_000
HOST = r"(?:[^\s/?#@\\:\[\]]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?"
"""Matches a host's name, or an IPv6 address in brackets, and any port."""
ADDRESS = re.compile(rf"(https?://{HOST})(/[^\s?#\\]*|)", re.IGNORECASE)
"""Matches an origin and a path, with no query or fragment."""
OTHER_TEXTS = "manifest.json", "sitemap.xml", "sw.js"

Files = dict[str, bytes]
"""Files by their paths within the site."""
Texts = dict[str, str]
"""A site's pages and `OTHER_TEXTS`, by their paths."""


class Identity(NamedTuple):
    """A site's name and address. A field that is None stays as it was built."""

    name: str | None = None
    url: str | None = None


def read_name(text: str) -> str:
    """Check the name that the user gave, and return it trimmed."""
    if not 0 < len(name := text.strip()) <= LONGEST_NAME or printable(name) != name:
        raise InputError(
            f"The name must be one line of 1 to {LONGEST_NAME} characters, and {quoted(text)} is not."
        )
    return name


def read_url(text: str) -> str:
    """Check the address that the user gave, and return it ending in "/"."""
    if len(url := text.strip()) > LONGEST_URL:
        raise InputError(f"The url may have {LONGEST_URL:,} characters, and has {len(url):,}.")
    if not (url.isprintable() and (found := ADDRESS.fullmatch(url))):
        raise InputError(
            "The url must be the site’s folder, such as https://example.org/clew/, with no space, "
            f"password, ? or #, and {quoted(text, 60)} is not."
        )
    origin, path = found.groups()
    return origin + path.removesuffix("/index.html").rstrip("/") + "/"


def customised(site: Files, identity: Identity, contest: str | None) -> Files:
    """Return a site's text files with this identity.

    `contest` is the title of a published contest between maze bots, which may be empty. It is None
    if there is no contest.
    """
    pages = [path for path in site if path.endswith(".html")]
    texts = {it: site[it].decode() for it in (*pages, *OTHER_TEXTS) if it in site}
    if identity.name:
        rename(texts, identity.name)
    if identity.url:
        set_address(texts, identity.url)
    if contest is not None:
        link_contest(texts, contest)
    texts["sw.js"] = service_worker.with_new_hashes(texts["sw.js"], texts)
    return {path: text.encode() for path, text in texts.items()}


def rename(texts: Texts, name: str) -> None:
    """Put a new name in every page's title and logo, and in the manifest."""
    manifest = json.loads(texts["manifest.json"])
    for path, page in texts.items():
        if path.endswith(".html"):
            title = slots.name_in_title(manifest["name"], is_front_page=path == "index.html")
            page = title.fill(page, escape(name))
            page = slots.NAME_IN_LOGO.fill(page, escape(name))
            # The usual preview picture has our name in it, so use one that does not.
            texts[path] = slots.USUAL_PREVIEW.fill(page, "previews/home.png")
    texts["manifest.json"] = json.dumps(manifest | {"name": name})


def set_address(texts: Texts, url: str) -> None:
    """Put the site's address in the link previews, the 404 page and the sitemap."""
    home = escape(url)
    pages = [path for path in texts if path.endswith("index.html")]
    addresses = {path: home + path.removesuffix("index.html") for path in pages}
    for path, address in addresses.items():
        page = slots.PREVIEW_FOLDER.fill(texts[path], home)
        texts[path] = slots.URL_LINE.fill(page, f'<meta property="og:url" content="{address}">\n')
    # The 404 page's script searches for the front page, whose address is now known.
    not_found = re.sub(r"<script>.*?</script>", "", texts["404.html"], flags=re.DOTALL)
    texts["404.html"] = slots.LINK_HOME.fill(not_found, home)
    entries = "".join(f"<url><loc>{it}</loc></url>\n" for it in sorted(addresses.values()))
    texts["sitemap.xml"] = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )


def link_contest(texts: Texts, title: str) -> None:
    """Show the front page's link to the contest, and put any title in that and in its own page."""
    texts["index.html"] = slots.CONTEST_HIDDEN.fill(texts["index.html"], "")
    if title:
        words = f"{escape(title)}: see the standings"
        texts["index.html"] = slots.CONTEST_LINK.fill(texts["index.html"], words)
        contest_page = texts["contest/index.html"]
        texts["contest/index.html"] = slots.PAGE_IN_TITLE.fill(contest_page, escape(title))
