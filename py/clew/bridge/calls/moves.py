"""The bridge call that applies a player's key presses and taps to a game in a maze.

The page holds the game, as the maze's text and a string of moves, and sends both with each call.

An *aid* is the kind of help that goes with a maze: its hints, and the *overlay* that is painted
over it. The *thread* is the list of cells that the player has stood on, numbered row by row. A
*trail* is such a list with each cell's open sides, for the page to draw.

A page's JavaScript can call each function that is marked `@offered`, and the TypedDicts describe
the JSON that is exchanged.
"""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import Steps, parsed, trail
from clew.maze import forks
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.play import player
from clew.maze.play.aids import AIDS, AidName
from clew.maze.play.aids.interface import AidView, Overlay
from clew.words import counted

MAX_UNCONFIRMED_STEPS = 8
"""A longer walk needs a second tap, so that an accidental tap costs few steps."""
MAX_DESCRIBED_MOVES = 200
"""More moves than this would take a screen reader too long to read out."""


class Move(TypedDict):
    """One step, or a run to the next junction, in a direction such as "up"."""

    kind: Literal["step", "run"]
    way: str


class Walk(TypedDict):
    """A tap on a cell, which asks to walk there."""

    kind: Literal["walk"]
    cell: int
    again: NotRequired[bool]
    """Whether the player has been asked about this walk, and has confirmed it."""


class AskHint(TypedDict):
    """A request for a hint."""

    kind: Literal["hint"]
    number: NotRequired[int]
    """Which of this cell's hints to show, counting from 0."""


class Turn(TypedDict):
    """The moves that some actions added to a game, and what to show afterwards."""

    moves: str
    trail: Steps
    advice: str
    description: str
    """The picture in words, for a screen reader."""
    overlay: Overlay
    ending: Literal["arrival", "steps"] | None
    """Set if the game has reached the end of the maze, or run out of steps."""
    long_walk: NotRequired[list[int]]
    """The cells of a long walk that is waiting for a second tap."""
    is_hint: NotRequired[bool]
    """Whether the advice and the overlay are a hint that the player asked for."""
    next_hint: NotRequired[int]
    """The number of the hint that continues this one, or 0 if this is the last."""


_latest: list[Game] = []
"""A cache of the last game played, so that its moves are not replayed for every key press."""


def resume(maze: str, moves: str) -> Game:
    """Return the game with these moves, from the cache if possible."""
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


def aid_view(game: Game, aid: AidName) -> AidView:
    """Return what the aid shows during ordinary play."""

    def thread() -> Iterator[int]:  # A generator, so that it costs nothing unless it is read.
        yield from forks.thread_of(game)

    return AIDS[aid].view(game.maze, index(game.view.position, game.maze.size), thread())


def whole_game(game: Game, aid: AidName) -> Turn:
    """Return all of a game so far as a single turn."""
    shown = aid_view(game, aid)
    return turn_of(game, game.moves, index(game.maze.start, game.maze.size), shown)


@offered
def play(
    maze: str, moves: str, actions: list[Move | Walk | AskHint], aid: AidName = "thread"
) -> Turn:
    """Apply the player's actions in order, and return what they add to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    long_walk = None
    for action in actions:
        long_walk = unconfirmed_walk(action, game)
        if not long_walk:
            apply_action(action, game, aid)
    # Choose what to show: the hint that was last asked for, or else the aid's ordinary view. A cell
    # may have a series of hints, and its numbers wrap round.
    asked = [it.get("number", 0) for it in actions if it["kind"] == "hint" and not game.over]
    views = AIDS[aid].hints(game.maze, forks.thread_of(game)) if asked else [aid_view(game, aid)]
    number = asked[-1] % len(views) if asked else 0
    turn = turn_of(game, game.moves[len(moves) :], origin, views[number])
    turn["is_hint"], turn["next_hint"] = bool(asked), (number + 1) % len(views)
    # After several steps, tell a screen reader the route as well as the new position.
    if 1 < len(turn["moves"]) <= MAX_DESCRIBED_MOVES:
        turn["description"] = f"{player.journey(turn['moves'])} {turn['description']}"
    if long_walk:
        turn["long_walk"] = long_walk
        distance = counted(len(long_walk) - 1, "step")
        turn["advice"] = f"That is {distance} away. Touch it again to go."
    return turn


def unconfirmed_walk(action: Move | Walk | AskHint, game: Game) -> list[int] | None:
    """Return the cells of the action's walk if it is long and not yet confirmed, or else None."""
    if action["kind"] != "walk" or action.get("again"):
        return None
    way = player.way_to(game, divmod(action["cell"], game.maze.size))
    return way if len(way) - 1 > MAX_UNCONFIRMED_STEPS else None


def apply_action(action: Move | Walk | AskHint, game: Game, aid: AidName) -> None:
    if action["kind"] == "step":
        player.step(game, player.DIRECTIONS[action["way"]])
    elif action["kind"] == "run":
        player.run(game, player.DIRECTIONS[action["way"]], AIDS[aid].stops_run)
    elif action["kind"] == "walk":
        player.walk(game, divmod(action["cell"], game.maze.size))


def turn_of(game: Game, moves: str, origin: int, shown: AidView) -> Turn:
    """Return the turn for the game's latest `moves`, which began at the cell `origin`."""
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "advice": shown.text or player.advice(game),
        "description": shown.description,
        "overlay": shown.overlay,
        "ending": "arrival" if game.finished else "steps" if game.over else None,
    }
