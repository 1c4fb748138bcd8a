"""Noticing that a solver goes round in a circle."""

FIRST_LOOK = 32
"""Steps on old ground. A random walk would seem to go round in a circle in much fewer."""


class CircleWatch:
    def __init__(self, start: int) -> None:
        self._seen = {start}
        self._stale: list[int] = []
        """The cells stood on since the last new one."""

    def step(self, cell: int) -> list[int] | None:
        """Take in a step. If the last laps are all alike, give one, which ends where it begins."""
        if cell not in self._seen:
            self._seen.add(cell)
            self._stale.clear()
        self._stale.append(cell)
        count = len(self._stale)
        if count < FIRST_LOOK or count.bit_count() > 1:  # A look at each doubling costs little.
            return None
        longest_lap = count // 4
        recent = self._stale[longest_lap:]
        for lap in range(1, longest_lap + 1):
            if recent[lap] == recent[0] and recent[lap:] == recent[:-lap]:
                return recent[-lap - 1 :]
        return None
