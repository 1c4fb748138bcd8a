"""For moving in a maze. A game is its maze and its moves, and the page holds both."""

from typing import Literal, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.messages.mazes import Steps, parsed, trail
from clew.maze import forks, player
from clew.maze.game import Game
from clew.maze.grid import index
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
    """Whether the touch before was on the same cell."""


class AskHint(TypedDict):
    kind: Literal["hint"]


class Hint(TypedDict):
    text: str
    step: NotRequired[list[int]]
    """Its two cells. Only a maze that is not fair is given away like this."""


class Turn(TypedDict):
    """What some actions have added to a game."""

    moves: str
    trail: Steps
    advice: str
    whereabouts: str
    """What the picture shows, for a screen reader."""
    ending: Literal["arrival", "steps"] | None
    long_walk: NotRequired[list[int]]
    """The way that a touch asked for, and that a second one would take."""
    hint: NotRequired[Hint]
    cut_off: NotRequired[list[int]]


_latest: list[Game] = []
"""The game last played, to save going through its moves again at each key."""


def resume(maze: str, moves: str) -> Game:
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


def so_far(game: Game, shaded: bool) -> Turn:
    """A whole game, as one turn."""
    turn = turn_of(game, game.moves, index(game.maze.start, game.maze.size))
    if shaded:
        shade(turn, game)
    return turn


@offered
def play(maze: str, moves: str, actions: list[Move | Walk | AskHint], shaded: bool = False) -> Turn:
    """Carry out what the player did, in order, and say what that adds to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    long_walk = None
    for action in actions:
        long_walk = unconfirmed_walk(action, game, long_walk)
        if not long_walk:
            carry_out(action, game)
    turn = turn_of(game, game.moves[len(moves) :], origin)
    if 1 < len(turn["moves"]) <= LONGEST_JOURNEY:
        turn["whereabouts"] = f"{player.journey(turn['moves'])} {turn['whereabouts']}"
    if not game.over and any(action["kind"] == "hint" for action in actions):
        add_hint(turn, game)
    elif shaded:
        shade(turn, game)
    if long_walk:
        turn["long_walk"] = long_walk
        turn["advice"] = (
            f"That is {counted(len(long_walk) - 1, 'step')} away. Touch it again to go."
        )
    return turn


def unconfirmed_walk(
    action: Move | Walk | AskHint, game: Game, last: list[int] | None
) -> list[int] | None:
    """The way of a long walk that is asked for the first time. Where it leads plays no part."""
    if action["kind"] != "walk" or action.get("again") or (last and last[-1] == action["cell"]):
        return None
    way = player.way_to(game.view, divmod(action["cell"], game.maze.size))
    return way if len(way) - 1 > LONGEST_AT_ONE_TOUCH else None


def carry_out(action: Move | Walk | AskHint, game: Game) -> None:
    if action["kind"] == "step":
        player.step(game, player.WAYS[action["way"]])
    elif action["kind"] == "run":
        player.run(game, player.WAYS[action["way"]])
    elif action["kind"] == "walk":
        player.walk(game, divmod(action["cell"], game.maze.size))


def turn_of(game: Game, moves: str, origin: int) -> Turn:
    return {
        "moves": moves,
        "trail": trail(game.maze, moves, origin),
        "whereabouts": player.whereabouts(game.maze, game.view.position),
        "advice": player.advice(game),
        "ending": "arrival" if game.finished else "steps" if game.over else None,
    }


def shade(turn: Turn, game: Game) -> list[str]:
    """Add the fog that is cut off from the end, and give the ways from here that lead into it."""
    size, shaded = game.maze.size, forks.cut_off(game.maze, set(forks.thread_of(game)))
    here, choices = index(game.view.position, size), (index(it, size) for it in game.view.choices)
    ways = [player.way_between(here, cell, size) for cell in choices if cell in shaded]
    turn["cut_off"] = sorted(shaded)
    if ways:
        turn["whereabouts"] += f" Shaded: {', '.join(ways)}."
    return ways


def add_hint(turn: Turn, game: Game) -> None:
    if not forks.is_fair(game.maze):
        way, step = player.hint(game)
        turn["hint"] = {"text": f"Hint: go {way}.", "step": step}
        return
    shaded_ways = shade(turn, game)
    fresh = set(game.view.choices) - set(game.cells)
    if len(fresh) == len(shaded_ways):
        text = "Hint: no new way from here leads to E. Go back along your thread."
    elif shaded_ways:
        text = "Hint: your thread cuts the shaded fog off from E."
    else:
        text = "Hint: you are on the way to E. Go on."
    turn["hint"] = {"text": text}
