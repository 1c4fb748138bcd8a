"""Helpers that the build's steps share: paths, content hashes for file names, and running Node."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "py" / "publish"
CACHE = ROOT / "build" / "cache"
NODE_MODULES = ROOT / "node_modules"

EPOCH = "1767225600"
"""1 January 2026, as a Unix time. Built files get this date, so that builds are reproducible."""

Assets = dict[str, bytes]
"""Files to publish, by their path in the site."""


def digest(*contents: bytes) -> str:
    """Return a short hash of the contents."""
    return sha256(b"\0".join(contents)).hexdigest()[:12]


def stamped(name: str, content: bytes) -> str:
    """Return a published path with the content's hash in it, so that caches never mix two releases."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{digest(content)}.{suffix}"


def program(name: str) -> str:
    """Return the path of Node or npm, or stop the build with advice on installing them."""
    if found := shutil.which(name):
        return found
    raise SystemExit(f"Building the site needs {name}. Install Node.js 20 or later, with npm.")


def node(script: str, request: object) -> Any:
    """Run one of our Node scripts with `request` as JSON on its input, and return its JSON output."""
    command = [program("node"), str(HERE / script)]
    asked = json.dumps(request).encode()
    done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, check=True, cwd=ROOT)
    return json.loads(done.stdout)
