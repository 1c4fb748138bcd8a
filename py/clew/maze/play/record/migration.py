"""Convert what older releases stored about a maze into entries of its *record*, today's log of games.

Each old value reaches the record as the `value` of an entry of one of these kinds. GAME stands for
the keys `moves`, `hinted` and `practice`. Only a game that is not practice counts.

    "earlier-day"        a daily maze:       {began, result: {attempt: GAME, solved, time, ended}}
    "earlier-game"       the latest game:    {GAME, time, at, over}
    "earlier-revealed"   the maze was shown: {first: {GAME, id}}, where `first` may be missing
    "earlier-best"       the best result:    {steps, time}

One game may be stored in each of the first three. They are converted in that order, from the most
detailed to the least, and a game is skipped if an earlier copy has ended it.
"""

from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, MINYEAR, datetime, timedelta

from clew.maze.play.record import entries as stored
from clew.maze.play.record.entries import Entry
from clew.maze.play.record.recovered_game import LONG_AGO, Moment, RecoveredGame

COUNTED_GAME_IDS = {"first", "firstcobb"}
"""The ids that a `RecoveredGame` has if it is not practice."""


def migrate(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries, followed by the ordinary entries that the old ones stand for."""
    added: list[Entry] = []
    for entry in entries:
        if entry["kind"] == "earlier-day":
            added += entries_for_day(entry)
    for game in (*latest_games(entries), *games_that_revealed(entries)):
        if game.id not in ended_games(added):
            added += game.entries()
    # If the player has seen the maze, but the game that counted is lost, no later game may count in
    # its place. A "reveal" entry makes them all practice.
    if any(map(shows_the_maze_was_seen, entries)) and not ended_games(added) & COUNTED_GAME_IDS:
        added.append(stored.PlainEntry(kind="reveal", id="reveal", at=LONG_AGO.at))
    return [*entries, *added]


def ended_games(entries: Sequence[Entry]) -> set[str]:
    return {entry["game"] for entry in entries if entry["kind"] == "end"}


def shows_the_maze_was_seen(entry: Entry) -> bool:
    if entry["kind"] == "earlier-game":
        return entry["value"]["practice"]
    return entry["kind"] in ("earlier-best", "earlier-revealed")


def entries_for_day(entry: stored.EarlierDay) -> Iterator[Entry]:
    day = entry["value"]
    if not day["began"]:  # The page could not read the stored day, and "unread" records that.
        yield stored.PlainEntry(kind="unread", id="unread", at=LONG_AGO.at)
    began = parse_moment(day["began"], entry) if day["began"] else LONG_AGO
    if result := day.get("result"):
        yield from RecoveredGame(
            entry["id"],
            result["attempt"],
            began=began,
            last_move=parse_moment(result["ended"], entry),
            duration=result["time"],
            ending="arrival" if result["solved"] else "give-up",
        ).entries()
    elif day["began"]:
        yield {"kind": "begin", "id": "first", "at": began.at, "zone": began.zone}


def latest_games(entries: Sequence[Entry]) -> Iterator[RecoveredGame]:
    """How these ended was not stored, so "give-up" is used. Their moves show if they were solved."""
    for entry in entries:
        if entry["kind"] == "earlier-game":
            game = entry["value"]
            yield RecoveredGame(
                entry["id"],
                game,
                entry["test"],
                began=Moment(max(LONG_AGO.at, game["at"] - game["time"])),
                last_move=Moment(game["at"]),
                duration=game["time"],
                ending="give-up" if game["over"] else None,
            )


def games_that_revealed(entries: Sequence[Entry]) -> Iterator[RecoveredGame]:
    """These have ended, but neither their times nor how they ended was stored."""
    for entry in entries:
        if entry["kind"] == "earlier-revealed" and (game := entry["value"].get("first")):
            test = "cobb" if game["id"].endswith("-cobb") else ""
            yield RecoveredGame(entry["id"], game, test, ending="give-up")


def parse_moment(text: str, entry: Entry) -> Moment:
    """Parse an ISO 8601 time. Raise DamagedEntry if it is not a usable one."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise stored.DamagedEntry(entry["id"]) from None
    if time.year in (MINYEAR, MAXYEAR):  # In another zone, it may be off the calendar.
        raise stored.DamagedEntry(entry["id"])
    return Moment(1000 * time.timestamp(), (time.utcoffset() or timedelta()) / timedelta(minutes=1))
