"""Describes in words how one game of a contest between maze bots ended."""

from clew import errors, words
from clew.arena import played, tables
from clew.guest import ROLES


def summary(game: played.Result) -> str:
    """Return the outcome, the cause of any failure, and the scores."""
    return errors.printable(f"{outcome(game)}. {game.cause}".strip()) + f" Scores: {scores(game)}."


def outcome(game: played.Result) -> str:
    return {
        "solved": f"Solved in {words.counted(game.steps, 'step')}",
        "unfinished": f"Unfinished after {words.counted(game.steps, 'step')}",
        "timeout": "The solver ran out of time",
        "crashed": "The solver crashed",
        "invalid-maze": "The architect gave no valid maze",
    }[game.status]


def scores(game: played.Result) -> str:
    return ", ".join(f"{role} {tables.figure(game.score(role))}" for role in ROLES)
