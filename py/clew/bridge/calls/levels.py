"""The call for the levels page. A *level* is a small maze with one sentence of advice.

The first levels form a course, which teaches how to solve a maze without guessing. Those whose
names begin with T teach Tally, a maze with a number on each row and column as a clue.
"""

from clew.bridge import offered
from clew.bridge.calls.playable import PlayableMaze, playable
from clew.maze.play import levels


class Level(PlayableMaze):
    """A level's maze, with its name, its sentence of teaching, and the name of the next level."""

    name: str
    lesson: str
    following: str | None


@offered
def opening(level: str) -> Level:
    """Return the level with a name such as "3" or "T3", ready to be played."""
    name = levels.read_name(level)
    maze, lesson, aid = levels.named(name)
    return {
        **playable(maze, f"Level {name}", aid),
        "is_lesson": name in levels.COURSE,
        "name": name,
        "lesson": lesson,
        "following": levels.following(name),
    }
