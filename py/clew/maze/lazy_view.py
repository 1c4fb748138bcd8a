"""Make the view that a user's `move` function is given, without copying the maze at every step.

A view has the walls seen so far as two long strings, `horizontal` and `vertical`, with "1" for a
wall, "0" for none and "?" for unseen. Most bots never read them, so they are made only on demand.
A bot may also keep a view and read it many steps later, and must then see the walls as they were.
"""

from functools import cached_property
from itertools import islice
from types import SimpleNamespace

from clew.maze.game import View as GameView


class KnownWalls:
    """One of the two strings of walls, which fills in as the game goes on."""

    def __init__(self, length: int) -> None:
        self.characters = bytearray(b"?" * length)
        self.order: dict[int, int] = {}
        """For each index that has been seen, how many were seen before it."""

    def see(self, at: int, character: int) -> None:
        self.characters[at] = character
        self.order.setdefault(at, len(self.order))


class Snapshot:
    """A string of walls as it was at one step. It stores only how many had been seen by then."""

    def __init__(self, walls: KnownWalls) -> None:
        self.walls = walls
        self.count = len(walls.order)

    def __getitem__(self, at: int) -> str:
        was_seen = at in self.walls.order and self.walls.order[at] < self.count
        return chr(self.walls.characters[at]) if was_seen else "?"

    def __str__(self) -> str:
        text = self.walls.characters.copy()
        # Hide what was seen later. A dict keeps its keys in order, so those are the last ones.
        for at in islice(reversed(self.walls.order), len(self.walls.order) - self.count):
            text[at] = ord("?")
        return text.decode()


class View(SimpleNamespace):
    """A user's view. Its two strings are made when they are first read."""

    horizontal = cached_property(lambda self: self._read_horizontal())
    vertical = cached_property(lambda self: self._read_vertical())


def lazy_view(now: GameView, horizontal: Snapshot, vertical: Snapshot) -> View:
    """Return a copy of the game's own view, which later steps will not change."""
    view = View(size=now.size, start=now.start, end=now.end, position=now.position)
    view.choices = list(now.choices)
    # These are functions so that `copy.deepcopy(view)` does not copy the walls' whole history.
    view._read_horizontal = lambda: str(horizontal)
    view._read_vertical = lambda: str(vertical)
    return view
