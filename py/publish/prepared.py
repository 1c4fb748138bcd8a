"""List the questions whose answers are prepared at build time, so that pages work before Python loads.

The site's logic is Python that runs in the browser, and takes some seconds to start. A page asks it
*questions*, such as "daily.opening" with a date, for that day's maze. `QUESTIONS` lists each page's
most likely ones, and `answers.py` computes their answers and saves them as files.
"""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import product
from typing import Any

from clew.bridge.calls import knot, knot_purposes
from clew.knot.options import DEGREE
from clew.maze.bots import ARCHITECT
from clew.maze.play import free, levels
from clew.maze.rules import SEED, SIZE
from publish.knot_schemes import SCHEMES
from publish.tools import ROOT

Question = tuple[str, dict[str, Any]]
"""A function's name and arguments, exactly as the page would send them."""

LARGEST_BOARD = 30
"""The largest n and x that are prepared for the queens page."""
DAYS_BEFORE, DAYS_AFTER = 31, 215
"""The range of prepared daily mazes. The site is built monthly, so six months always remain."""


def build_date() -> date:
    """Return the date of SOURCE_DATE_EPOCH, or else of the commit, or else today's."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH") or commit_time()
    return (datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)).date()


def commit_time() -> str:
    """Ask git for the commit's time. It is empty if there is no commit, or git refuses the checkout."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        return ""
    command = ["git", "log", "-1", "--no-show-signature", "--format=%ct"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout


BUILT_ON = build_date()
"""The build's date. It is read on import, because `hooks.py` later overwrites SOURCE_DATE_EPOCH."""


def for_queens() -> Iterator[Question]:
    numbers = map(str, range(1, LARGEST_BOARD + 1))
    return (("queens.board", {"n": n, "x": x}) for n, x in product(numbers, repeat=2))


def for_knot() -> Iterator[Question]:
    """Yield the questions for the plain knot at each degree, and for each colour scheme.

    They ask for the knot's facts, its picture and its downloads.
    """
    # The form starts on a default *purpose*, such as a picture or a cut.
    purpose = knot_purposes.purposes()[knot_purposes.PURPOSE.default]
    fields_of = {style["name"]: style["fields"] for style in purpose["styles"]}
    changes = [{"degree": str(degree)} for degree in range(DEGREE.low, DEGREE.high + 1)]
    changes += [scheme._asdict() for name, scheme in SCHEMES.items() if name != "Plain"]
    for change in changes:
        style = "strands" if change.get("strands") else "ribbon"
        values = purpose["defaults"] | {"degree": str(DEGREE.default), "style": style} | change
        choices = {field: values[field] for field in ("degree", "style", *fields_of[style])}
        yield "knot.describe", {"choices": choices, "formats": purpose["formats"]}
        # The page then asks for the view that this answer gives: the whole knot, at its first zoom.
        facts = knot.describe(choices, purpose["formats"])
        opening_view = {"sight": facts["fitted"], "scale": facts["first_scale"]}
        yield "knot.picture", {"choices": choices, **opening_view}
        for format in ("svg", "pdf"):  # A PNG cannot be prepared, since the browser paints it.
            yield "knot.file", {"choices": choices, "format": format}


def for_daily(series: str) -> Iterator[Question]:
    for days in range(-DAYS_BEFORE, DAYS_AFTER + 1):
        yield "daily.opening", {"date": str(BUILT_ON + timedelta(days)), "series": series}


def for_free_play() -> Iterator[Question]:
    for kind, difficulty in product(free.KIND.titles, free.DIFFICULTY.titles):
        choices = {"kind": kind, "difficulty": difficulty, "seed": str(SEED.default), "fog": "on"}
        yield "maze.puzzle", choices
    custom = {it.name: str(it.default) for it in (ARCHITECT, SIZE, SEED)}
    yield "maze.generate", custom | {"fog": "on"}


def for_levels() -> Iterator[Question]:
    return (("levels.opening", {"level": it}) for it in levels.COURSE)


QUESTIONS: dict[str, Callable[[], Iterator[Question]]] = {
    "queens": for_queens,
    "knot": for_knot,
    "daily": partial(for_daily, "quick"),
    "tally": partial(for_daily, "tally"),
    "levels": for_levels,
    "maze": for_free_play,
}
"""The function that lists each page's questions, by the name of the page's script."""
