"""The levels: small mazes that teach a player how to choose at a fork without guessing.

Levels 1 to 12 teach how the player's own path cuts off parts of the maze. Levels T1 to T10 teach
Tally. Together they are the course. Levels from 13 on are generated mazes of growing size.

A maze is played in *fog*: the player sees a wall only from a cell beside it. The path that they
have walked is their *thread*, and a region that it cuts off from the end, E, is a *pocket*. Tally
is a maze with a number on each row and column as a clue. A level's *aid* is the kind of hints that
it gives: "shading" and "pointing" give them without being asked.
"""

from typing import NamedTuple

from clew.errors import InputError, quoted
from clew.maze import Maze, bots, game, rules
from clew.maze.grid import SIDES, STEP, Cell, index, open_field, set_wall
from clew.maze.play.aids import AidName
from clew.maze.play.tally import lessons as tally_lessons
from clew.parameters import Whole, tidy

MISSING = "does not exist"
LEVEL = Whole("level", "The level", 1, 500, 1, "Which level", too_low=MISSING, too_high=MISSING)
"""A level's number, from 1 to 500. The default is 1."""


class Level(NamedTuple):
    """A level's maze, the sentence shown with it, and the aid that it is played with."""

    maze: Maze
    lesson: str
    aid: AidName = "thread"


class Lesson(NamedTuple):
    """A level whose solution was designed by hand. The rest of its maze is generated."""

    size: int
    start: Cell
    way: str
    """The solution, as the letters U, D, L and R."""
    text: str
    aid: AidName = "thread"


# fmt: off
LESSONS = (
    Lesson(3, (2, 0), "UURDDRUU",
           "Walk to E: you see a wall only once you stand beside it."),
    Lesson(4, (3, 1), "UUURDDDRUUU",
           "At the fork, thread and border will close a blue pocket. E is not in it.", "shading"),
    Lesson(5, (4, 2), "UULLUURRDRURDDLDRD",
           "No way crosses your thread, so a pocket has no other way out.", "shading"),
    Lesson(5, (0, 2), "DDRRDDLULDLLUUUU",
           "No shading now: follow the fog from E, and see which opening it reaches."),
    Lesson(5, (4, 1), "UURRRUULDLULLDDDD",
           "The way that points towards E can be the wrong one."),
    Lesson(6, (1, 1), "RRRDDDLLLUULUURRRRRDDD",
           "A spiral has an inside, and here E is outside it."),
    Lesson(7, (1, 1), "RRRRDDDDLLLLUUURRRDDLU",
           "Sometimes the inside is just where you want to be."),
    Lesson(6, (2, 1), "URRRDDDLLULDLDRRRRRUUU",
           "Your thread closes a pocket even where it only meets itself at a corner."),
    Lesson(7, (6, 4), "UUUULLLLDRRRDLLLDRRRDLL",
           "A pocket can be larger than all the rest."),
    Lesson(7, (6, 1), "UURRRRRUULLLUULLDDDLDD",
           "Four forks: work each one out before you move."),
)
# fmt: on
PRACTICE = (
    (7, "Now a whole maze: every fork can be worked out."),
    (8, "If you go wrong, touch a ✕ afterwards to see why."),
)
"""The size and sentence of each generated level that ends the first part of the course."""
LAST_TAUGHT = len(LESSONS) + len(PRACTICE)
TALLY = {f"T{number}": it for number, it in enumerate(tally_lessons.LESSONS, start=1)}
COURSE = [*map(str, range(1, LAST_TAUGHT + 1)), *TALLY]
"""The names of the course's levels, in order."""


def read_name(text: str) -> str:
    """Return the level that the text names, such as "3" or "T3". Raise an InputError if none."""
    name = tidy(text).upper()
    if name.startswith("T") and name not in TALLY:
        message = f"Tally’s levels are T1 to T{len(TALLY)}: {quoted(text)} does not exist."
        raise InputError(message, LEVEL.name)
    return name if name in TALLY else str(LEVEL.read(text))


def following(name: str) -> str | None:
    """Return the name of the next level, or None after the course's last level or the very last."""
    if name in COURSE:
        return next(iter(COURSE[COURSE.index(name) + 1 :]), None)
    return str(int(name) + 1) if int(name) < LEVEL.high else None


def named(name: str) -> Level:
    """Return a level, given a name from `read_name`."""
    if name not in TALLY:
        return level(int(name))
    lesson = TALLY[name]
    return Level(lesson.maze, lesson.text, "pointing" if lesson.is_guided else "numbers")


def level(number: int) -> Level:
    """Return the level with this number."""
    if number <= len(LESSONS):
        lesson = LESSONS[number - 1]
        return Level(maze_for_lesson(lesson), lesson.text, lesson.aid)
    if number <= LAST_TAUGHT:
        size, text = PRACTICE[number - 1 - len(LESSONS)]
    else:
        size = 9 + (number - LAST_TAUGHT - 1) // 2
        text = "The levels go on growing, and none of them needs a guess."
    return Level(bots.build(size, number, architect="daedalus"), text)


def maze_for_lesson(lesson: Lesson) -> Maze:
    """Build a lesson's maze: dig its solution, then dig the rest depth first while backtracking.

    Each side passage then lies in a region that the solution has cut off, so the maze needs no
    guess.
    """
    size, field = lesson.size, open_field(lesson.size)
    exits, path = bytearray(size * size), [index(lesson.start, size)]

    def dig(side: int) -> None:
        set_wall(exits, size, path[-1], side, built=False)
        path.append(path[-1] + index(STEP[side], size))

    def is_undug(side: int) -> bool:
        return bool(field[path[-1]] & side) and not exits[path[-1] + index(STEP[side], size)]

    for move in lesson.way:
        dig(game.MOVES[move])
    start, end = path[0], path[-1]
    while path:
        if side := next(filter(is_undug, SIDES), None):
            dig(side)
        else:
            path.pop()
    return rules.from_exits(exits, size, start, end)
