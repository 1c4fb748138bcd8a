"""A game as an animated GIF: the solver's thread in the fog, and then the whole maze."""

from collections.abc import Iterator
from io import BytesIO
from math import log

from clew.maze.game import MOVES, STAY, Game
from clew.maze.grid import beside
from clew.maze.host.frame import GamePicture, Scene

MOST_FRAMES = 150
"""Of play, however long the game was."""
OPENING, ENDING = 700, 3500
"""Milliseconds for the first frame and for the last."""
PLAY, QUICKEST, SLOWEST = 9000, 60, 200
"""Milliseconds for all the frames between, and the limits for each."""


def animation(game: Game, names: tuple[str, str], verdict: str) -> bytes:
    """`names` are the architect's and the solver's."""
    picture = GamePicture(game.maze, *names)
    scene = Scene(game.maze.start)
    frames = [picture.foggy(scene, f"Step {step:,}") for step in walking(scene, game.moves)]
    pause = max(QUICKEST, min(SLOWEST, PLAY // len(frames)))
    durations = [OPENING, *[pause] * (len(frames) - 1), ENDING]
    frames.append(picture.revealed(scene, verdict))
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def shown_steps(steps: int) -> set[int]:
    """A long game begins step by step and gathers speed, since most of what is new comes early."""
    if steps <= MOST_FRAMES:
        return set(range(steps + 1))
    power = log(steps) / log(MOST_FRAMES)
    return {round(frame**power) for frame in range(MOST_FRAMES + 1)}


def walking(scene: Scene, moves: str) -> Iterator[int]:
    """Make the moves in a scene, and pause at each step that is to be shown."""
    shown = shown_steps(len(moves))
    yield 0
    for step, move in enumerate(moves, start=1):
        if move != STAY:
            scene.walk(beside(scene.position, MOVES[move]))
        if step in shown:
            yield step
