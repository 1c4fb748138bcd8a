"""Collect the texts for the licences page: Clew's own, and those of the packages that the site
ships.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from publish.scripts import Bundles
from publish.sources import THIRD_PARTY, wheels
from publish.tools import NODE_MODULES, ROOT
from publish.typeface import FOLDER

IN_THE_ENGINE = {
    "MPL-2.0": "Pyodide and hiwire",
    "Python-2.0.1": "CPython",
    "MIT": "Emscripten, musl, Expat, libffi and HACL*",
    "BSD-2-Clause": "mpdecimal",
    "BSD-3-Clause": "Zstandard",
    "0BSD": "XZ Utils",
    "bzip2-1.0.6": "bzip2",
    "Zlib": "zlib",
    "blessing": "SQLite",
}
"""The works in Pyodide's WebAssembly, by SPDX licence id. Its package has no licence files."""


class Licence(NamedTuple):
    """A licence's text, and the names of the works that it covers."""

    works: str
    text: str


def our_own() -> list[Licence]:
    return [Licence("Clew (MIT)", (ROOT / "LICENSE").read_text(encoding="utf-8").strip())]


def in_the_engine() -> Iterator[Licence]:
    """Yield the licences of the Python runtime, with texts from the SPDX list."""
    for name, works in IN_THE_ENGINE.items():
        listed = json.loads((NODE_MODULES / f"spdx-license-list/licenses/{name}.json").read_bytes())
        yield Licence(f"{works} ({name})", listed["licenseText"])


def libraries(bundles: Bundles) -> list[Licence]:
    """Return the licences of the bundled libraries and fonts. Identical texts are listed once."""
    inputs = "\n".join(path for output in bundles.outputs.values() for path in output["inputs"])
    packages = set(re.findall(r"^node_modules/((?:@[^/]+/)?[^/]+)", inputs, re.MULTILINE))
    # The service worker is bundled after the pages, so it is not among the outputs yet.
    packages |= {f"workbox-{part}" for part in ("core", "precaching", "routing", "strategies")}
    folders = {name: NODE_MODULES / name for name in packages}
    folders |= {name: next(wheels().glob(f"{name}-*.dist-info")) for name in THIRD_PARTY}
    folders["Source Sans Pro"] = FOLDER
    sharing: dict[str, list[str]] = {}
    for name, folder in sorted(folders.items()):
        sharing.setdefault(text_in(folder), []).append(name)
    return [Licence(", ".join(names), text) for text, names in sharing.items()]


def text_in(folder: Path) -> str:
    """Return the text of the first licence file in a package's folder."""
    files = (path for path in sorted(folder.rglob("LICEN*")) if path.is_file())
    return next(files).read_text(encoding="utf-8").strip()
