"""Four kinds of maze that had no part in tuning Theseus, to see whether his skill carries over."""

from collections.abc import Callable

from clew.maze.dice import Dice
from clew.maze.grid import DOWN, RIGHT, UP, index, open_field, set_wall
from clew.maze.paths import far_ends
from clew.maze.rules import Maze, from_exits


def kruskal(size: int, dice: Dice) -> bytearray:
    """Take out the walls in a random order, but for those that would make a loop."""
    exits, field = bytearray(size * size), open_field(size)
    group = [{cell} for cell in range(size * size)]
    walls = [(cell, side) for cell in range(size * size) for side in (DOWN, RIGHT)]
    for cell, side in dice.shuffled((cell, side) for cell, side in walls if field[cell] & side):
        other = cell + (size if side == DOWN else 1)
        smaller, larger = sorted((group[cell], group[other]), key=len)
        if smaller is not larger:
            set_wall(exits, size, cell, side, built=False)
            larger |= smaller
            for member in smaller:
                group[member] = larger
    return exits


def division(size: int, dice: Dice) -> bytearray:
    """Divide the field by a wall with one door in it, and each part likewise."""
    exits = open_field(size)
    rooms = [(range(size), range(size))]
    for rows, columns in rooms:
        if len(rows) == 1 or len(columns) == 1:
            continue
        if dice.below(len(rows) + len(columns)) < len(rows):
            cut = 1 + dice.below(len(rows) - 1)
            side, wall = DOWN, [(rows[cut - 1], column) for column in columns]
            rooms += [(rows[:cut], columns), (rows[cut:], columns)]
        else:
            cut = 1 + dice.below(len(columns) - 1)
            side, wall = RIGHT, [(row, columns[cut - 1]) for row in rows]
            rooms += [(rows, columns[:cut]), (rows, columns[cut:])]
        wall.remove(dice.pick(wall))
        for cell in wall:
            set_wall(exits, size, index(cell, size), side, built=True)
    return exits


def sidewinder(size: int, dice: Dice) -> bytearray:
    """The top row is one corridor. Every other is cut into runs, each with one way up."""
    exits = bytearray(size * size)
    run: list[int] = []
    for cell in range(size * size):
        row, column = divmod(cell, size)
        run.append(cell)
        if column < size - 1 and (row == 0 or dice.below(2)):
            set_wall(exits, size, cell, RIGHT, built=False)
        else:
            if row:
                set_wall(exits, size, dice.pick(run), UP, built=False)
            run = []
    return exits


def scatter(size: int, dice: Dice) -> bytearray:
    """Kruskal's maze with three walls in ten taken out: short walls everywhere, and many loops."""
    exits, field = kruskal(size, dice), open_field(size)
    for cell in range(size * size):
        for side in (DOWN, RIGHT):
            if field[cell] & ~exits[cell] & side and dice.below(10) < 3:
                set_wall(exits, size, cell, side, built=False)
    return exits


STRANGERS: dict[str, Callable[[int, Dice], bytearray]] = {
    "Kruskal’s method": kruskal,
    "recursive division": division,
    "the sidewinder": sidewinder,
    "scattered walls": scatter,
}


def build_stranger(size: int, seed: int, name: str) -> Maze:
    exits = STRANGERS[name](size, Dice(seed))
    return from_exits(exits, size, *far_ends(exits, size))
