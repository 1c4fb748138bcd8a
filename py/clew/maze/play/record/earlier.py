"""What was stored as flags, before there were records, told as the entries that it stands for.

One game may have been stored three times: as a day's result, as the latest game in its maze, and as
the game that revealed the maze. The first of those knows the most about it, and the last the least.
"""

from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from typing import NamedTuple

from clew.maze.play.record.entries import (
    EarlierDay,
    EarlierGame,
    Ending,
    Entry,
    PlainEntry,
    Played,
    Unreadable,
)

LONG_AGO = 0


class Moment(NamedTuple):
    at: float
    zone: float = 0


def retold(entries: Sequence[Entry]) -> list[Entry]:
    """The same entries, followed by those that the earlier ones stand for."""
    told: list[Entry] = []
    for it in entries:
        if it["kind"] == "earlier-day":
            told += of_day(it)
    for it in entries:
        if it["kind"] == "earlier-game" and not has_ended(game_id(it["value"], it["test"]), told):
            told += of_game(it)
    for it in entries:
        if it["kind"] == "earlier-revealed" and (first := it["value"].get("first")):
            test = "cobb" if first["id"].endswith("-cobb") else ""
            if not has_ended(game_id(first, test), told):
                long_ago = Moment(LONG_AGO)
                told += played(it["id"], first, test, long_ago, long_ago, 0, "give-up")
    is_decided = has_ended("first", told) or has_ended("firstcobb", told)
    if any(map(shows_the_maze_was_seen, entries)) and not is_decided:
        told.append(PlainEntry(kind="reveal", id="reveal", at=LONG_AGO))
    return [*entries, *told]


def shows_the_maze_was_seen(entry: Entry) -> bool:
    if entry["kind"] == "earlier-game":
        return entry["value"]["practice"]
    return entry["kind"] in ("earlier-best", "earlier-revealed")


def game_id(game: Played, test: str) -> str:
    return ("again" if game["practice"] else "first") + test


def has_ended(game: str, entries: Sequence[Entry]) -> bool:
    return any(it["kind"] == "end" and it["game"] == game for it in entries)


def played(
    source: str,
    game: Played,
    test: str,
    began: Moment,
    last: Moment,
    time: float,
    how: Ending | None,
) -> Iterator[Entry]:
    """They take the id of their source, so that it can be named if the moves are impossible."""
    name, moves = game_id(game, test), game["moves"]
    yield {"kind": "begin", "id": name, "at": began.at, "zone": began.zone}
    yield {"kind": "moves", "id": source, "at": last.at, "game": name, "moves": moves}
    if moves:
        yield {"kind": "spell", "id": source, "at": last.at - time, "game": name, "length": time}
    if game["hinted"]:
        yield {"kind": "hint", "id": source, "at": last.at, "game": name}
    if how:
        at, zone = last
        yield {
            "kind": "end",
            "id": source,
            "at": at,
            "zone": zone,
            "game": name,
            "moves": moves,
            "how": how,
        }


def of_game(entry: EarlierGame) -> Iterator[Entry]:
    """It does not say how it ended, but its moves do, to anyone who has the maze."""
    game = entry["value"]
    began, last = Moment(max(LONG_AGO, game["at"] - game["time"])), Moment(game["at"])
    how: Ending | None = "give-up" if game["over"] else None
    return played(entry["id"], game, entry["test"], began, last, game["time"], how)


def of_day(entry: EarlierDay) -> Iterator[Entry]:
    day = entry["value"]
    if not day["began"]:
        yield PlainEntry(kind="unread", id="unread", at=LONG_AGO)
    began = moment(day["began"], entry) if day["began"] else Moment(LONG_AGO)
    if result := day.get("result"):
        how: Ending = "arrival" if result["solved"] else "give-up"
        ended = moment(result["ended"], entry)
        yield from played(entry["id"], result["attempt"], "", began, ended, result["time"], how)
    elif day["began"]:
        yield {"kind": "begin", "id": "first", "at": began.at, "zone": began.zone}


def moment(text: str, entry: Entry) -> Moment:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise Unreadable(entry["id"]) from None
    if time.year in (MINYEAR, MAXYEAR):  # In another zone, it may be off the calendar.
        raise Unreadable(entry["id"])
    return Moment(1000 * time.timestamp(), (time.utcoffset() or timedelta()) / timedelta(minutes=1))
