"""Detects that a maze solver keeps walking the same circuit.

A beginner's bot often gets stuck in a loop. The page on which it is being written then pauses the
game, and shows that loop.
"""

FEWEST_STEPS = 32
"""Steps with no new cell before the first check. With fewer, a random walk could look like a circuit."""


class CircleWatch:
    """Follows a solver's steps, given as cell indices."""

    def __init__(self, start: int) -> None:
        self._seen = {start}
        self._since_new: list[int] = []
        """The cells visited since the last new one."""

    def step(self, cell: int) -> list[int] | None:
        """Record a step. If the recent steps repeat, return one lap, with its first cell again at
        the end.
        """
        if cell not in self._seen:
            self._seen.add(cell)
            self._since_new.clear()
        self._since_new.append(cell)
        count = len(self._since_new)
        # A check reads all those steps, so to keep the cost low it runs only at powers of two.
        if count < FEWEST_STEPS or count.bit_count() > 1:
            return None
        # Skip the first quarter of the steps, in which it may still have been on its way to the
        # circuit. A lap fits if shifting the remaining steps by its length leaves them the same.
        longest_lap = count // 4
        recent = self._since_new[longest_lap:]
        for lap in range(1, longest_lap + 1):
            if recent[lap] == recent[0] and recent[lap:] == recent[:-lap]:
                return recent[-lap - 1 :]
        return None
