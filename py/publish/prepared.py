"""Prepared answers: results that are computed at build time, so that pages work before Python
loads.

The site's logic is Python that runs in the browser, and takes some seconds to start. A page asks it
for things by *bridge calls*, such as "daily.opening" for a day's maze. This module makes each
page's most likely calls in advance. A page looks for its call in the list of prepared ones, and
fetches the answer as a JSON file.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from clew import bridge
from clew.bridge.calls import knot, knot_purposes
from clew.knot.options import DEGREE
from clew.maze.bots import ARCHITECT
from clew.maze.play import free, levels
from clew.maze.rules import SEED, SIZE
from publish.runtime import Runtime, cached
from publish.tools import ROOT, Assets, digest

Question = tuple[str, dict[str, Any]]
"""A call's name and arguments, exactly as the page would send them."""

LARGEST_BOARD = 30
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


def dates() -> list[str]:
    return [str(BUILT_ON + timedelta(days)) for days in range(-DAYS_BEFORE, DAYS_AFTER + 1)]


def for_queens() -> Iterator[Question]:
    numbers = map(str, range(1, LARGEST_BOARD + 1))
    return (("queens.board", {"n": n, "x": x}) for n, x in product(numbers, repeat=2))


def for_knot() -> Iterator[Question]:
    """Yield the calls for the default knot at each degree. PNGs are left out: the browser paints
    them.
    """
    usual = knot_purposes.purposes()[knot_purposes.PURPOSE.default]
    style = usual["styles"][0]
    plain = {name: usual["defaults"][name] for name in style["fields"]} | {"style": style["name"]}
    for degree in range(DEGREE.low, DEGREE.high + 1):
        choices = plain | {"degree": str(degree)}
        described = knot.describe(choices, usual["formats"])
        whole = {"sight": described["fitted"], "scale": described["first_scale"]}
        yield "knot.describe", {"choices": choices, "formats": usual["formats"]}
        yield "knot.picture", {"choices": choices, **whole}
        yield from (("knot.file", {"choices": choices, "format": it}) for it in ("svg", "pdf"))


def for_daily(series: str) -> Iterator[Question]:
    return (("daily.opening", {"date": it, "series": series}) for it in dates())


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
"""The function that lists each page's prepared calls, by the name of the page's script."""
ANSWERS_PER_FILE = {"queens": 5}
"""Small answers share a file, because hosts limit the number of files. The default is 1."""


class Prepared(NamedTuple):
    """A page's prepared answers, in the order of its questions.

    The folder holds `0.json`, `1.json` and so on, each a list of `per_file` outcomes.
    """

    folder: str
    per_file: int
    questions: list[Question]
    assets: Assets


def outcome(question: Question) -> str:
    """Make one call, and return its outcome as a line of JSON."""
    name, arguments = question
    call = bridge.call(name, json.dumps(arguments))
    message = json.loads(next(call))
    while message["kind"] == "progress":
        message = json.loads(call.send("null"))
    if message["kind"] not in ("value", "refusal"):
        raise RuntimeError(f"{name} cannot be prepared: {message}")
    return json.dumps(message, separators=(",", ":"))


def outcomes(questions: list[Question]) -> bytes:
    """Make the calls in parallel, and return their outcomes, one on each line."""
    with ProcessPoolExecutor() as pool:
        return "\n".join(pool.map(outcome, questions, chunksize=8)).encode()


def prepare(script: str, runtime: Runtime) -> Prepared:
    """Return the prepared answers for the page with this script, from the cache if possible."""
    questions = list(QUESTIONS[script]())
    # The bundle's path has a hash of all the Python that these calls can run.
    key = json.dumps([runtime.python_bundle_for(script), questions])
    answers = cached(key, lambda _: outcomes(questions)).splitlines()
    per_file = ANSWERS_PER_FILE.get(script, 1)
    starts = range(0, len(answers), per_file)
    lists = [b"[%s]" % b",".join(answers[at : at + per_file]) for at in starts]
    folder = f"assets/prepared-{digest(*lists)}/"
    files = {f"{folder}{at}.json": it for at, it in enumerate(lists)}
    return Prepared(folder, per_file, questions, files)
