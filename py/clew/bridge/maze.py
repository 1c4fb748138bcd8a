"""For playing a maze. A game is its maze and its moves, and the page holds both."""

from typing import Literal, NotRequired, TypedDict

from clew.bridge import offered
from clew.bridge.maze_encoding import Outline, Steps, all_exits, outline, parsed, trail
from clew.maze import forks, player
from clew.maze.bots import ARCHITECT, ARCHITECTS, build
from clew.maze.challenge import SECONDS_TO_SOLVE, Challenge, marked
from clew.maze.game import Game
from clew.maze.grid import index
from clew.maze.paths import distances
from clew.maze.rules import SEED, SIZE, Maze, shortest, steps_text
from clew.parameters import Choice

FOG = Choice("fog", "Fog", {"on": "In fog", "off": "No fog"}, "on", "Whether walls are hidden")
LONGEST_JOURNEY = 200
"""Moves. More would take too long to read out."""


class Move(TypedDict):
    """One step, or a run to the next junction."""

    kind: Literal["step", "run"]
    way: str


class Walk(TypedDict):
    kind: Literal["walk"]
    cell: int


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
    over: bool
    hint: NotRequired[Hint]
    cut_off: NotRequired[list[int]]


class Opening(Outline):
    """A maze, ready to be played."""

    maze: str
    """The five lines. Only Python reads them."""
    id: str
    link: str
    """The challenge that it came from, if any."""
    limit: int
    """Milliseconds allowed, or 0."""
    par: int
    title: str
    shaded: bool
    """Whether the fog that is cut off is shaded unasked."""
    exits: str
    """Empty unless it is played with no fog."""
    turn: Turn


_latest: list[Game] = []
"""The game last played, to save going through its moves again at each key."""


def resume(maze: str, moves: str) -> Game:
    if not any(game.maze is parsed(maze) and game.moves == moves for game in _latest):
        _latest[:] = [Game(parsed(maze), moves)]
    return _latest[0]


@offered
def generate(architect: str, size: str, seed: str, fog: str = FOG.default) -> Opening:
    maze = build(size, seed, architect=architect)
    builder = ARCHITECTS[ARCHITECT.read(architect)].title
    opening = opening_of(maze, f"{builder}, size {SIZE.read(size)}, seed {SEED.read(seed)}")
    if FOG.read(fog) == "off":
        opening["exits"] = all_exits(maze)
    return opening


@offered
def from_link(link: str) -> Opening:
    set_by = Challenge.from_link(link)
    rival = set_by.to_beat  # Impossible moves are refused now, and not once the game is played.
    if set_by.cobb:
        title = "Cobb’s test: one minute, from your first step"
    elif rival:
        to_beat = marked(steps_text(rival.scored_steps), set_by.hinted, set_by.practice)
        title = f"A challenge: beat {to_beat}"
    else:
        title = f"A shared maze of size {set_by.maze.size}"
    return opening_of(set_by.maze, title, link, timed=set_by.cobb)


def opening_of(
    maze: Maze, title: str, link: str = "", *, timed: bool = False, shaded: bool = False
) -> Opening:
    return {
        **outline(maze),
        "maze": str(maze),
        "id": Challenge(maze, cobb=timed).id,
        "link": link,
        "limit": 1000 * SECONDS_TO_SOLVE if timed else 0,
        "par": shortest(maze),
        "title": title,
        "shaded": shaded,
        "exits": "",
        "turn": restore(str(maze), "", shaded),
    }


@offered
def restore(maze: str, moves: str, shaded: bool = False) -> Turn:
    game = resume(maze, moves)
    turn = turn_of(game, moves, index(game.maze.start, game.maze.size))
    if shaded:
        shade(turn, game)
    return turn


@offered
def play(maze: str, moves: str, actions: list[Move | Walk | AskHint], shaded: bool = False) -> Turn:
    """Carry out what the player did, in order, and say what that adds to the game."""
    game = resume(maze, moves)
    origin = index(game.view.position, game.maze.size)
    for action in actions:
        carry_out(action, game)
    turn = turn_of(game, game.moves[len(moves) :], origin)
    if 1 < len(turn["moves"]) <= LONGEST_JOURNEY:
        turn["whereabouts"] = f"{player.journey(turn['moves'])} {turn['whereabouts']}"
    if not game.over and any(action["kind"] == "hint" for action in actions):
        add_hint(turn, game)
    elif shaded:
        shade(turn, game)
    return turn


@offered
def harmless(maze: str, moves: str, actions: list[Move | Walk | AskHint]) -> int:
    """How many of these come before the first that would cost a step or a hint."""
    game = resume(maze, moves)
    to_go = distances(game.maze.exits, game.maze.size, [index(game.maze.end, game.maze.size)])

    def best_total() -> int:
        return game.steps + to_go[index(game.view.position, game.maze.size)]

    before = best_total()
    for count, action in enumerate(actions):
        carry_out(action, game)
        if action["kind"] == "hint" or best_total() > before:
            return count
    return len(actions)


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
        "whereabouts": player.whereabouts(game.view),
        "advice": player.advice(game),
        "over": game.over,
    }


def shade(turn: Turn, game: Game) -> list[str]:
    """Add the fog that is cut off from the end, and give the ways from here that lead into it."""
    size, shaded = game.maze.size, forks.cut_off(game)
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
