"""A contest's results as they travel to a page."""

from math import log10
from typing import TypedDict

from clew.arena import records, tables
from clew.arena.leaderboard import Line
from clew.arena.played import Result, Status
from clew.arena.results import Results
from clew.bridge.messages.places import Places, places_of
from clew.errors import printable
from clew.words import counted


class LeaderboardRow(TypedDict):
    place: int | None
    name: str
    url: str
    """An http or https address, or nothing."""
    byline: str
    figures: list[str]


class Leaderboard(TypedDict):
    title: str
    head: list[str]
    rows: list[LeaderboardRow]
    note: str


class Ranked(TypedDict):
    name: str
    label: str
    """The name, made fit to show."""
    is_built_in: bool
    place: int | None
    """Equal scores share one, and a bot with no scored game has none."""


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
    places: Places
    games: list[ListedGame]
    markdown: str
    header: str
    """The first line of its results file."""


def tournament_of(results: Results) -> Tournament:
    return {
        **standings_of(results),
        "places": places_of(results),
        "games": list(map(listed, results.games)),
        "markdown": tables.markdown(results),
        "header": records.line(results.contest).decode(),
    }


def standings_of(results: Results) -> Standings:
    contest = results.contest
    played = counted(contest.length, "game")
    if len(results.games) < contest.length:
        played = f"{len(results.games):,} of {played}"
    sizes = ", ".join(map(str, contest.sizes))
    return {
        "summary": f"{played} at size {sizes}, from seed {contest.seed}.",
        "leaderboards": list(map(leaderboard, tables.leaderboards(results))),
        "architects": list(map(ranked, results.leaderboard("architect"))),
        "solvers": list(map(ranked, results.leaderboard("solver"))),
        "pairings": [
            [pairing(results.pairings.get((architect.name, it.name))) for it in results.solvers]
            for architect in results.architects
        ],
    }


def leaderboard(table: tables.Table) -> Leaderboard:
    rows = [
        LeaderboardRow(
            place=it.place, name=it.name, url=it.url, byline=it.byline, figures=it.figures
        )
        for it in table.rows
    ]
    return Leaderboard(title=table.title, head=table.head, rows=rows, note=table.note)


def ranked(line: Line) -> Ranked:
    name, is_built_in = line.entrant.name, not line.entrant.command
    return Ranked(name=name, label=printable(name), is_built_in=is_built_in, place=line.place)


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
        "record": records.line(game).decode(),
    }
