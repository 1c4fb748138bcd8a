"""Who plays whom, in which mazes, and against what clock."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from clew.arguments import read, read_fields
from clew.errors import InputError, quoted
from clew.guest import Role
from clew.maze import rules
from clew.maze.bots import ARCHITECT, DEFAULT_FIELD, SOLVER
from clew.parameters import Choice, Typed, Whole

SMALLEST, LARGEST = 15, 50
LONGEST_NAME, MOST_ENTRANTS, MOST_GAMES = 100, 200, 200_000
URL, LONGEST_URL = re.compile(r"https?://\S+", re.IGNORECASE), 2_000


def parse_sizes(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^,\s]+", text)
    for word in words or [""]:
        if not (word.isdecimal() and SMALLEST <= int(word) <= LARGEST):
            raise ValueError(f"{quoted(word)} is not one")
    return tuple(dict.fromkeys(map(int, words)))


def parse_seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0.01 <= float(text) <= 86_400:
        raise ValueError(f"{quoted(text)} is not")
    return float(text)


def timeout(name: str, default: str, help: str) -> Typed[float]:
    seconds = "seconds, from 0.01 to 86400"
    return Typed(f"{name}-timeout", f"The {name} time-out", default, help, seconds, parse_seconds)


SIZES = Typed(
    "sizes",
    "Sizes",
    "15,30,50",
    "The mazes' sizes",
    f"numbers from {SMALLEST} to {LARGEST}, with commas",
    parse_sizes,
)
ROUNDS = Whole("rounds", "Rounds", 1, 10_000, 10, "Mazes of each size from each architect")
SEED = replace(rules.SEED, help="The same seed gives the same games")
MOVE_TIMEOUT = timeout("move", "3", "For each answer")
START_TIMEOUT = timeout("start", "", "For a maze or a first answer, if not twice a move's")
GAME_TIMEOUT = timeout("game", "", "For a game, if not 60, or 900 when started for each move")


@dataclass(frozen=True)
class Entrant:
    """A program in any language, a function or, with no command, the built-in bot of this name."""

    name: str
    command: Sequence[str] | Callable[..., object] = ()
    """The program and its arguments, which no shell reads; or a `move` or a `build`."""
    streaming: bool = False
    """Whether a solver is started once for each game, rather than afresh for each move."""
    folder: str | None = None
    author: str = ""
    url: str = ""
    """Where its answer is posted."""
    language: str = ""
    build: Sequence[str] = ()
    """A command that is run once, in its folder, before it plays."""

    def __post_init__(self) -> None:
        for part in ("command", "build"):
            if isinstance(getattr(self, part), str) and getattr(self, part):
                message = f"The {part} of {quoted(str(self.name))} must be a list of words."
                raise InputError(message, part)
        vars(self).update({part: () for part in ("command", "build") if getattr(self, part) == ""})
        read_fields(self)
        if callable(self.command):
            from clew.host.snapshots import snapshot_of  # A page enters code, and never a function.

            vars(self).update(command=snapshot_of(self.command), streaming=True)

    @property
    def words(self) -> Sequence[str]:
        """Its command, as a results file has it."""
        return ("function", self.command.__qualname__) if callable(self.command) else self.command


class Allowance(NamedTuple):
    """A solver's own seconds: for its first answer, for each later one, and for all together."""

    start: float
    move: float
    game: float


class Fixture(NamedTuple):
    """One maze, which every solver meets. Its games are numbered from `first` on."""

    architect: Entrant
    size: int
    round: int
    seed: int
    first: int


@dataclass(frozen=True)
class Contest:
    """A role with no entrant gets its default field of built-in bots. Times are in seconds."""

    architects: Sequence[Entrant] = ()
    solvers: Sequence[Entrant] = ()
    sizes: Sequence[int] = SIZES.read(SIZES.default)
    rounds: int = ROUNDS.default
    seed: int = SEED.default
    move_timeout: float = MOVE_TIMEOUT.read(MOVE_TIMEOUT.default)
    start_timeout: float | None = None
    game_timeout: float | None = None
    title: str = ""
    url: str = ""
    """Where to enter it."""

    def __post_init__(self) -> None:
        check_text("The contest’s title", self.title, LONGEST_NAME)
        check_url("The contest’s url", self.url)
        for name in ("architects", "solvers"):
            given = read(name, getattr(self, name) or (), Sequence[Entrant | str])
            vars(self)[name] = [Entrant(it) if isinstance(it, str) else it for it in given]
        sizes = read("sizes", self.sizes, Sequence[str]) or [""]
        checked: dict[str, object] = {
            "architects": field_of(ARCHITECT, self.architects or default_entrants("architect")),
            "solvers": field_of(SOLVER, self.solvers or default_entrants("solver")),
            "sizes": tuple(dict.fromkeys(n for it in sizes for n in SIZES.read(it))),
            "rounds": ROUNDS.read(self.rounds),
            "seed": SEED.read(self.seed),
        }
        for limit in (MOVE_TIMEOUT, START_TIMEOUT, GAME_TIMEOUT):
            name = limit.name.replace("-", "_")
            if (seconds := getattr(self, name)) is not None or limit.default:
                checked[name] = limit.read(str(seconds))
        vars(self).update(checked)
        if self.length > MOST_GAMES:
            message = f"A contest can have {MOST_GAMES:,} games, and this has {self.length:,}."
            raise InputError(message, ROUNDS.name)

    @cached_property
    def length(self) -> int:
        """How many games it has."""
        return len(self.architects) * len(self.solvers) * len(self.sizes) * self.rounds

    @property
    def start_seconds(self) -> float:
        return self.start_timeout or 2 * self.move_timeout

    def game_seconds(self, solver: Entrant) -> float:
        return self.game_timeout or (60 if solver.streaming else 900)

    def allowance(self, solver: Entrant) -> Allowance:
        return Allowance(self.start_seconds, self.move_timeout, self.game_seconds(solver))

    def fixtures(self) -> Iterator[Fixture]:
        every = product(self.architects, self.sizes, range(1, self.rounds + 1))
        for at, (architect, size, round) in enumerate(every):
            seed = game_seed(self.seed, architect.name, size, round)
            yield Fixture(architect, size, round, seed, 1 + at * len(self.solvers))


def game_seed(master: int, architect: str, size: int, round: int) -> int:
    """It owes nothing to the rest of the field, so a new entrant changes no other game."""
    key = f"{master} {size} {round} {architect}".encode(errors="backslashreplace")
    return 1 + int.from_bytes(sha256(key).digest()[:8]) % (2**31 - 1)


def default_entrants(role: Role) -> list[Entrant]:
    return [Entrant(name) for name in DEFAULT_FIELD[role]]


def field_of(role: Choice, entrants: Sequence[Entrant]) -> tuple[Entrant, ...]:
    if len(entrants) > MOST_ENTRANTS:
        raise InputError(f"A contest can have {MOST_ENTRANTS} {role.name}s at most.")
    field: dict[str, Entrant] = {}
    for entrant in (checked(role, it) for it in entrants):
        if field.setdefault(entrant.name, entrant) is not entrant:
            name = quoted(entrant.name)
            raise InputError(f"Two {role.name}s are called {name}. Give each its own name.")
    return tuple(field.values())


def checked(role: Choice, entrant: Entrant) -> Entrant:
    name = entrant.name if entrant.command else role.read(entrant.name)
    if not name.strip() or len(name) > LONGEST_NAME:
        raise InputError(f"A name must have 1 to {LONGEST_NAME} characters: {quoted(name)}.")
    for part in ("author", "language"):
        check_text(f"The {part} of {quoted(name)}", getattr(entrant, part), LONGEST_NAME)
    check_url(f"The url of {quoted(name)}", entrant.url)
    return replace(entrant, name=name)


def check_text(what: str, text: object, most: int) -> None:
    if not isinstance(text, str):
        raise InputError(f"{what} must be text.")
    if len(text) > most:
        raise InputError(f"{what} may have {most:,} characters, and has {len(text):,}.")


def check_url(what: str, url: str) -> None:
    check_text(what, url, LONGEST_URL)
    if url and not (url.isprintable() and URL.fullmatch(url)):
        raise InputError(f"{what} must begin with https:// or http://, and have no spaces.")
