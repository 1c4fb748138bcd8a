"""Tells the files that Clew wrote into a site's folder from those that the user added or changed.

`clew site` copies the website into a folder, which may hold an earlier copy. It may replace its own
files there, but must not overwrite anyone's work.

The folder needs no separate record: its service worker, `sw.js`, lists the site's files with a
hash of each. A contest's files are recognised by their content. Files in `assets/` are left out:
each is named after its content, so Clew never needs to replace one.
"""

import json
import re
from pathlib import Path

from clew.host.files import refusing_os_errors
from clew.host.service_worker import ENTRY, hash_of

STANDINGS = "contest/standings.json"
GAMES = re.compile(r"contest/games/(\w{12}/\w{12}/)?\d+-\d+\.json")
"""The paths of a contest's games. Clew 1.0 put them under two folders with hashes for names."""


class OwnFiles:
    """The files in a folder that are as Clew wrote them. Ask with `path in own_files`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        service_worker = self._read("sw.js").decode(errors="replace")
        self._hashes: dict[str, str] = dict(ENTRY.findall(service_worker))

    def __contains__(self, path: str) -> bool:
        content = self._read(path)
        if path == "sw.js":  # It does not list itself, but ours always lists Clew's Python.
            return b'url:"assets/clew-' in content
        if path == STANDINGS:
            return has_keys(content, {"version", "standings", "architects", "solvers"})
        if GAMES.fullmatch(path):
            return has_keys(content, {"architect", "solver", "seed", "steps"})
        if path in self._hashes:
            return hash_of(content) == self._hashes[path]
        return is_from_version_1(path, content)

    def _read(self, path: str) -> bytes:
        with refusing_os_errors("read", file := self._folder / path):
            return file.read_bytes() if file.is_file() else b""


def has_keys(content: bytes, keys: set[str]) -> bool:
    """Whether this is a JSON object with these keys, or a list that starts with one."""
    try:
        value = json.loads(content)
        return bool(keys <= (value[0] if isinstance(value, list) else value).keys())
    except (ValueError, AttributeError, IndexError, RecursionError):
        return False


# Clew 1.0 left some of its files out of the list in `sw.js`, so we keep their hashes here.
UNLISTED_IN_VERSION_1 = {
    "404.html": "f85714d3694e",
    "sitemap.xml": "674772a3e9bf",
    "icon-512.png": "5351eaf38c0c",
    "preview.png": "8859f637e237",
    "previews/daily.png": "df7ec0d2a468",
    "previews/home.png": "f5f0f4c4e64f",
    "previews/knot.png": "bafd36ba9afb",
    "previews/queens.png": "16e10df9541a",
}
IGNORED_IN_VERSION_1 = re.compile(
    rb"""
      (?<=<title>A\ dead\ end) [^<]*            # In the 404 page: the site's name,
    | (?<=<a\ href=") [^"]*                     # the link to the front page,
    | <script>"use\ strict" .*? </script>       # and a script, which --url removed.
    | \n (<url><loc>[^<]*</loc></url>\n){26}    # In the sitemap: the addresses of its 26 pages.
    | \n\Z                                      # In either: a final newline.
    """,
    re.VERBOSE | re.DOTALL,
)
"""The parts that depended on `--name` and `--url`, which are removed before a file is hashed."""


def is_from_version_1(path: str, content: bytes) -> bool:
    return hash_of(IGNORED_IN_VERSION_1.sub(b"", content)) == UNLISTED_IN_VERSION_1.get(path)
