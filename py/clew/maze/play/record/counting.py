"""Decide which of a player's attempts at a maze counts, and which one the page shows.

The first attempt to end counts, unless the player had already seen the whole maze. Any other is
*practice*. The browser keeps a log for each maze, called its *record*. Its entries make up the
attempts, apart from these kinds:

    "reveal"         the whole maze was shown, at the time `at`
    "call-off"       an older name for a "reveal", which means the same
    "earlier-best"   a best result, stored by a release that kept no records
"""

from collections.abc import Sequence
from math import inf

from clew.maze.play.record.attempts import Attempt, attempts_in
from clew.maze.play.record.entries import Best, Entry
from clew.maze.play.record.migration import migrate
from clew.maze.rules import Maze


class Record:
    """The attempts at one maze. A lesson may be retried freely, so its current attempt counts."""

    def __init__(self, entries: Sequence[Entry], is_lesson: bool = False) -> None:
        self.is_lesson = is_lesson
        self.entries = migrate(entries)
        self.attempts = attempts_in(self.entries)
        ended = (attempt for attempt in self.attempts if attempt.end)
        self._ended = sorted(ended, key=lambda attempt: attempt.ended_at)
        reveals = (entry for entry in self.entries if entry["kind"] in ("reveal", "call-off"))
        self._reveal_times = [reveal["at"] for reveal in reveals]

    @property
    def current(self) -> Attempt | None:
        """The attempt to show: one begun since the last one ended, or else that last one.

        If two devices have each begun an attempt, this is the one with more moves.
        """
        last = self._ended[-1] if self._ended else None
        since = last.ended_at if last else -inf
        unfinished = (attempt for attempt in self.attempts if not attempt.end)
        recent = (attempt for attempt in unfinished if attempt.begin["at"] >= since)
        return max(recent, key=lambda attempt: len(attempt.moves), default=last)

    @property
    def attempt_that_counts(self) -> Attempt | None:
        """The attempt that counts, or None if there is none or the maze was revealed too soon."""
        if self._ended and not self.is_lesson:
            candidate: Attempt | None = self._ended[0]
        else:  # Nothing has ended yet, or it is a lesson, in which every new attempt counts.
            candidate = self.current
        # An unfinished attempt has infinity for `ended_at`, so any reveal at all rules it out.
        if candidate and any(time <= candidate.ended_at for time in self._reveal_times):
            return None
        return candidate

    def is_practice(self, attempt: Attempt | None) -> bool:
        """Return whether an attempt is practice. For None, return whether a first one would be."""
        if attempt is None:
            return bool(self._reveal_times)
        return attempt is not self.attempt_that_counts

    def best(self, maze: Maze) -> Best | None:
        """Return the steps and time of the attempt that counts, if it was solved without a hint."""
        for entry in self.entries:
            # `test` is set if the result is from Cobb's test, a timed game that has no best.
            if entry["kind"] == "earlier-best" and not entry["test"]:
                return entry["value"]
        first = self.attempt_that_counts
        if first and first.end and not first.hinted and first.game_in(maze).finished:
            return {"steps": len(first.moves), "time": first.time}
        return None
