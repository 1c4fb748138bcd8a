"""For the levels."""

from clew.bridge import offered
from clew.bridge.calls.maze import PlayableMaze, playable
from clew.maze.play import levels


class Level(PlayableMaze):
    name: str
    lesson: str
    following: str | None


@offered
def opening(level: str) -> Level:
    name = levels.read_name(level)
    maze, lesson, aid = levels.named(name)
    return {
        **playable(maze, f"Level {name}", aid),
        "name": name,
        "lesson": lesson,
        "following": levels.following(name),
    }
