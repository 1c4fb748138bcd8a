"""A contest as `clew site` publishes it: one file for the standings, and one for each game."""

from collections.abc import Iterator
from hashlib import sha256
from typing import TypedDict

from clew.arena import records
from clew.arena.history import History
from clew.bridge.messages.standings import Standings, standings_of
from clew.errors import printable
from clew.guest import Role

VERSION = 1


class Player(TypedDict):
    name: str
    label: str
    is_built_in: bool
    folder: str
    """A name may have any characters, so its games are filed under this."""


class PublishedContest(TypedDict):
    version: int
    standings: Standings
    architects: list[Player]
    """Those who have withdrawn too, so that links to their games go on working."""
    solvers: list[Player]
    sizes: list[int]
    rounds: int


def published(history: History) -> PublishedContest:
    def players(role: Role) -> list[Player]:
        withdrawn = history.withdrawn[role]
        return [
            Player(
                name=it.name,
                label=printable(it.name) + (" (withdrawn)" if it in withdrawn else ""),
                is_built_in=not it.command,
                folder=folder_of(it.name),
            )
            for it in sorted(history.entrants(role), key=lambda it: it.name.casefold())
        ]

    contest, games = history.contest, history.games
    return PublishedContest(
        version=VERSION,
        standings=standings_of(history.results),
        architects=players("architect"),
        solvers=players("solver"),
        sizes=sorted({*contest.sizes, *(it.size for it in games)}),
        rounds=max([contest.rounds, *(it.round for it in games)]),
    )


def game_files(history: History) -> Iterator[tuple[str, bytes]]:
    """Each game's line of the results file, under a path that never changes."""
    for game in history.games:
        pairing = f"{folder_of(game.architect)}/{folder_of(game.solver)}"
        yield f"{pairing}/{game.size}-{game.round}.json", records.line(game)


def folder_of(name: str) -> str:
    return sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
