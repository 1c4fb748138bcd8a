"""Makes the games and pictures of the site's front page, when the site is built.

The page has a small maze to play, a card for each of the two daily mazes, and a picture for each of
the other puzzles (a board of chess queens, and a woven knot). Games go to the page as JSON, for its
script to paint. This module also draws a sample maze for each *architect*, a bot that builds mazes.
"""

from dataclasses import replace

from clew import maze
from clew.bridge.calls.daily import Series
from clew.bridge.calls.moves import whole_game
from clew.bridge.messages.mazes import all_exits, outline
from clew.bridge.messages.move_table import table_of
from clew.drawing.palette import LIGHT
from clew.drawing.shapes import Drawing
from clew.drawing.svg import to_svg
from clew.knot.design import Look
from clew.knot.pictures import whole as knot_picture
from clew.knot.pictures.viewport import fitted
from clew.maze import picture as maze_picture
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.play import levels
from clew.maze.play.aids import AIDS, AidName
from clew.maze.rules import Maze, shortest
from clew.queens import picture as queens_picture

WELCOME_SEED = 21
"""Chosen for a winding first corridor, and then a few easy forks."""


def drawings() -> dict[str, Drawing]:
    look = Look(ink=LIGHT.wall, paper=None, fill=LIGHT.lamp, ribbon=1.5)
    knot = replace(knot_picture.drawing(3, look), box=fitted(3))
    return {"queens": queens_picture.drawing(6, 4), "knot": knot}


def pictures() -> dict[str, str]:
    """Return the queens and the knot as SVG. Their ids are prefixed, so that both can be on a page."""
    return {name: to_svg(drawing, prefix=f"{name}-") for name, drawing in drawings().items()}


def sample_game(labyrinth: Maze, steps: int, aid: AidName = "thread") -> dict[str, object]:
    """Return a maze's outline, and a game that has gone some steps along its shortest path."""
    game = Game(labyrinth)
    for cell in labyrinth.shortest_path()[1 : steps + 1]:
        game.step(cell)
    return {**outline(labyrinth), "turn": whole_game(game, aid)}


def card_game(series: Series) -> dict[str, object]:
    """Return the game that is pictured on a daily's card."""
    if series == "tally":
        return sample_game(levels.named("T1").maze, 3, "numbers")
    return sample_game(levels.named("2").maze, 5)


def welcome_game() -> dict[str, object]:
    """Return the front page's game at its first fork, with all that is needed to play it.

    That is the fewest steps that solve it (`par`), a `table` of where each move leads, so that no
    Python is needed, and each cell's open sides (`exits`).
    """
    labyrinth = maze.build(7, WELCOME_SEED, architect="daedalus")
    way = labyrinth.shortest_path()
    doors = [labyrinth.exits[index(cell, labyrinth.size)].bit_count() for cell in way]
    return {
        **sample_game(labyrinth, next(step for step, count in enumerate(doors) if count > 2)),
        "par": shortest(labyrinth),
        "table": table_of(labyrinth, AIDS["thread"]),
        "exits": all_exits(labyrinth),
    }


def sample(architect: str) -> str:
    """Return an SVG of a small maze built by this architect."""
    return to_svg(maze_picture.drawing(maze.build(12, 1, architect=architect)))
