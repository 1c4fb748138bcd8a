"""The description of a contest: who plays, in which mazes, and with what time limits.

*Architect* bots build mazes, and every *solver* bot plays one game in each maze. A bot in either
role is an *entrant*. `Contest` and `Entrant` check their values, and hold no results.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from clew.arena import settings
from clew.arguments import read, read_fields
from clew.errors import InputError, printable, quoted
from clew.guest import Role
from clew.maze.bots import ARCHITECT, DEFAULT_FIELD, SOLVER

MOST_ENTRANTS, MOST_GAMES = 200, 200_000


@dataclass(frozen=True)
class Entrant:
    """A bot in a contest: a built-in bot, a Python function, or a program in any language.

    Args:
        name: Its name in the results, of up to 100 characters. With no command, it must be the name
            of a built-in bot.
        command: A program and its arguments, as a list, which no shell reads. Or a function:
            `move(view)` for a solver, or `build(size, seed)` for an architect. A function is copied
            now, with its state, and every game starts from that copy.
        streaming: Whether a solver's program is started once for each game. By default it is
            started again for each move.
        folder: The folder in which its commands run. By default, the current one.
        author: Who wrote it, for the leaderboard.
        url: An http or https address that the leaderboard links to.
        language: The language that it is written in, for the leaderboard.
        build: A command, as a list, that is run once before it plays, such as a compiler.

    Raises:
        InputError: If an argument has the wrong type, or the function cannot be copied.

    Example:
        >>> from clew import arena
        >>> built_in = arena.Entrant("theseus")
        >>> program = arena.Entrant("mine", ["ruby", "solver.rb"], streaming=True)
        >>> function = arena.Entrant("first", lambda view: view.choices[0])
    """

    name: str
    command: Sequence[str] | Callable[..., object] = ()
    streaming: bool = False
    folder: str | None = None
    author: str = ""
    url: str = ""
    language: str = ""
    build: Sequence[str] = ()

    def __post_init__(self) -> None:
        # The class is frozen, so converted values are stored through `vars`.
        for part in ("command", "build"):
            if (words := getattr(self, part)) == "":
                vars(self)[part] = ()
            elif isinstance(words, str):
                message = f"The {part} of {quoted(str(self.name))} must be a list of words."
                raise InputError(message, part)
        read_fields(self)  # Converts each field to its annotated type, or raises InputError.
        if callable(self.command):
            from clew.host.snapshots import snapshot_of  # Not available in the browser.

            vars(self).update(command=snapshot_of(self.command), streaming=True)

    @property
    def words(self) -> Sequence[str]:
        """Its command as a results file records it. A function is ("function", its name)."""
        return ("function", self.command.__qualname__) if callable(self.command) else self.command


class TimeLimits(NamedTuple):
    """The seconds that a solver may use: for its first answer, each later one, and a whole game."""

    start: float
    move: float
    game: float


class ScheduledMaze(NamedTuple):
    """A maze that the contest calls for. Every solver plays one game in it."""

    architect: Entrant
    size: int
    round: int
    seed: int
    first: int
    """The number of the first of those games. The others follow, in the order of the solvers."""


@dataclass(frozen=True)
class Contest:
    """The entrants and settings of a contest.

    Each architect builds `rounds` mazes of each size, and every solver plays one game in each maze.

    Args:
        architects: Up to 200 entrants, or names of built-in architects. By default, the built-in
            ones except Daedalus.
        solvers: Up to 200 entrants, or names of built-in solvers. By default, the built-in ones
            except Pytheas.
        sizes: The mazes' sizes, each from 15 to 50.
        rounds: The number of mazes of each size from each architect, up to 10,000.
        seed: The number from which every maze's seed is derived.
        move_timeout: The seconds allowed for each of a solver's answers.
        start_timeout: The seconds allowed for a maze, or for a solver's first answer. By default,
            twice `move_timeout`.
        game_timeout: The seconds allowed for all of a solver's answers in one game. By default 60,
            or 900 for a program that is started for each move.
        title: The contest's name on a published site.
        url: An http or https address at which people can enter it.

    Raises:
        InputError: If a value has the wrong type or is out of range, a built-in bot is unknown, two
            entrants in one role have the same name, or there would be more than 200,000 games.

    Example:
        >>> from clew import arena
        >>> arena.Contest(["loops", "bushy"], ["flood"], sizes=[15, 20], rounds=5).length
        20
    """

    architects: Sequence[Entrant] = ()
    solvers: Sequence[Entrant] = ()
    sizes: Sequence[int] = settings.SIZES.read(settings.SIZES.default)
    rounds: int = settings.ROUNDS.default
    seed: int = settings.SEED.default
    move_timeout: float = float(settings.MOVE_TIMEOUT.default)
    start_timeout: float | None = None
    game_timeout: float | None = None
    title: str = ""
    url: str = ""

    def __post_init__(self) -> None:
        """Check each field, and store it in its standard form: "5" becomes 5, for example."""
        settings.check_text("The contest’s title", self.title)
        settings.check_url("The contest’s url", self.url)
        vars(self).update(
            architects=checked_entrants("architect", self.architects),
            solvers=checked_entrants("solver", self.solvers),
            sizes=settings.read_sizes(self.sizes),
            rounds=settings.ROUNDS.read(self.rounds),
            seed=settings.SEED.read(self.seed),
            move_timeout=settings.MOVE_TIMEOUT.read(str(self.move_timeout)),
            start_timeout=settings.read_optional(settings.START_TIMEOUT, self.start_timeout),
            game_timeout=settings.read_optional(settings.GAME_TIMEOUT, self.game_timeout),
        )
        if self.length > MOST_GAMES:
            message = f"A contest can have {MOST_GAMES:,} games, and this has {self.length:,}."
            raise InputError(message, settings.ROUNDS.name)

    @cached_property
    def length(self) -> int:
        """The number of games in the contest."""
        return len(self.architects) * len(self.solvers) * len(self.sizes) * self.rounds

    def entrants(self, role: Role) -> Sequence[Entrant]:
        """Return the architects or the solvers, for the role "architect" or "solver"."""
        return self.architects if role == "architect" else self.solvers

    def time_limits(self, entrant: Entrant) -> TimeLimits:
        """Return the time-outs that apply to an entrant, with the defaults filled in."""
        game = self.game_timeout or (60 if entrant.streaming else 900)
        return TimeLimits(self.start_timeout or 2 * self.move_timeout, self.move_timeout, game)

    def mazes(self) -> Iterator[ScheduledMaze]:
        """Yield each maze that the contest calls for, in the order of their games."""
        combinations = product(self.architects, self.sizes, range(1, self.rounds + 1))
        for index, (architect, size, round) in enumerate(combinations):
            seed = game_seed(self.seed, architect.name, size, round)
            yield ScheduledMaze(architect, size, round, seed, first=1 + index * len(self.solvers))


def game_seed(master: int, architect: str, size: int, round: int) -> int:
    """Return a maze's seed. It does not depend on other entrants, so adding one changes no game."""
    key = f"{master} {size} {round} {architect}".encode(errors="backslashreplace")
    return 1 + int.from_bytes(sha256(key).digest()[:8]) % (2**31 - 1)


def title_of(entrant: Entrant) -> str:
    """Return what a page calls an entrant: a built-in bot's title, or anyone else's own name."""
    titles = {**ARCHITECT.titles, **SOLVER.titles}
    return printable(entrant.name) if entrant.command else titles[entrant.name]


def checked_entrants(role: Role, argument: object) -> tuple[Entrant, ...]:
    """Check the entrants in one role. A string names a built-in bot, and none means the usual ones."""
    given = read(f"{role}s", argument or (), Sequence[Entrant | str]) or DEFAULT_FIELD[role]
    if len(given) > MOST_ENTRANTS:
        raise InputError(f"A contest can have {MOST_ENTRANTS} {role}s at most.")
    by_name: dict[str, Entrant] = {}
    for item in given:
        entrant = checked_entrant(role, Entrant(item) if isinstance(item, str) else item)
        if entrant.name in by_name:
            name = quoted(entrant.name)
            raise InputError(f"Two {role}s are called {name}. Give each its own name.")
        by_name[entrant.name] = entrant
    return tuple(by_name.values())


def checked_entrant(role: Role, entrant: Entrant) -> Entrant:
    """Check an entrant's texts, and return it with a built-in bot's name in its standard spelling."""
    built_ins = ARCHITECT if role == "architect" else SOLVER
    name = entrant.name if entrant.command else built_ins.read(entrant.name)
    settings.check_name(name)
    settings.check_text(f"The author of {quoted(name)}", entrant.author)
    settings.check_text(f"The language of {quoted(name)}", entrant.language)
    settings.check_url(f"The url of {quoted(name)}", entrant.url)
    return replace(entrant, name=name)
