"""The bridge call for the levels page, whose mazes teach how to solve without guessing.

A *level* is a small maze with one sentence of advice. Those whose names begin with T teach Tally, a
maze with a number on each row and column as a clue. An *aid* is the kind of help that goes with a
maze: its hints, and the *overlay* that is painted over it.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

from clew.bridge import offered
from clew.bridge.calls.maze import PlayableMaze, playable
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
