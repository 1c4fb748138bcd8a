"""Compute a page's *prepared answers* at build time, and pack them into JSON files.

The site's logic is Python that runs in the browser, and takes some seconds to start. Until then, a
page looks up its *question* (the name and arguments of a Python function) in a list, and fetches
the answer from a file. `prepared.py` lists each page's questions.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from clew import bridge
from publish.prepared import QUESTIONS, Question
from publish.runtime import Runtime
from publish.tools import Assets, cached, digest

ANSWERS_PER_FILE = {"queens": 5}
"""Small answers share a file, because hosts limit the number of files. The default is 1."""


class Prepared(NamedTuple):
    """A page's prepared answers, in the order of its questions.

    The folder holds `0.json`, `1.json` and so on, each a list of `per_file` answers.
    """

    folder: str
    per_file: int
    questions: list[Question]
    assets: Assets
    """Those files, by their paths in the site."""


def prepare(page: str, runtime: Runtime) -> Prepared:
    """Return the prepared answers for a page, from the cache if possible."""
    questions = list(QUESTIONS[page]())
    # The path of the page's Python has a hash of all the code that these questions can run.
    key = json.dumps([runtime.python_bundle_for(page), questions])
    answers = cached(key, lambda: answer_all(questions)).splitlines()
    per_file = ANSWERS_PER_FILE.get(page, 1)
    starts = range(0, len(answers), per_file)
    contents = [b"[%s]" % b",".join(answers[at : at + per_file]) for at in starts]
    folder = f"assets/prepared-{digest(*contents)}/"
    files = {f"{folder}{number}.json": content for number, content in enumerate(contents)}
    return Prepared(folder, per_file, questions, files)


def answer_all(questions: list[Question]) -> bytes:
    """Answer the questions in parallel, and return one line for each."""
    with ProcessPoolExecutor() as pool:
        return "\n".join(pool.map(answer, questions, chunksize=8)).encode()


def answer(question: Question) -> str:
    """Return a line of JSON with the function's value, or with its refusal of the arguments."""
    name, arguments = question
    messages = bridge.call(name, json.dumps(arguments))
    message = json.loads(next(messages))
    while message["kind"] == "progress":
        # As a page does, reply in JSON to let it go on.
        message = json.loads(messages.send("null"))
    if message["kind"] not in ("value", "refusal"):
        raise RuntimeError(f"{name} cannot be prepared: {message}")
    return json.dumps(message, separators=(",", ":"))
