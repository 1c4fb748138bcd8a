"""Writes a site's name, address and contest title into its built pages.

This lets `clew site` customise the site without building it again. Each pattern here matches a line
of our own templates. No script is changed, so the hashes in each page's content security policy
stay valid.

The site can also publish a contest between maze bots, to which its front page then links. The
*service worker* is the script that stores the site for offline use.
"""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from typing import NamedTuple

from clew.errors import InputError, printable, quoted

LONGEST_NAME, LONGEST_URL = 100, 2_000
HOST = r"(?:[^\s/?#@\\:\[\]]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?"
ADDRESS = re.compile(rf"(https?://{HOST})(/[^\s?#\\]*|)", re.IGNORECASE)
TITLE = r'(<title>|property="og:title" content=")'
"""Matches the start of a page's title, in the page and in its link preview."""
CACHED_FILE = re.compile(r'url:"([^"]+)",revision:"(\w+)"')
"""Matches an entry in the service worker's list of files: a path and its hash."""
OTHER_TEXTS = "manifest.json", "sitemap.xml", "sw.js"

Texts = dict[str, str]
"""A site's pages, manifest, sitemap and service worker, by their paths."""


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
    return found[1] + found[2].removesuffix("/index.html").rstrip("/") + "/"


def customised(
    site: Mapping[str, bytes], identity: Identity, contest: str | None
) -> dict[str, bytes]:
    """Return a site's text files with this identity. The service worker, which lists them, is last.

    `contest` is the title of the published contest, which may be empty, or None if there is none.
    """
    pages = [path for path in site if path.endswith(".html")]
    texts = {it: site[it].decode() for it in (*pages, *OTHER_TEXTS) if it in site}
    if identity.name:
        rename(texts, identity.name)
    if identity.url:
        set_address(texts, identity.url)
    if contest is not None:
        link_contest(texts, contest)
    update_revisions(texts)
    return {path: text.encode() for path, text in texts.items()}


def put(page: str, pattern: str, html: str) -> str:
    """Keep what the pattern's first group matches, and replace the rest of the match with `html`.

    For example, `put("<b>old</b>", "(<b>)[^<]*", "new")` is "<b>new</b>".
    """
    return re.sub(pattern, lambda found: found[1] + html, page)


def rename(texts: Texts, name: str) -> None:
    """Put a new name in every page's title and logo, and in the manifest."""
    manifest = json.loads(texts["manifest.json"])
    old = re.escape(escape(manifest["name"]))
    for path in filter(lambda it: it.endswith(".html"), texts):
        # The front page's title begins with the name. Any other is "Page · Name".
        before = TITLE if path == "index.html" else rf'({TITLE}[^<"]* · )'
        page = put(texts[path], before + old, escape(name))
        page = put(page, r'(<a class="logo".*?<span[^>]*>)[^<]*', escape(name))
        # The usual preview has our name in it.
        texts[path] = put(page, r'(og:image" content="[^"]*)preview\.png(?=")', "previews/home.png")
    texts["manifest.json"] = json.dumps(manifest | {"name": name})


def set_address(texts: Texts, url: str) -> None:
    """Put the site's address in the link previews, the 404 page and the sitemap."""
    home = escape(url)
    pages = {it: home + it.removesuffix("index.html") for it in texts if it.endswith("index.html")}
    for path, address in pages.items():
        # Make the preview image's address absolute. Then add an og:url line after the twitter:card
        # line, replacing any that is already there.
        page = put(texts[path], r'(og:image" content=")[^"]*?(?=preview(s/\w+)?\.png")', home)
        own = f'<meta property="og:url" content="{address}">\n'
        texts[path] = put(page, r'(<meta name="twitter:card".*\n)(?:.*"og:url".*\n)?', own)
    # The 404 page's script searches for the front page, whose address is now known.
    not_found = re.sub(r"<script>.*</script>", "", texts["404.html"], flags=re.DOTALL)
    texts["404.html"] = put(not_found, r'(<a href=")[^"]*', home)
    entries = "".join(f"<url><loc>{it}</loc></url>\n" for it in sorted(pages.values()))
    texts["sitemap.xml"] = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )


def link_contest(texts: Texts, title: str) -> None:
    """Link to the contest from the front page, and put its title where a link's preview looks."""
    # The link is always in the page, so only its `hidden` attribute has to go.
    texts["index.html"] = put(texts["index.html"], '(<p id="contest") hidden', "")
    if title:
        words = f"{escape(title)}: see the standings"
        texts["index.html"] = put(texts["index.html"], '(<p id="contest"><a [^>]*>)[^<]*', words)
        page = texts["contest/index.html"]
        texts["contest/index.html"] = put(page, rf'{TITLE}[^<"]*?(?= · )', escape(title))


def revision_of(content: bytes) -> str:
    """Return the hash that the service worker lists for a file with this content."""
    return sha256(content).hexdigest()[:12]


def update_revisions(texts: Texts) -> None:
    """Update the hashes in the service worker, which fetches a file again only if its hash changed."""

    def revised(found: re.Match[str]) -> str:
        if (path := found[1]) not in texts:
            return found[0]
        return f'url:"{path}",revision:"{revision_of(texts[path].encode())}"'

    texts["sw.js"] = CACHED_FILE.sub(revised, texts["sw.js"])
