from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most
from clew.golf.challenges import KNOWN, example


def figures() -> Iterator[Figure]:
    for challenge, most in (("queens", 170), ("knot", 380)):
        shortest = f"the shortest that we know: {min(KNOWN[challenge].values())}"
        yield at_most(f"our {challenge} entry", len(example(challenge)), most, "bytes", shortest)
    with visiting("golf/") as page:
        for challenge, most in (("queens", 2), ("knot", 5)):
            page.get_by_text(f"Spoiler: the {challenge}").click()
            times = []
            for _ in range(5):
                page.wait_for_timeout(6000)  # For the spare sandbox to warm up.
                start = perf_counter()
                page.get_by_role("button", name=f"Judge our {challenge}").click()
                page.locator("#verdict.right").wait_for(state="detached")
                page.locator("#verdict.right").wait_for()
                times.append(perf_counter() - start)
            yield at_most(f"judging it in the page, {challenge}", median(times), most, "s")
