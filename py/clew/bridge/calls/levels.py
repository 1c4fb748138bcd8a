"""For the levels."""

from clew.bridge import offered
from clew.bridge.calls.maze import Opening, opening_of
from clew.maze import levels


class Level(Opening):
    number: int
    lesson: str


@offered
def opening(level: str) -> Level:
    number = levels.LEVEL.read(level)
    maze, lesson, shaded = levels.level(number)
    return {
        **opening_of(maze, f"Level {number}", shaded=shaded),
        "number": number,
        "lesson": lesson,
    }
