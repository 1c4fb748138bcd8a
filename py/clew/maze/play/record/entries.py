"""The types of entry in a game record, which is the history that a browser stores for one maze.

This is a stored format, so keys and `kind` values must not change. Times are in milliseconds, and a
`zone` is the player's time zone in minutes east of UTC.

Only a player's first game in a maze counts, and later ones are *practice*. *Cobb's test* is a timed
game, in which one person (the *architect*) designs a maze for another to solve. The `Old…` and
`Earlier…` types describe what older releases stored.
"""

from typing import Literal, NotRequired, TypedDict

Ending = Literal["arrival", "steps", "time", "give-up", "restart"]
"""Why a game ended: it reached the end, ran out of steps or time, or the player stopped it."""


class BaseEntry(TypedDict):
    """What every entry has: an id, and the time at which it happened."""

    id: str
    at: float


class BeginEntry(BaseEntry):
    """A game began."""

    kind: Literal["begin"]
    zone: float


class EntryOfGame(BaseEntry):
    game: str
    """The id of the `BeginEntry` of the game that it belongs to."""


class MovesEntry(EntryOfGame):
    """All of a game's moves so far."""

    kind: Literal["moves"]
    moves: str


class IntervalEntry(EntryOfGame):
    """An interval for which a game's clock ran: it was on screen, after its first step."""

    kind: Literal["spell"]
    length: float


class HintEntry(EntryOfGame):
    """The player took a hint."""

    kind: Literal["hint"]


class EndEntry(EntryOfGame):
    """A game ended, with these moves."""

    kind: Literal["end"]
    moves: str
    how: Ending
    zone: float


class PlainEntry(BaseEntry):
    """The whole maze was shown (`reveal`), or some stored data could not be read (`unread`).

    `call-off` means the same as `reveal`. Release 1 wrote it when an architect ended a Cobb's test.
    """

    kind: Literal["reveal", "call-off", "unread"]


class SeeEntry(BaseEntry):
    """A pointer to another record, which the page reads together with this one."""

    kind: Literal["see"]
    record: str


class Played(TypedDict):
    """A game's moves, and what made it easier."""

    moves: str
    hinted: bool
    practice: bool
    """Whether it was practice, and not the game that counts."""


class OldGame(Played):
    time: float
    at: float
    over: bool


class EarlierGame(BaseEntry):
    """The latest game in a maze, as stored before records existed.

    Each `Earlier…` entry wraps one such old value, which `migration.py` converts to ordinary
    entries. `test` is "cobb" for a Cobb's test, and otherwise empty.
    """

    kind: Literal["earlier-game"]
    test: str
    value: OldGame


class Best(TypedDict):
    """The steps and time of a solved game."""

    steps: int
    time: float


class EarlierBest(BaseEntry):
    """A maze's best result, as stored before records existed."""

    kind: Literal["earlier-best"]
    test: str
    value: Best


class OldFirstGame(Played):
    id: str


class OldRevealed(TypedDict):
    first: NotRequired[OldFirstGame]


class EarlierRevealed(BaseEntry):
    """The fact that a maze had been shown, as stored before records existed."""

    kind: Literal["earlier-revealed"]
    value: OldRevealed


class OldResult(TypedDict):
    attempt: Played
    solved: bool
    time: float
    ended: str


class OldDay(TypedDict):
    began: str
    """An ISO 8601 time, or empty if the stored day could not be read."""
    result: NotRequired[OldResult]


class EarlierDay(BaseEntry):
    """A daily maze's progress, as stored before records existed."""

    kind: Literal["earlier-day"]
    value: OldDay


GameEntry = MovesEntry | IntervalEntry | HintEntry | EndEntry
EarlierEntry = EarlierGame | EarlierBest | EarlierRevealed | EarlierDay
Entry = BeginEntry | GameEntry | PlainEntry | SeeEntry | EarlierEntry


class DamagedEntry(Exception):
    """An entry has the right shape but impossible content, such as a move through a wall."""

    def __init__(self, entry_id: str) -> None:
        self.entry_id = entry_id
