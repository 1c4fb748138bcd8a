"""Convert what browsers stored before game records existed into ordinary record entries.

A *record* is the list of entries that the browser keeps for one maze, such as "a game began", its
moves, and "spell", an interval for which its clock ran. Only the first game in a maze counts, and
later ones are *practice*. `test` is "cobb" for Cobb's test, a timed game, and otherwise empty.

Those old values reach a record wrapped in `earlier-…` entries. One game may have been stored up to
three times: as a day's result, as the latest game in its maze, and as the game that revealed the
maze. They are converted in that order, from the most detailed to the least, and repeats are
skipped.
"""

from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from typing import NamedTuple

from clew.maze.play.record.entries import (
    DamagedEntry,
    EarlierDay,
    EarlierGame,
    EndEntry,
    Ending,
    Entry,
    PlainEntry,
    Played,
)

LONG_AGO = 0
"""The time given to an event whose real time was not stored."""


class Moment(NamedTuple):
    """A time in milliseconds, with the player's time zone in minutes east of UTC."""

    at: float
    zone: float = 0


def migrate(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries, followed by the ordinary entries that the `earlier-…` ones stand for."""
    added: list[Entry] = []
    for it in entries:
        if it["kind"] == "earlier-day":
            added += migrate_day(it)
    for it in entries:
        if it["kind"] == "earlier-game" and not has_ended(game_id(it["value"], it["test"]), added):
            added += migrate_game(it)
    for it in entries:
        if it["kind"] == "earlier-revealed" and (first := it["value"].get("first")):
            # No times were stored with this game, nor how it ended.
            test = "cobb" if first["id"].endswith("-cobb") else ""
            if not has_ended(game_id(first, test), added):
                long_ago = Moment(LONG_AGO)
                added += entries_for_game(it["id"], first, test, long_ago, long_ago, 0, "give-up")
    # If the player has seen the maze, but the game that counted is lost, no later game may count in
    # its place. A "reveal" entry makes them all practice. The ids are those from `game_id`.
    is_decided = has_ended("first", added) or has_ended("firstcobb", added)
    if any(map(shows_the_maze_was_seen, entries)) and not is_decided:
        added.append(PlainEntry(kind="reveal", id="reveal", at=LONG_AGO))
    return [*entries, *added]


def shows_the_maze_was_seen(entry: Entry) -> bool:
    if entry["kind"] == "earlier-game":
        return entry["value"]["practice"]
    return entry["kind"] in ("earlier-best", "earlier-revealed")


def game_id(game: Played, test: str) -> str:
    """Return a fixed id for an old game, so that its several stored copies get the same one."""
    return ("again" if game["practice"] else "first") + test


def has_ended(game: str, entries: Sequence[Entry]) -> bool:
    return any(it["kind"] == "end" and it["game"] == game for it in entries)


def entries_for_game(
    source: str,
    game: Played,
    test: str,
    began: Moment,
    last: Moment,
    time: float,
    how: Ending | None,
) -> Iterator[Entry]:
    """Yield the entries for one old game. `how` is None if it has not ended.

    They take the id `source` of the old entry, so that it can be reported if the moves are
    impossible.
    """
    name, moves = game_id(game, test), game["moves"]
    yield {"kind": "begin", "id": name, "at": began.at, "zone": began.zone}
    yield {"kind": "moves", "id": source, "at": last.at, "game": name, "moves": moves}
    if moves:
        yield {"kind": "spell", "id": source, "at": last.at - time, "game": name, "length": time}
    if game["hinted"]:
        yield {"kind": "hint", "id": source, "at": last.at, "game": name}
    if how:
        at, zone = last
        yield EndEntry(kind="end", id=source, at=at, zone=zone, game=name, moves=moves, how=how)


def migrate_game(entry: EarlierGame) -> Iterator[Entry]:
    """Yield the entries for a maze's latest game.

    How it ended was not stored, so "give-up" is used. Replaying its moves shows whether it was
    solved.
    """
    game = entry["value"]
    began, last = Moment(max(LONG_AGO, game["at"] - game["time"])), Moment(game["at"])
    how: Ending | None = "give-up" if game["over"] else None
    return entries_for_game(entry["id"], game, entry["test"], began, last, game["time"], how)


def migrate_day(entry: EarlierDay) -> Iterator[Entry]:
    """Yield the entries for a daily maze."""
    day = entry["value"]
    if not day["began"]:
        yield PlainEntry(kind="unread", id="unread", at=LONG_AGO)
    began = parse_moment(day["began"], entry) if day["began"] else Moment(LONG_AGO)
    if result := day.get("result"):
        how: Ending = "arrival" if result["solved"] else "give-up"
        ended = parse_moment(result["ended"], entry)
        yield from entries_for_game(
            entry["id"], result["attempt"], "", began, ended, result["time"], how
        )
    elif day["began"]:
        yield {"kind": "begin", "id": "first", "at": began.at, "zone": began.zone}


def parse_moment(text: str, entry: Entry) -> Moment:
    """Parse an ISO 8601 time. Raise DamagedEntry if it is not a usable one."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise DamagedEntry(entry["id"]) from None
    if time.year in (MINYEAR, MAXYEAR):  # In another zone, it may be off the calendar.
        raise DamagedEntry(entry["id"])
    return Moment(1000 * time.timestamp(), (time.utcoffset() or timedelta()) / timedelta(minutes=1))
