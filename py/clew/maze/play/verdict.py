"""Say who won, once a player has played a maze that a friend sent as a `Challenge`.

Usually the two games are compared. In *Cobb's test*, the friend (the *architect*) designed the maze
instead, and wins unless the player (the *solver*) gets through it within a minute.
"""

from typing import NamedTuple

from clew.maze import Game, rules
from clew.maze.play.challenge import Challenge
from clew.words import counted

LEVEL = "You and your friend are level."


class Performance(NamedTuple):
    """One person's game, whether they took a hint, and their time in milliseconds (0 if unknown)."""

    game: Game
    hinted: bool
    time: float = 0


def verdict(challenge: Challenge, mine: Performance | None) -> str:
    """Say who won, or return "" if there is no contest. `mine` is None if I had seen the maze."""
    if challenge.cobb:
        return cobb_verdict(mine.game) if mine else ""
    if not (their_game := challenge.senders_game):
        return ""
    if challenge.practice or not mine:
        who = "Your friend" if challenge.practice else "You"
        return f"{who} had seen the maze, so there is no winner."
    return compare(mine, Performance(their_game, challenge.hinted, challenge.time))


def compare(mine: Performance, theirs: Performance) -> str:
    """Fewer steps win. If both finished, a tie goes to a game with no hint, and then to the faster."""
    steps_ahead = theirs.game.scored_steps - mine.game.scored_steps
    if not (mine.game.finished and theirs.game.finished):
        return f"{winner(is_me=steps_ahead > 0)}." if steps_ahead else LEVEL
    if steps_ahead:
        return wins_by(steps_ahead, "step")
    if mine.hinted != theirs.hinted:
        return f"{winner(is_me=theirs.hinted)}, with the same steps and no hint."
    seconds_ahead = int(theirs.time // 1000 - mine.time // 1000) if mine.time and theirs.time else 0
    return wins_by(seconds_ahead, "second") if seconds_ahead else LEVEL


def winner(*, is_me: bool) -> str:
    return "You win" if is_me else "Your friend wins"


def wins_by(my_lead: int, unit: str) -> str:
    return f"{winner(is_me=my_lead > 0)} by {counted(abs(my_lead), unit)}."


def cobb_verdict(game: Game) -> str:
    """Say who won Cobb's test, given the solver's game as it stood after one minute."""
    architect, solver = rules.score_text(game.architect_score), rules.score_text(game.solver_score)
    scores = f"The architect scores {architect}, and the solver {solver}."
    return f"The {'solver' if game.finished else 'architect'} wins Cobb’s test. {scores}"
