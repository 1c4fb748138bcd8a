"""Results files for tests to read."""

from clew.arena import records
from clew.arena.history import History


def results_file(results):
    return b"".join(records.lines(History(results.contest, list(results.games))))
