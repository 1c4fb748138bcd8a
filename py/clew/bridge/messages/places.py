"""The summary at the top of the arena page: who leads, each bot's place, and how the visitor's bot
did.

The arena page plays a contest between maze bots. Maze bots have two roles: an *architect* builds a
maze, and a *solver* walks through it without seeing it in advance. Each role has its own ranking.
The TypedDicts here are sent to the page as JSON.
"""

from typing import TypedDict

from clew.arena import contest, leaderboard, tables
from clew.arena.results import Results
from clew.errors import printable
from clew.guest import ROLES, Role

VISITOR = "you"
"""The name under which a bot from the workbench plays."""


class BotPlace(TypedDict):
    """One bot's bar in the chart."""

    place: int | None
    name: str
    score: str
    share: float
    """Its score as a fraction of the best, which is the bar's length."""
    is_visitor: bool


class OwnResult(TypedDict):
    """A sentence about the visitor's bot, and a game to watch."""

    text: str
    game: int
    """The number of its first game that went wrong, or else of its first game."""


class Places(TypedDict):
    headline: str
    solver: list[BotPlace]
    architect: list[BotPlace]
    own: OwnResult | None


def places_of(results: Results) -> Places:
    solvers, architects = results.leaderboard("solver"), results.leaderboard("architect")
    return {
        "headline": f"{leaders(solvers, 'solver')} {leaders(architects, 'architect')}",
        "solver": [bar_for(bot, best=solvers[0]) for bot in solvers],
        "architect": [bar_for(bot, best=architects[0]) for bot in architects],
        "own": next(filter(None, (own_result(results, role) for role in ROLES)), None),
    }


def leaders(bots: list[leaderboard.RankedBot], role: Role) -> str:
    """Return a sentence that names the best bot in a role."""
    match [contest.title_of(it.entrant) for it in bots if it.place == 1]:
        case []:
            return f"No {role} has a score."
        case [name]:
            best = "best" if len(bots) > 1 else "only"
            return f"The {best} {role} is {'yours' if name == VISITOR else name}."
        case names:
            return f"First place is shared by {len(names)} {role}s."


def bar_for(bot: leaderboard.RankedBot, best: leaderboard.RankedBot) -> BotPlace:
    return BotPlace(
        place=bot.place,
        name=contest.title_of(bot.entrant),
        score=tables.figure(bot.standing.score if bot.place else None),
        share=round(bot.standing.score / (best.standing.score or 1), 3),
        is_visitor=bot.entrant.name == VISITOR,
    )


def own_result(results: Results, role: Role) -> OwnResult | None:
    """Describe how the visitor's bot did in a role, or return None if it did not play that role."""
    games = [it for it in results.games if getattr(it, role) == VISITOR]
    if not games:
        return None
    place_of = results.places(role)
    ranked = [place for place in place_of.values() if place]
    if place := place_of[VISITOR]:
        tie = ", in a tie" if ranked.count(place) > 1 else ""
        text = f"Your {role} is number {place} of {len(ranked)}{tie}."
    else:
        text = f"Your {role} is not ranked, since none of its games was scored."
    # A game's `cause` says what went wrong. That is about the solver, unless there was no maze.
    faults = [it for it in games if it.cause and (it.at_fault or "solver") == role]
    if not faults:
        return OwnResult(text=text, game=games[0].number)
    number = faults[0].number
    return OwnResult(text=f"{text} Game {number}: {printable(faults[0].cause)}", game=number)
