"""Generates all the mazes of a book from its plan, without repeats and in order of difficulty."""

from functools import lru_cache

from clew.maze.dice import Dice
from clew.maze.printing import generating, planning

MOST_REPEATS, MOST_REPEATS_IN_LETTERS = 100, 5
"""After this many duplicates in a row, a shape or a letter is assumed to have no new mazes left."""


@lru_cache(maxsize=1)
def puzzles(plan: tuple[planning.Planned, ...], seed: int) -> tuple[generating.BookMaze, ...]:
    """Return a maze for each that is planned. The last book is cached, for turning its pages."""
    dice = Dice(seed)
    mazes, seen = [], set[object]()
    for planned in plan:
        retries = MOST_REPEATS_IN_LETTERS if planned.look.rows else MOST_REPEATS
        for _ in range(1 + retries):  # If they run out, the last repeat is kept.
            entry = generating.generate(planned.look, planned.size, dice)
            if entry.maze not in seen:
                break
        mazes.append(entry._replace(whole_name=planned.whole_name))
        seen.add(entry.maze)
    return sorted_except_names(mazes)


def sorted_except_names(mazes: list[generating.BookMaze]) -> tuple[generating.BookMaze, ...]:
    """Sort mazes by difficulty. The parts of a name keep their places, so that they spell it."""
    movable = (entry for entry in mazes if not entry.whole_name)
    in_order = iter(sorted(movable, key=lambda entry: (entry.difficulty, entry.steps)))
    return tuple(entry if entry.whole_name else next(in_order) for entry in mazes)
