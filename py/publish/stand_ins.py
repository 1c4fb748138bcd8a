"""Small files that take the place of others in the trimmed library, to make Python start sooner.

Pyodide always sets up an event loop, for which it imports some fifty modules. Clew awaits nothing.
A visitor's code runs on the whole library, which has none of these.
"""

CHECKED_ON = "314.0.7"
"""The version of Pyodide whose start-up these were checked against. The build accepts no other."""

STAND_INS = {
    # The engine looks up a few names as it starts, and uses them only when something is awaited.
    "asyncio/__init__.py": b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return NotImplementedError
""",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # No package is ever loaded. The real one imports all that can unpack an archive.
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # Starting makes next to no garbage. The worker turns the collector on again.
    "sitecustomize.py": b"import gc; gc.disable()",
}
