"""Tally's ten levels: small puzzles that teach the six reasons for which a step can be wrong.

Tally is a maze whose walls are hidden, with a number on each row and column. The number says how
many more cells the player must walk in it, not counting the end, E. The *thread* is the path walked
so far. `reasons.py` lists the reasons, from 1, the easiest to see, to 6, the hardest.
"""

from typing import NamedTuple

from clew.maze.play.tally.making import make
from clew.maze.rules import Maze


class Lesson(NamedTuple):
    """The arguments that generate a level's puzzle, and the sentence shown with it."""

    size: int
    reasons: tuple[int, ...]
    """The `Reason` that decides each fork, by its number."""
    seed: int
    text: str
    is_guided: bool = True
    """Whether the page marks the row or column to look at, as it does for each new idea."""

    @property
    def maze(self) -> Maze:
        return make(self.size, self.reasons, self.seed)


# fmt: off
LESSONS = (
    Lesson(4, (2, 2), 49,
           "Reach E with every number at exactly 0. Swipe, tap a lit doorway or press an arrow."),
    Lesson(5, (1, 2), 50,
           "Keep out of fog that your thread cuts off from E. Tap distant fog to pencil ○ or ✕.", False),
    Lesson(4, (3, 3), 17,
           "A row or column at 0 is a fence, so save the 1s that you need. E itself does not count."),
    Lesson(5, (3, 3, 3), 51,
           "Ask which numbers each step would bring to 0. Tap a number to light up its cells.", False),
    Lesson(5, (4, 4), 127,
           "Every number must reach 0. Do not fence off cells that a large number needs."),
    Lesson(5, (4, 4, 4), 32,
           "Find a row or column with no cell to spare, and keep its cells within reach.", False),
    Lesson(5, (5, 5), 154,
           "You cannot cross back over a 0, so visit the far side of a 1 first. E does not count."),
    Lesson(5, (5, 5), 310,
           "Going past a row or column and back takes two of its cells. Visit the far side in time."),
    Lesson(5, (6, 6), 55,
           "If both ways look safe, imagine one, and each step after it. E does not count."),
    Lesson(6, (3, 4, 5, 6), 36,
           "Four forks, and a different reason for each. If you are stuck, press Hint.", False),
)
# fmt: on
