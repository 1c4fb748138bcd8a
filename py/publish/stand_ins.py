"""Tiny replacements for modules of the pages' standard library, which make Python start sooner.

Pyodide always sets up an event loop, which imports about fifty modules, but Clew never awaits
anything. The sandbox for visitors' code uses the real modules.
"""

CHECKED_ON = "314.0.7"
"""The Pyodide version that these replacements were checked against. The build refuses any other."""

STAND_INS = {
    # The engine looks up a few names as it starts, and uses them only when something is awaited.
    "asyncio/__init__.py": b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return NotImplementedError
""",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # Pages load no packages, and the real module imports every archive format.
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # Start-up creates little garbage. The worker enables the collector again afterwards.
    "sitecustomize.py": b"import gc; gc.disable()",
}
