"""Whether Tally takes thought, over 100 of each day of the week, and how long one takes to make."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import mean

from benchmarks import tally_judge as judge
from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most
from benchmarks.waits import wait
from clew.bridge.calls import daily
from clew.maze.play.tally.week import tally_of

MONDAY, WEEKS = date(2027, 1, 4), 100
LEAST_FORKS = {"Monday": 5, "Sunday": 8}


def figures() -> Iterator[Figure]:
    decided: list[bool] = []
    for first in (MONDAY + timedelta(days) for days in range(7)):
        day, mazes = f"{first:%A}", [tally_of(first + timedelta(weeks=it)) for it in range(WEEKS)]
        forks = [fork for maze in mazes for fork in judge.forks_of(maze)]
        decided += map(judge.is_decided, forks)
        if least := LEAST_FORKS.get(day):
            each = len(forks) / WEEKS
            yield Figure(f"forks, {day}", f"{each:.1f}", target=f"≥ {least}", met=each >= least)
        if day in ("Friday", "Saturday", "Sunday"):
            wins = 100 * mean(map(judge.chance_of_a_lazy_win, mazes))
            yield at_most(f"the lazy player is perfect, {day}", wins, 15, "%")
        for name, habit in judge.HABITS.items() if day == "Sunday" else ():
            right = 100 * mean(judge.chance(fork, habit) for fork in forks)
            yield at_most(f"“{name}” is right, {day}", right, 70, "%")
    count = f"{sum(decided):,} of {len(decided):,}"
    yield Figure("forks with one possible opening", count, target="all", met=all(decided))

    sundays = [str(MONDAY + timedelta(days=6, weeks=it)) for it in range(5)]
    ours, theirs = iter(sundays), iter(sundays)
    with visiting("maze/tally/") as page:

        def in_page() -> None:
            code = f"import clew.bridge.calls.daily as it; it.opening('{next(ours)}', 'tally')"
            page.workers[0].evaluate("code => void pyodide.runPython(code)", code)

        yield wait(
            "a Sunday's, in the page",
            in_page,
            "CPython",
            lambda: daily.opening(next(theirs), "tally"),
            1,
        )
