"""Reads and updates the list of files in `sw.js`, the script that stores the site for offline use.

The list has a hash of each file, which it calls a revision. A browser fetches a file again only if
that has changed. One entry looks like this:

    {url:"queens/index.html",revision:"3f2a9c0b71de"}
"""

import re
from collections.abc import Mapping
from hashlib import sha256

ENTRY = re.compile(r'url:"([^"]+)",revision:"(\w+)"')
"""Matches one entry, and captures its path and its hash."""


def hash_of(content: bytes) -> str:
    """Return the hash that is listed for a file with this content."""
    return sha256(content).hexdigest()[:12]


def with_new_hashes(script: str, texts: Mapping[str, str]) -> str:
    """Return the script with its hashes updated for these files, which are given by their paths."""

    def updated(entry: re.Match[str]) -> str:
        path, old_hash = entry.groups()
        new_hash = hash_of(texts[path].encode()) if path in texts else old_hash
        return f'url:"{path}",revision:"{new_hash}"'

    return ENTRY.sub(updated, script)
