"""Convert what older releases stored about a maze into entries of its *record*, today's log of games.

Each old value reaches the record as the `value` of an entry of one of these kinds. GAME stands for
the keys `moves`, `hinted` and `practice`. Only a game that is not practice counts.

    "earlier-day"        a daily maze:       {began, result: {attempt: GAME, solved, time, ended}}
    "earlier-game"       the latest game:    {GAME, time, at, over}
    "earlier-revealed"   the maze was shown: {first: {GAME, id}}, where `first` may be missing
    "earlier-best"       the best result:    {steps, time}

For example, an "earlier-game" that is `over` becomes entries that say: a game began, it had these
moves, its clock ran for this long, and it ended. `RecoveredGame.entries` writes them.

*Cobb's test* is a game against the clock in a friend's maze. A game's `test` is "cobb" if it was
one, and otherwise empty.
"""

from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, MINYEAR, datetime, timedelta

from clew.maze.play.record import entries as stored
from clew.maze.play.record.entries import Entry
from clew.maze.play.record.recovered_game import LONG_AGO, Moment, RecoveredGame

COUNTED_GAME_IDS = {"first", "firstcobb"}
"""The ids that a `RecoveredGame` has if it counts: in ordinary play, and in Cobb's test."""


def migrate(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries, followed by the ordinary entries that the old ones stand for."""
    added: list[Entry] = []
    for entry in entries:
        if entry["kind"] == "earlier-day":
            added += entries_for_day(entry)
    # A game may also be stored in these two forms, each with less detail. The first to end it wins.
    for game in (*latest_games(entries), *games_that_revealed(entries)):
        if game.game_id not in ended_games(added):
            added += game.entries()
    has_counted_game = any(game_id in COUNTED_GAME_IDS for game_id in ended_games(added))
    # If the player has seen the maze, but the game that counted is lost, no later game may count in
    # its place. A "reveal" entry makes them all practice.
    if any(map(shows_the_maze_was_seen, entries)) and not has_counted_game:
        added.append(stored.PlainEntry(kind="reveal", id="reveal", at=LONG_AGO.at))
    return [*entries, *added]


def ended_games(entries: Sequence[Entry]) -> set[str]:
    return {entry["game"] for entry in entries if entry["kind"] == "end"}


def shows_the_maze_was_seen(entry: Entry) -> bool:
    if entry["kind"] == "earlier-game":  # A game was only practice once the maze had been seen.
        return entry["value"]["practice"]
    return entry["kind"] in ("earlier-best", "earlier-revealed")


def entries_for_day(entry: stored.EarlierDay) -> Iterator[Entry]:
    """Yield the entries for a daily maze, whose game may have ended or only begun."""
    day = entry["value"]
    if day["began"]:
        began = parse_moment(day["began"], entry)
    else:  # The page leaves it empty if it could not read the stored day.
        began = LONG_AGO
        yield stored.PlainEntry(kind="unread", id="unread", at=LONG_AGO.at)
    if result := day.get("result"):
        ended = parse_moment(result["ended"], entry)
        how: stored.Ending = "arrival" if result["solved"] else "give-up"
        game = RecoveredGame(entry["id"], result["attempt"], began=began, last_move=ended)
        yield from game._replace(duration=result["time"], ending=how).entries()
    elif began is not LONG_AGO:
        yield {"kind": "begin", "id": "first", "at": began.at, "zone": began.zone}


def latest_games(entries: Sequence[Entry]) -> Iterator[RecoveredGame]:
    """Yield the game in each "earlier-game" entry.

    How it ended was not stored, so "give-up" is used. Its moves still show if it was solved.
    """
    for entry in entries:
        if entry["kind"] == "earlier-game":
            old = entry["value"]
            began, last_move = Moment(max(LONG_AGO.at, old["at"] - old["time"])), Moment(old["at"])
            game = RecoveredGame(entry["id"], old, entry["test"], began, last_move, old["time"])
            yield game._replace(ending="give-up") if old["over"] else game


def games_that_revealed(entries: Sequence[Entry]) -> Iterator[RecoveredGame]:
    """Yield the game in each "earlier-revealed" entry. It ended, but when and how was not stored."""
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
