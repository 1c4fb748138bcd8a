"""What every step of the build needs: folders, Node, and names that follow content."""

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
"""The date on everything that needs one, so that a build does not depend on when it is made."""

Assets = dict[str, bytes]
"""Files to publish, by their path in the site."""


def digest(*contents: bytes) -> str:
    return sha256(b"\0".join(contents)).hexdigest()[:12]


def stamped(name: str, content: bytes) -> str:
    """A path that changes when the content does, so that two releases never mix in a cache."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{digest(content)}.{suffix}"


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise SystemExit(f"Building the site needs {name}. Install Node.js 20 or later, with npm.")


def node(script: str, request: object) -> Any:
    """Run one of our Node scripts: JSON in, JSON out."""
    command = [program("node"), str(HERE / script)]
    asked = json.dumps(request).encode()
    done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, check=True, cwd=ROOT)
    return json.loads(done.stdout)
