"""A tournament in plain words: who leads, each bot's place, and how the visitor's bot has done."""

from typing import TypedDict

from clew.arena.leaderboard import Line
from clew.arena.results import Results
from clew.arena.tables import figure
from clew.errors import printable
from clew.guest import ROLES, Role

VISITOR = "you"
"""The name under which a bot from the workbench plays."""


class BotPlace(TypedDict):
    place: int | None
    name: str
    score: str
    share: float
    """Of the best score."""
    is_visitor: bool


class OwnResult(TypedDict):
    text: str
    game: int
    """The number of its first game with a fault, or else of its first."""


class Places(TypedDict):
    headline: str
    solver: list[BotPlace]
    architect: list[BotPlace]
    own: OwnResult | None


def places_of(results: Results) -> Places:
    solvers, architects = results.leaderboard("solver"), results.leaderboard("architect")
    return {
        "headline": f"{leaders(solvers, 'solver')} {leaders(architects, 'architect')}",
        "solver": places(solvers),
        "architect": places(architects),
        "own": next(filter(None, (own_result(results, role) for role in ROLES)), None),
    }


def leaders(lines: list[Line], role: Role) -> str:
    match [it.entrant.name for it in lines if it.place == 1]:
        case []:
            return f"No {role} has a score."
        case [name]:
            best = "best" if len(lines) > 1 else "only"
            return f"The {best} {role} is {'yours' if name == VISITOR else printable(name)}."
        case names:
            return f"First place is shared by {len(names)} {role}s."


def places(lines: list[Line]) -> list[BotPlace]:
    best = lines[0].standing.score or 1
    return [
        BotPlace(
            place=it.place,
            name=printable(it.entrant.name),
            score=figure(it.standing.score if it.place else None),
            share=round(it.standing.score / best, 3),
            is_visitor=it.entrant.name == VISITOR,
        )
        for it in lines
    ]


def own_result(results: Results, role: Role) -> OwnResult | None:
    games = [it for it in results.games if getattr(it, role) == VISITOR]
    if not games:
        return None
    places = results.places(role)
    ranked = [it for it in places.values() if it]
    if place := places[VISITOR]:
        tie = ", in a tie" if ranked.count(place) > 1 else ""
        text = f"Your {role} is number {place} of {len(ranked)}{tie}."
    else:
        text = f"Your {role} is not ranked, since none of its games was scored."
    # The cause of a game is the architect's only when there was no maze.
    faults = [it for it in games if it.cause and (it.at_fault or "solver") == role]
    if not faults:
        return OwnResult(text=text, game=games[0].number)
    number = faults[0].number
    return OwnResult(text=f"{text} Game {number}: {printable(faults[0].cause)}", game=number)
