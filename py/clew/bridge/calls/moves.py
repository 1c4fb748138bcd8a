"""The call by which a page applies a player's key presses and taps to a game in a maze.

The page sends the maze's text, the moves so far, and the name of the maze's *aid*, which is the
kind of help that goes with it: hints, and an *overlay* to paint on the maze. The call, `play`,
returns a `Turn`: the new moves, and what to show. A game's *thread* is the cells walked so far.
"""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import Steps, parse_maze, trail
from clew.maze import Game, forks, grid
from clew.maze.play import player
from clew.maze.play.aids import AIDS, AidName, AidView, Overlay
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
    """A tap on a cell, which asks to walk there. Cells are numbered row by row."""

    kind: Literal["walk"]
    cell: int
    again: NotRequired[bool]
    """Whether this is the second tap, which confirms a long walk."""


class AskHint(TypedDict):
    kind: Literal["hint"]
    number: NotRequired[int]
    """Which of this cell's hints to show, counting from 0."""


Action = Move | Walk | AskHint


class Turn(TypedDict):
    """The moves that some actions added to a game, and what to show afterwards."""

    moves: str
    trail: Steps
    """The cells that those moves pass through, with their open sides."""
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


@offered
def play(maze: str, moves: str, actions: list[Action], aid: AidName = "thread") -> Turn:
    """Apply the player's actions in order, and return what they add to the game."""
    game = resume(maze, moves)
    origin = grid.index(game.view.position, game.maze.size)
    unconfirmed_walk = None
    for action in actions:  # Any later action cancels a walk that is waiting to be confirmed.
        unconfirmed_walk = apply_action(action, game, aid)
    shown, next_hint = choose_view(actions, game, aid)
    turn = turn_of(game, game.moves[len(moves) :], origin, shown)
    turn["is_hint"], turn["next_hint"] = next_hint is not None, next_hint or 0
    # After several steps, tell a screen reader the route as well as the new position.
    if 1 < len(turn["moves"]) <= MAX_DESCRIBED_MOVES:
        turn["description"] = f"{player.journey(turn['moves'])} {turn['description']}"
    if unconfirmed_walk:
        turn["long_walk"] = unconfirmed_walk
        distance = counted(len(unconfirmed_walk) - 1, "step")
        turn["advice"] = f"That is {distance} away. Touch it again to go."
    return turn


def apply_action(action: Action, game: Game, aid: AidName) -> list[int] | None:
    """Make an action's moves. If it is a long walk that is not confirmed, return its cells instead."""
    if action["kind"] == "step":
        player.step(game, player.DIRECTIONS[action["way"]])
    elif action["kind"] == "run":
        player.run(game, player.DIRECTIONS[action["way"]], AIDS[aid].stops_run)
    elif action["kind"] == "walk":
        route = player.known_route(game, divmod(action["cell"], game.maze.size))
        if len(route) - 1 > MAX_UNCONFIRMED_STEPS and not action.get("again"):
            return route
        player.walk(game, route)
    return None


def choose_view(actions: list[Action], game: Game, aid: AidName) -> tuple[AidView, int | None]:
    """Return the hint that was last asked for and the next one's number, or the usual view and None."""
    requests = [action for action in actions if action["kind"] == "hint"]
    if not requests or game.over:
        return aid_view(game, aid), None
    hints = AIDS[aid].hints(game.maze, forks.thread_of(game))
    number = requests[-1].get("number", 0) % len(hints)  # After the last hint comes the first.
    return hints[number], (number + 1) % len(hints)


def turn_of(game: Game, moves: str, origin: int | None, shown: AidView) -> Turn:
    """Return the turn for the game's latest `moves`, made from the cell `origin` or the start."""
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "advice": shown.text or player.advice(game),
        "description": shown.description,
        "overlay": shown.overlay,
        "ending": "arrival" if game.finished else "steps" if game.over else None,
    }


def whole_game(game: Game, aid: AidName) -> Turn:
    """Return all of a game so far as a single turn."""
    return turn_of(game, game.moves, origin=None, shown=aid_view(game, aid))


def aid_view(game: Game, aid: AidName) -> AidView:
    """Return what the aid shows during ordinary play."""

    def cells_walked() -> Iterator[int]:  # A generator, so that it costs nothing unless it is read.
        yield from forks.thread_of(game)

    return AIDS[aid].view(game.maze, grid.index(game.view.position, game.maze.size), cells_walked())


_last_game: Game | None = None


def resume(maze: str, moves: str) -> Game:
    """Return the game with these moves. The last one is kept, so a key press need not replay it."""
    global _last_game
    if not (_last_game and _last_game.maze is parse_maze(maze) and _last_game.moves == moves):
        _last_game = Game(parse_maze(maze), moves)
    return _last_game
