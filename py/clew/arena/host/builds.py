"""Entrants' build commands."""

from collections.abc import Iterable

from clew.arena.contest import Entrant
from clew.errors import InputError, quoted
from clew.faults import Broken, tail
from clew.host.running.programs import Runner

SECONDS, MOST_OUTPUT = 600, 20_000_000


def run_builds(entrants: Iterable[Entrant]) -> None:
    """Run each build once. A failure stops the contest, or it would count in games that are kept."""
    for entrant in {(it.folder, it.build): it for it in entrants if it.build}.values():
        with Runner(entrant.build, entrant.folder, MOST_OUTPUT) as build:
            try:
                build.run("", SECONDS)
            except Broken as broken:
                cause = f"It took more than {SECONDS} s." if broken.status == "timeout" else broken
                failed = f"The build of {quoted(entrant.name)} failed, so nothing was played."
                raise InputError("\n".join([f"{failed} {cause}", *tail(str(build.log))])) from None
