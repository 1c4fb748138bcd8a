"""Small puzzles that teach the reasons. In the first of each pair, the line to look at is marked."""

from typing import NamedTuple

from clew.maze.rules import Maze
from clew.maze.tally.making import make
from clew.maze.tally.reasons import Reason


class Lesson(NamedTuple):
    size: int
    reasons: tuple[int, ...]
    """Of its forks."""
    seed: int
    text: str

    @property
    def maze(self) -> Maze:
        return make(self.size, [Reason(it) for it in self.reasons], self.seed)


# fmt: off
LESSONS = (
    Lesson(4, (2, 2), 23,
           "Each number counts the cells of the way still hidden in its line. Keep out of a 0."),
    Lesson(5, (1, 2, 2, 2), 50,
           "Your thread still cuts pockets off. Touch the fog to pencil what you know."),
    Lesson(4, (3, 3), 17,
           "A full line is a fence. Do not fill one while E is on its far side."),
    Lesson(5, (2, 3, 3), 136,
           "Before each step, ask which lines it would fill."),
    Lesson(5, (4, 4), 127,
           "Every line must get its number. Do not leave behind a cell that one needs."),
    Lesson(5, (2, 4, 4, 4), 104,
           "Find a line with no cell to spare, and keep them all within reach."),
    Lesson(5, (5, 5), 35,
           "To cross a line and come back takes two of its cells."),
    Lesson(6, (2, 5, 5), 24,
           "Visit the far side while you can still return."),
    Lesson(5, (6, 6), 54,
           "If both ways look safe, try the step after."),
    Lesson(6, (3, 4, 5, 6), 33,
           "Four forks, and a different reason for each."),
)
# fmt: on
