"""The mazes of a book. Each has one solution, from its top row to its bottom row.

Both the solution's length and the difficulty must rise through a book. So a maze is kept only if
its difficulty is the usual one for its length, and then sorting by length sorts by both.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import pow
from typing import NamedTuple

from clew.maze.dice import Dice
from clew.maze.grid import OPPOSITE, Exits, open_field, ways
from clew.maze.printing.difficulty import Way, difficulty, grade_of, ways_from
from clew.maze.rules import Maze, from_exits

WINDING = 0.75
"""How often a corridor goes on, rather than another begins. Long corridors make deep wrong turns."""
STARTS_TRIED = 3


class Puzzle(NamedTuple):
    steps: int
    difficulty: float
    maze: Maze


def usual_steps(size: int) -> float:
    """This and `usual_effort` are fitted to what `carved` makes."""
    return 1.25 * pow(size, 1.32)


def usual_effort(steps: int) -> float:
    return 1.45 * pow(steps, 1.25)


@lru_cache(maxsize=1)
def puzzles(count: int, smallest: int, largest: int, seed: int) -> tuple[Puzzle, ...]:
    """All different, and the easiest first."""
    dice = Dice(seed)
    chosen: dict[Maze, Puzzle] = {}
    for number in range(count):
        size = round(smallest * (largest / smallest) ** (number / max(1, count - 1)))
        puzzle = next(it for it in of_size(size, dice) if it.maze not in chosen)
        chosen[puzzle.maze] = puzzle
    return tuple(sorted(chosen.values(), key=lambda it: it.steps))


def of_size(size: int, dice: Dice) -> Iterator[Puzzle]:
    bottom_row = range(size * (size - 1), size * size)
    while True:
        exits = carved(size, dice)
        for start in dice.shuffled(range(size))[:STARTS_TRIED]:
            measured = ways_from(exits, size, start, bottom_row)
            if ends := [end for end, way in measured.items() if suits(way, size)]:
                end = min(ends, key=lambda it: abs(measured[it].steps - usual_steps(size)))
                steps, effort = measured[end]
                yield Puzzle(steps, difficulty(effort), from_exits(exits, size, start, end))
                break


def suits(way: Way, size: int) -> bool:
    found = difficulty(way.effort)
    grade = grade_of(found)
    is_usual = found == difficulty(usual_effort(way.steps))
    return is_usual and way.steps > size and grade.smallest <= size <= grade.largest


def carved(size: int, dice: Dice) -> Exits:
    """A growing tree: dig on from the newest cell, or now and then from an older one."""
    around = [ways(size)[sides] for sides in open_field(size)]
    exits, growing = bytearray(size * size), [dice.below(size * size)]
    while growing:
        cell = growing[-1]
        if undug := [way for way in around[cell] if not exits[cell + way[1]]]:
            side, stride = dice.pick(undug)
            exits[cell] |= side
            exits[cell + stride] = OPPOSITE[side]
            growing.append(cell + stride)
            if dice.random() > WINDING:
                growing.append(growing.pop(dice.below(len(growing))))
        else:
            growing.pop()
    return exits
