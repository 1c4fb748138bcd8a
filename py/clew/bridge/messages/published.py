"""The files of a contest that `clew site` publishes on a static website: its standings and its
games.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze.
There can be far too many games for one download, or for one file each. So they are spread over
files called *bundles*, as in a hash table. The page computes the same hash as `place_of` does, so
it needs no index and fetches one small file to replay a game.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import TypedDict

from clew.arena import played, records
from clew.arena.contest import Entrant, title_of
from clew.arena.history import History
from clew.bridge.messages.standings import Standings, standings_of
from clew.errors import printable
from clew.guest import Role

VERSION = 2
GAMES_IN_A_BUNDLE, MOST_BUNDLES = 8, 4_096
"""Hosts limit the number of files, so the bundles of a large contest have more games."""
STRIDE = 101
"""The multiplier of a maze's size in `place_of`. It is odd, to spread sizes over the bundles."""


class Player(TypedDict):
    """An entrant in the page's menus."""

    name: str
    label: str
    is_built_in: bool
    folder: str
    """A hexadecimal hash of the name, for `place_of`."""


class PublishedContest(TypedDict):
    """The content of contest/standings.json."""

    version: int
    title: str
    url: str
    """Where to enter: an http or https address, or nothing."""
    bundles: int
    stride: int
    standings: Standings
    architects: list[Player]
    """Including those that have withdrawn, so that links to their games keep working."""
    solvers: list[Player]
    sizes: list[int]
    rounds: int


def published(history: History) -> PublishedContest:
    """Return the standings and menus of the contest in a results file."""

    def players(role: Role) -> list[Player]:
        entrants = sorted(history.entrants(role), key=lambda entrant: entrant.name.casefold())
        return [player_of(entrant, entrant in history.withdrawn[role]) for entrant in entrants]

    contest, games = history.contest, history.games
    return PublishedContest(
        version=VERSION,
        title=printable(contest.title.strip()),
        url=contest.url,
        bundles=bundles_for(len(games)),
        stride=STRIDE,
        standings=standings_of(history.results),
        architects=players("architect"),
        solvers=players("solver"),
        sizes=sorted({*contest.sizes, *(it.size for it in games)}),
        rounds=max([contest.rounds, *(it.round for it in games)]),
    )


def player_of(entrant: Entrant, has_withdrawn: bool) -> Player:
    name, label = entrant.name, title_of(entrant) + (" (withdrawn)" if has_withdrawn else "")
    return Player(name=name, label=label, is_built_in=not entrant.command, folder=folder_of(name))


def contest_files(history: History, contest: PublishedContest) -> Iterator[tuple[str, bytes]]:
    """Yield each file's path in the site and its content. The standings come after their games."""
    count, bundles = contest["bundles"], defaultdict(list)
    for game in history.games:
        bundles[place_of(game) % count].append(game)
    for number, games in sorted(bundles.items()):
        json_list = b"[%s]" % b",".join(map(records.game_line, games))
        yield f"contest/games/{count}-{number}.json", json_list
    yield "contest/standings.json", json.dumps(contest).encode()


def bundles_for(games: int) -> int:
    """Return the number of bundles. It is a power of two, so that it seldom changes as a contest
    grows.
    """
    return min(MOST_BUNDLES, 1 << (games // GAMES_IN_A_BUNDLE).bit_length())


def place_of(game: played.Result) -> int:
    """Return a number that, modulo the number of bundles, is the bundle that holds a game."""
    architect, solver = (int(folder_of(it), 16) for it in (game.architect, game.solver))
    return architect + solver + STRIDE * game.size + game.round


def folder_of(name: str) -> str:
    """Return a short hexadecimal hash of a bot's name."""
    return sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
