"""Prints the benchmarks that are named, or all of them, as Markdown."""

import sys
from importlib import import_module

NAMES = (
    "vitals",
    "at_once",
    "startup",
    "queens",
    "mazes",
    "tally",
    "free_play",
    "scale",
    "knots",
    "waits",
    "arena",
    "workbench",
    "contest",
    "champions",
    "golf",
    "strangers",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n| {name} | Clew | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for *cells, target, met in import_module(f"benchmarks.{name}").figures():
        print(
            "|", " | ".join([*cells, target if met else f"{target}, **missed**"]), "|", flush=True
        )
