"""Make an animated GIF of a game: the solver's path through the fog, and then the whole maze.

The *solver* is a bot that walks through the maze, and the *fog* hides every cell that it has not
yet visited. The *architect* is the bot that built the maze.

This module chooses the frames and their timing, and `frame.py` paints each one.
"""

from collections.abc import Iterator
from io import BytesIO
from math import log

from clew.maze.game import MOVES, STAY, Game
from clew.maze.grid import beside
from clew.maze.host.frame import GamePicture, Scene

MOST_FRAMES = 150
"""The most frames of play after the first, however long the game was."""
FIRST_FRAME_MS, LAST_FRAME_MS = 700, 3500

PLAY_MS, SHORTEST_MS, LONGEST_MS = 9000, 60, 200
"""The time for all the frames of play together, and the limits for each one."""


def animation(game: Game, names: tuple[str, str], verdict: str) -> bytes:
    """Return the GIF. `names` are the architect's and the solver's. `verdict` captions the end."""
    picture = GamePicture(game.maze, *names)
    scene = Scene(game.maze.start)
    frames = [picture.foggy(scene, f"Step {step:,}") for step in walking(scene, game.moves)]
    pause = max(SHORTEST_MS, min(LONGEST_MS, PLAY_MS // len(frames)))
    durations = [FIRST_FRAME_MS, *[pause] * (len(frames) - 1), LAST_FRAME_MS]
    frames.append(picture.revealed(scene, verdict))
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def shown_steps(steps: int) -> set[int]:
    """Return the steps that get a frame. A long game speeds up, since most discoveries come early."""
    # Frame k shows step k ** power, where the power brings the last frame to the last step.
    power = log(max(steps, MOST_FRAMES)) / log(MOST_FRAMES)
    return {round(frame**power) for frame in range(MOST_FRAMES + 1)}


def walking(scene: Scene, moves: str) -> Iterator[int]:
    """Apply the moves to a scene, and yield the step's number whenever a frame should be painted."""
    shown = shown_steps(len(moves))
    yield 0
    for step, move in enumerate(moves, start=1):
        if move != STAY:
            scene.walk(beside(scene.position, MOVES[move]))
        if step in shown:
            yield step
