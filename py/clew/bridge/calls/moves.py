"""For moving in a maze. A game is its maze and its moves, and the page holds both."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import Steps, parsed, trail
from clew.maze import forks
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.play import player
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.aids.shown import Overlay, Shown
from clew.words import counted

LONGEST_AT_ONE_TOUCH = 8
"""Steps. A longer walk takes a second touch, so that a stray one costs little."""
LONGEST_JOURNEY = 200
"""Moves. More would take too long to read out."""


class Move(TypedDict):
    """One step, or a run to the next junction."""

    kind: Literal["step", "run"]
    way: str


class Walk(TypedDict):
    kind: Literal["walk"]
    cell: int
    again: NotRequired[bool]
    """Whether the player has been asked about this walk, and has confirmed it."""


class AskHint(TypedDict):
    kind: Literal["hint"]
    again: NotRequired[bool]
    """Whether one is on show."""


class Turn(TypedDict):
    """What some actions have added to a game."""

    moves: str
    trail: Steps
    advice: str
    description: str
    """What the picture shows, for a screen reader."""
    overlay: Overlay
    ending: Literal["arrival", "steps"] | None
    long_walk: NotRequired[list[int]]
    """The way that a touch asked for, and that a second one would take."""
    is_hint: NotRequired[bool]
    """Whether the advice and the overlay were asked for."""


_latest: list[Game] = []
"""The game last played, to save going through its moves again at each key."""


def resume(maze: str, moves: str) -> Game:
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


def unasked(game: Game, aid: AidName) -> Shown:
    def thread() -> Iterator[int]:
        yield from forks.thread_of(game)

    return AIDS[aid].unasked(game.maze, index(game.view.position, game.maze.size), thread())


def so_far(game: Game, aid: AidName) -> Turn:
    """A whole game, as one turn."""
    shown = unasked(game, aid)
    return turn_of(game, game.moves, index(game.maze.start, game.maze.size), shown)


@offered
def play(
    maze: str, moves: str, actions: list[Move | Walk | AskHint], aid: AidName = "thread"
) -> Turn:
    """Carry out what the player did, in order, and say what that adds to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    long_walk = None
    for action in actions:
        long_walk = unconfirmed_walk(action, game)
        if not long_walk:
            carry_out(action, game)
    hints = [it for it in actions if it["kind"] == "hint" and not game.over]
    if hints:
        shown = AIDS[aid].hint(game.maze, forks.thread_of(game), hints[-1].get("again", False))
    else:
        shown = unasked(game, aid)
    turn = turn_of(game, game.moves[len(moves) :], origin, shown)
    turn["is_hint"] = bool(hints)
    if 1 < len(turn["moves"]) <= LONGEST_JOURNEY:
        turn["description"] = f"{player.journey(turn['moves'])} {turn['description']}"
    if long_walk:
        turn["long_walk"] = long_walk
        turn["advice"] = (
            f"That is {counted(len(long_walk) - 1, 'step')} away. Touch it again to go."
        )
    return turn


def unconfirmed_walk(action: Move | Walk | AskHint, game: Game) -> list[int] | None:
    """The way of a long walk that is asked for the first time. Where it leads plays no part."""
    if action["kind"] != "walk" or action.get("again"):
        return None
    way = player.way_to(game, divmod(action["cell"], game.maze.size))
    return way if len(way) - 1 > LONGEST_AT_ONE_TOUCH else None


def carry_out(action: Move | Walk | AskHint, game: Game) -> None:
    if action["kind"] == "step":
        player.step(game, player.WAYS[action["way"]])
    elif action["kind"] == "run":
        player.run(game, player.WAYS[action["way"]])
    elif action["kind"] == "walk":
        player.walk(game, divmod(action["cell"], game.maze.size))


def turn_of(game: Game, moves: str, origin: int, shown: Shown) -> Turn:
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "advice": shown.text or player.advice(game),
        "description": shown.description,
        "overlay": shown.overlay,
        "ending": "arrival" if game.finished else "steps" if game.over else None,
    }
