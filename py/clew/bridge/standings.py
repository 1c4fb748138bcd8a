"""A contest's results as they travel to a page."""

from collections.abc import Sequence
from math import log10
from typing import TypedDict

from clew.arena import records, tables
from clew.arena.contest import Entrant
from clew.arena.results import Result, Results, Standing, Status
from clew.errors import printable


class Leaderboard(TypedDict):
    title: str
    head: list[str]
    rows: list[list[str]]


class Ranked(TypedDict):
    name: str
    label: str
    """The name, made fit to show."""
    is_built_in: bool


class Pairing(TypedDict):
    score: float | None
    """The architect's mean, if the two have played."""
    heat: float
    """From 0 at a score of 0.1 to 1 at 1,000."""


class ListedGame(TypedDict):
    number: int
    architect: str
    solver: str
    size: int
    round: int
    status: Status
    cause: str
    record: str
    """Its line in a results file."""


class Standings(TypedDict):
    """All that the tables show."""

    summary: str
    leaderboards: list[Leaderboard]
    architects: list[Ranked]
    """Best first."""
    solvers: list[Ranked]
    pairings: list[list[Pairing]]
    """A row for each architect, and a column for each solver."""


class Tournament(Standings):
    games: list[ListedGame]
    markdown: str
    header: str
    """The first line of its results file."""


def tournament_of(results: Results) -> Tournament:
    return {
        **standings_of(results),
        "games": list(map(listed, results.games)),
        "markdown": tables.markdown(results),
        "header": records.line(results.contest).decode(),
    }


def standings_of(results: Results) -> Standings:
    contest = results.contest
    played = f"{len(results.games):,}"
    if len(results.games) < contest.length:
        played += f" of {contest.length:,}"
    sizes = ", ".join(map(str, contest.sizes))
    return {
        "summary": f"{played} games at size {sizes}, from seed {contest.seed}.",
        "leaderboards": [
            Leaderboard(title=title, head=head, rows=rows)
            for title, head, rows in tables.leaderboards(results)
        ],
        "architects": ranked(results.architects, contest.architects),
        "solvers": ranked(results.solvers, contest.solvers),
        "pairings": [
            [pairing(results.pairings.get((architect.name, it.name))) for it in results.solvers]
            for architect in results.architects
        ],
    }


def ranked(standings: list[Standing], entrants: Sequence[Entrant]) -> list[Ranked]:
    programs = {it.name for it in entrants if it.command}
    return [
        Ranked(name=it.name, label=printable(it.name), is_built_in=it.name not in programs)
        for it in standings
    ]


def pairing(score: float | None) -> Pairing:
    return Pairing(score=score, heat=round(min(1, log10(max(score or 0, 0.1)) / 4 + 0.25), 2))


def listed(game: Result) -> ListedGame:
    return {
        "number": game.number,
        "architect": game.architect,
        "solver": game.solver,
        "size": game.size,
        "round": game.round,
        "status": game.status,
        "cause": game.cause,
        "record": records.line(game).decode(),
    }
