"""How a Jupyter notebook shows a `Maze` or a `Game`: a sentence and, if it is small, a picture."""

from dataclasses import replace

from clew.display import Bundle
from clew.drawing.notebook import bundle, image
from clew.drawing.palette import THREAD
from clew.drawing.shapes import Drawing, Path, circle
from clew.maze.game import Game
from clew.maze.picture import CELL, centre, drawing
from clew.maze.rules import Maze, named
from clew.words import counted

LARGEST_DRAWN = 100
MOST_STEPS_DRAWN = 20_000
CELL_PIXELS, WIDEST = 24, 640


def show_maze(maze: Maze) -> Bundle:
    summary = (
        f"A maze of {maze.size} by {maze.size} cells, from {named(maze.start)} to {named(maze.end)}. "
        f"Walls: {maze.wall_count:,}."
    )
    if maze.size > LARGEST_DRAWN:
        return bundle(f"{summary} It is too large to draw here: maze.render gives it as a file.")
    return bundle(summary, fitted(drawing(maze), maze.size))


def show_game(game: Game) -> Bundle:
    size = game.maze.size
    state = "solved in" if game.finished else "unfinished after"
    summary = (
        f"A game in a maze of {size} by {size} cells, {state} {counted(game.steps, 'step')}. "
        f"The shortest path has {counted(game.shortest, 'step')}."
    )
    if size > LARGEST_DRAWN or game.steps > MOST_STEPS_DRAWN:
        return bundle(f"{summary} The game is too large to draw here.")
    return bundle(summary, fitted(with_solver(game), size))


def with_solver(game: Game) -> Drawing:
    """Draw the maze with the solver's path so far, and a ring where it stands."""
    picture = drawing(game.maze, game.cells)
    ring = Path([circle(centre(game.view.position), 0.38 * CELL)], stroke=THREAD, width=2)
    return replace(picture, shapes=[*picture.shapes, ring])


def fitted(picture: Drawing, size: int) -> str:
    """Return the picture as an HTML image, at a width that suits the maze's size."""
    return image(picture, min(WIDEST, CELL_PIXELS * (size + 1)))
