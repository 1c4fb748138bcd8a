"""A contest's results, in the form that the arena page and a published contest's page receive.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. Each
of those roles has a leaderboard, and a *pairing* is one architect against one solver. The
TypedDicts here are sent as JSON, and the functions below them fill them in.
"""

from math import log10
from typing import TypedDict

from clew.arena import records, tables
from clew.arena.contest import title_of
from clew.arena.history import History
from clew.arena.leaderboard import RankedBot
from clew.arena.markdown import to_markdown
from clew.arena.played import Result, Status
from clew.arena.results import Results
from clew.bridge.messages.places import Places, places_of
from clew.guest import ROLES
from clew.words import counted


class LeaderboardRow(TypedDict):
    place: int | None
    name: str
    """The name to show, which is a title for a built-in bot."""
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
    """A bot along one side of the table of pairings."""

    name: str
    label: str
    """The name to show."""
    is_built_in: bool
    place: int | None
    """Equal scores share one, and a bot with no scored game has none."""


class Pairing(TypedDict):
    """One cell of the table of pairings."""

    score: float | None
    """The architect's mean, if the two have played."""
    heat: float
    """The cell's colour, on a logarithmic scale from 0 at a score of 0.1 to 1 at 1,000."""


class ListedGame(TypedDict):
    """A game in the page's list, from which it can be replayed."""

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
    """The standings, with every game and the content of the downloads."""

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
        "markdown": to_markdown(results),
        "header": records.header_line(History(results.contest)).decode(),
    }


def standings_of(results: Results) -> Standings:
    contest = results.contest
    played = counted(contest.length, "game")
    if len(results.games) < contest.length:
        played = f"{len(results.games):,} of {played}"
    sizes = ", ".join(map(str, contest.sizes))
    architects, solvers = ([ranked(it) for it in results.leaderboard(role)] for role in ROLES)
    return {
        "summary": f"{played} at size {sizes}, from seed {contest.seed}.",
        "leaderboards": list(map(leaderboard, tables.leaderboards(results), (architects, solvers))),
        "architects": architects,
        "solvers": solvers,
        "pairings": [pairings_of(architect.name, results) for architect in results.architects],
    }


def leaderboard(table: tables.Table, bots: list[Ranked]) -> Leaderboard:
    rows: list[LeaderboardRow] = [
        {"place": place, "name": bot["label"], "url": url, "byline": byline, "figures": figures}
        for (_, figures, place, byline, url), bot in zip(table.rows, bots, strict=True)
    ]
    return Leaderboard(title=table.title, head=table.head, rows=rows, note=table.note)


def ranked(bot: RankedBot) -> Ranked:
    it = bot.entrant
    return Ranked(name=it.name, label=title_of(it), is_built_in=not it.command, place=bot.place)


def pairings_of(architect: str, results: Results) -> list[Pairing]:
    return [pairing(results.pairings.get((architect, solver.name))) for solver in results.solvers]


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
        "record": records.game_line(game).decode(),
    }
