"""A measured figure beside its peer, and the ways in which we measure."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from statistics import median
from timeit import Timer
from typing import NamedTuple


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


def race(
    ours: Callable[[], object], theirs: Callable[[], object], rounds: int = 5
) -> tuple[float, float]:
    """The best time of each. They take turns, so that a busy spell on the machine falls on both."""
    laps = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    return min(lap[0] for lap in laps), min(lap[1] for lap in laps)


def middle(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """The lap with the middle ratio of five. Work that takes seconds has no undisturbed best."""
    laps = [(seconds(ours), seconds(theirs)) for _ in range(5)]
    return sorted(laps, key=lambda lap: lap[0] / lap[1])[2]


def duration(time: float) -> str:
    scale, unit = (1, "s") if time >= 1 else (1e3, "ms") if time >= 1e-3 else (1e6, "µs")
    return f"{time * scale:,.{0 if time * scale >= 100 else 1}f} {unit}"


def times(ratio: float) -> str:
    return f"{ratio:,.{0 if ratio >= 100 else 1 if ratio >= 10 else 2}f}×"


def faster(what: str, ours: float, peer: str, theirs: float, least: float) -> Figure:
    ratio = theirs / ours
    beside = f"{peer}: {duration(theirs)}"
    return Figure(
        what, duration(ours), beside, f"{times(ratio)} as fast", f"≥ {least:,}×", ratio >= least
    )


def slower(what: str, ours: float, peer: str, theirs: float, most: float) -> Figure:
    ratio = ours / theirs
    beside = f"{peer}: {duration(theirs)}"
    return Figure(
        what, duration(ours), beside, f"{times(ratio)} as long", f"≤ {most}×", ratio <= most
    )


def compared(what: str, laps: Sequence[Sequence[float]], peer: str, most: float) -> Figure:
    """The medians of our times and the peer's, and the median and the range of each lap's ratio."""
    ours, theirs = map(median, zip(*laps, strict=True))
    ratios = [own / other for own, other in laps]
    ratio = f"{times(median(ratios))} ({min(ratios):.2f} to {max(ratios):.2f})"
    beside = f"{peer}: {duration(theirs)}"
    return Figure(what, duration(ours), beside, ratio, f"≤ {most}×", median(ratios) <= most)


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
