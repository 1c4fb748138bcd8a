"""Decides which saved games still count when a contest between maze bots is run again.

The organiser may have changed the bots, sizes or rounds since the results file was written, and may
name bots in `again`, to have their games played afresh. `resume` sorts the saved games like this:

                                the contest calls for it     the contest does not
    neither bot is in `again`   kept, and in the tables      kept, but *set aside* from the tables
    one is in `again`           discarded, and replayed      discarded, and not replayed

Old and new games must not be mixed. So if a kept game would now be played differently, because a
bot's code or a setting has changed, `resume` refuses to go on.
"""

from collections.abc import Collection, Iterable
from itertools import count
from typing import NamedTuple

from clew.arena.contest import Contest, Entrant
from clew.arena.history import MOST_KEPT, History, Schedule
from clew.arena.host.fingerprints import hashes_of
from clew.arena.played import Result
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role

FIXED_SETTINGS = "seed", "move_timeout", "start_timeout", "game_timeout"
"""The settings that cannot change once games have been played."""

GameByMaze = dict[tuple[str, int, int], Result]
"""One game for each maze, which is identified by its architect, size and round."""


class Resumed(NamedTuple):
    """What a new run takes over from a results file."""

    history: History
    """The new contest, with the saved games that were not discarded."""
    reusable_mazes: GameByMaze
    not_replayed: int
    """The number of discarded games that the new contest does not call for."""


def resume(saved: History, contest: Contest, again: Collection[str]) -> Resumed:
    """Carry saved games over to a contest. Raise InputError if one would now be played differently."""
    check_entered(again, contest)
    architects_again = {bot.name for bot in contest.architects if bot.name in again}
    solvers_again = {bot.name for bot in contest.solvers if bot.name in again}
    kept, discarded = list[Result](), list[Result]()
    for game in saved.games:
        is_discarded = game.architect in architects_again or game.solver in solvers_again
        (discarded if is_discarded else kept).append(game)
    if kept and (change := change_of_setting(saved.contest, contest)):
        raise InputError(f"{change} Keep that, or name another file.")
    check_bots_unchanged(saved, contest, kept)
    history = history_of(saved, contest, kept)
    if contest.length + history.set_aside > MOST_KEPT:
        raise InputError(f"A results file can hold {MOST_KEPT:,} games. Name another file.")
    schedule = Schedule(contest)  # It has no number for a game that the contest does not call for.
    not_replayed = sum(schedule.number_of(game) is None for game in discarded)
    return Resumed(history, reusable_mazes(saved, contest, again), not_replayed)


def check_entered(again: Collection[str], contest: Contest) -> None:
    """Refuse a name in `again` that is not one of the contest's bots."""
    entered = {bot.name for bot in (*contest.architects, *contest.solvers)}
    for name in again:
        if name not in entered:
            hint = " Give its name, with no .py." if name.removesuffix(".py") in entered else ""
            raise InputError(f"{quoted(name)} cannot play again, since it is not entered.{hint}")


def check_bots_unchanged(saved: History, contest: Contest, games: list[Result]) -> None:
    """Refuse to keep these games if a bot that played in them has changed."""
    changes: list[str] = []
    for role in ROLES:
        players = {getattr(game, role) for game in games}
        bots = (bot for bot in contest.entrants(role) if bot.name in players)
        changes += filter(None, (change_of_bot(saved, role, bot) for bot in bots))
    if changes:  # A bot in both roles gives the same sentence twice, so repeats are dropped.
        advice = "To play them again, give its name with --again."
        raise InputError(" ".join([*dict.fromkeys(changes), advice]))


def change_of_setting(old: Contest, new: Contest) -> str:
    """Return a sentence about the first of the `FIXED_SETTINGS` that has changed, or ""."""
    for name in FIXED_SETTINGS:
        if (value := getattr(old, name)) != getattr(new, name):
            option = f"--{name.replace('_', '-')}"
            used = f"no {option}" if value is None else f"{option} {str(value).removesuffix('.0')}"
            return f"Its games were played with {used}."
    return ""


def change_of_bot(saved: History, role: Role, bot: Entrant) -> str:
    """Return a sentence about how a bot's command or code differs from the saved one, or ""."""
    old = next((entrant for entrant in saved.entrants(role) if entrant.name == bot.name), bot)
    if (old.words, old.streaming) != (bot.words, bot.streaming):
        return f"{quoted(bot.name)} played its games by another command."
    # A file is compared only if it has both hashes. It may not be compiled yet, or the results may
    # be from a release that kept no hashes.
    if old_hashes := saved.fingerprints[role].get(bot.name):
        for file, new_hash in hashes_of(bot).items():
            if file in old_hashes and old_hashes[file] != new_hash:
                version = f"another version of {printable(file)}"
                return f"{quoted(bot.name)} played its games with {version}."
    return ""


def history_of(saved: History, contest: Contest, games: list[Result]) -> History:
    """Return a history of these games in the new contest, with what is saved about their players."""
    history = History(contest, renumbered(games, contest))
    for role in ROLES:
        players = {getattr(game, role) for game in games}
        # A bot that has left the contest stays in the file for as long as its games do.
        withdrawn = players - {bot.name for bot in contest.entrants(role)}
        history.withdrawn[role] = [bot for bot in saved.entrants(role) if bot.name in withdrawn]
        hashes = saved.fingerprints[role]
        history.fingerprints[role] = {name: hashes[name] for name in hashes if name in players}
    return history


def renumbered(games: Iterable[Result], contest: Contest) -> list[Result]:
    """Give games their numbers in this contest. One that has none is set aside, with a spare number.

    In a contest of 60 games, the spare numbers are 61, 62 and so on.
    """
    schedule, spare = Schedule(contest), count(contest.length + 1)
    in_order = sorted(games, key=lambda game: (game.architect, game.solver, game.size, game.round))
    return sorted(it._replace(number=schedule.number_of(it) or next(spare)) for it in in_order)


def reusable_mazes(saved: History, contest: Contest, again: Collection[str]) -> GameByMaze:
    """Return a saved game for each maze that need not be built again.

    A discarded game will do: a solver that plays again then meets the same mazes as its rivals did.
    """
    if change_of_setting(saved.contest, contest):
        return {}
    changed = {bot.name for bot in contest.architects if change_of_bot(saved, "architect", bot)}
    games = (it for it in saved.games if it.architect not in changed and it.architect not in again)
    return {(game.architect, game.size, game.round): game for game in games}
