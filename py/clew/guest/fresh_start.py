"""Makes each run of a visitor's code independent of the runs before it.

The code runs in the *sandbox*, a confined Python in WebAssembly, which is reused for many maze
games or code golf test cases. Before each one, the sandbox restores Python's memory. This module
resets what lies outside that memory: files and randomness.
"""

import os
import random
import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

NOISY_MODULES = {"this", "antigravity", "__hello__", "__phello__"}
"""Modules that print or open a browser when they are imported."""
SYSTEM_FOLDERS = "/dev", "/proc"
IN_SANDBOX = sys.platform == "emscripten"
"""Anywhere else, the files and the `random` module are not ours to change."""


def preload_imports(code: str) -> None:
    """Import the modules that the code may use, so that they are compiled only once."""
    words = re.findall(r"\w+", " ".join(line for line in code.splitlines() if "import" in line))
    for name in sorted(set(words) & sys.stdlib_module_names - NOISY_MODULES):
        with suppress(Exception):
            import_module(name)


def files(folder: str = "/") -> dict[str, bool]:
    """Map every path to whether it is a folder. Each comes after the folder that it is in."""
    found = {}
    for entry in list(os.scandir(folder)):
        found[entry.path] = entry.is_dir(follow_symlinks=False)
        if found[entry.path] and entry.path not in SYSTEM_FOLDERS:
            found |= files(entry.path)
    return found


if IN_SANDBOX:
    # Remember the original files, and keep copies of standard input, output and error.
    _files_at_first = files()
    _spare_streams = [os.dup(descriptor) for descriptor in range(3)]


def reset_files() -> None:
    """Close and delete the files that earlier code made.

    An original file that it changed is not restored. That can affect only the same visitor's code,
    since a sandbox is never shared.
    """
    if not IN_SANDBOX:
        return
    os.chdir("/tmp")
    # Close whatever the code opened, and restore the three standard streams from their copies.
    os.closerange(_spare_streams[-1] + 1, 256)
    for descriptor, spare in enumerate(_spare_streams):
        os.dup2(spare, descriptor)
    # In reverse, so that each folder is emptied before it is removed.
    for path, is_folder in reversed(files().items()):
        if path not in _files_at_first:
            (os.rmdir if is_folder else os.remove)(path)


def seed_randomness(text: str) -> None:
    """Seed `random`, and the entropy behind `random.seed()`, `Random()` and `SystemRandom()`."""
    random.seed(text)
    if not IN_SANDBOX:
        return
    # Wherever `random` would ask the system for entropy, it gets numbers from this seeded
    # generator.
    entropy, plain_seed = random.Random(random.random()), random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, entropy.random() if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    # `random.seed` is a method of the hidden generator `_inst`, so bind it again to the new
    # version. `_urandom` is what SystemRandom reads.
    vars(random).update(seed=vars(random)["_inst"].seed, _urandom=entropy.randbytes)
