"""A measured figure beside its peer, and the ways in which we measure."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from statistics import median
from timeit import Timer
from typing import NamedTuple

Laps = Sequence[Sequence[float]]
"""For each, our seconds and the peer's."""


class Figure(NamedTuple):
    what: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: bool = True


def seconds(work: Callable[[], object]) -> float:
    """Quick work is repeated until it has taken 0.2 s in all."""
    calls, time = Timer(work).autorange()
    return time / calls


def race(ours: Callable[[], object], theirs: Callable[[], object], laps: int = 5) -> Laps:
    """They take turns, so that a busy spell on the machine falls on both."""
    return [(seconds(ours), seconds(theirs)) for _ in range(laps)]


def duration(time: float) -> str:
    scale, unit = (1, "s") if time >= 1 else (1e3, "ms") if time >= 1e-3 else (1e6, "µs")
    return f"{time * scale:,.{0 if time * scale >= 100 else 1}f} {unit}"


def times(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio >= 100 else 1 if ratio >= 10 else 2}f}×"


def faster(what: str, laps: Laps, peer: str, least: float) -> Figure:
    ratios = [theirs / ours for ours, theirs in laps]
    ratio = f"{spread(ratios)} as fast"
    return Figure(what, *medians(laps, peer), ratio, f"≥ {least:,}×", median(ratios) >= least)


def slower(what: str, laps: Laps, peer: str, most: float) -> Figure:
    ratios = [ours / theirs for ours, theirs in laps]
    return Figure(what, *medians(laps, peer), spread(ratios), f"≤ {most}×", median(ratios) <= most)


def within(what: str, laps: Laps, peer: str, most: float) -> Figure:
    """For a target that is a time, and not a ratio."""
    own = [ours for ours, _ in laps]
    middle, beside = medians(laps, peer)
    return Figure(
        what,
        f"{middle} ({duration(min(own))} to {duration(max(own))})",
        beside,
        spread([ours / theirs for ours, theirs in laps]),
        f"≤ {duration(most)}",
        median(own) <= most,
    )


def medians(laps: Laps, peer: str) -> tuple[str, str]:
    ours, theirs = map(median, zip(*laps, strict=True))
    return duration(ours), f"{peer}: {duration(theirs)}"


def spread(ratios: Sequence[float]) -> str:
    """The median and the range."""
    least, most = (times(it).removesuffix("×") for it in (min(ratios), max(ratios)))
    return f"{times(median(ratios))} ({least} to {most})"


def at_most(what: str, ours: float, most: float, unit: str, peer: str = "") -> Figure:
    return Figure(
        what,
        f"{round(ours, 2 if ours < 10 else 1):,g} {unit}",
        peer,
        "",
        f"≤ {most:,} {unit}",
        ours <= most,
    )


def peak_megabytes(*arguments: str) -> float:
    """The most memory that a whole `clew` command holds."""
    # A process inherits its parent's peak, so a small one stands between us and the command.
    watcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", watcher, sys.executable, "-m", "clew", *arguments]
    return int(subprocess.check_output(command)) * (1 if sys.platform == "darwin" else 1024) / 1e6
