"""Tally's ten levels: small puzzles that teach the six reasons for which a step can be wrong.

They come in pairs. In the first of each pair, the page marks the row or column to look at.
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

    @property
    def maze(self) -> Maze:
        return make(self.size, self.reasons, self.seed)


# fmt: off
LESSONS = (
    Lesson(4, (2, 2), 49,
           "Walk to E, and bring each number to 0. Keep out of a row or column at 0."),
    Lesson(5, (1, 2), 50,
           "A pocket that your thread shuts off is wrong too. Touch the fog to pencil ○ or ✕."),
    Lesson(4, (3, 3), 17,
           "A line at 0 is a fence. Do not use up a 1 that you need for reaching E."),
    Lesson(5, (3, 3, 3), 51,
           "Before each step, ask which lines it would bring to 0."),
    Lesson(5, (4, 4), 127,
           "Every line must get its number. Do not leave its cells out of reach."),
    Lesson(5, (4, 4, 4), 32,
           "Find a line with no cell to spare, and keep its cells within reach."),
    Lesson(5, (5, 5), 35,
           "To cross a line and come back takes two of its cells."),
    Lesson(6, (2, 5, 5), 138,
           "Visit the far side while you can still return."),
    Lesson(5, (6, 6), 102,
           "If both ways look safe, try each step that could come next."),
    Lesson(6, (3, 4, 5, 6), 19,
           "Four forks, and a different reason for each."),
)
# fmt: on
