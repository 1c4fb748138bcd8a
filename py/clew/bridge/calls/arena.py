"""The calls that the arena page makes: to play a tournament, open a results file, and mark a class.

An *architect* is a bot that builds mazes, and a *solver* is one that walks through them. In a
tournament, every solver plays in every architect's mazes. An *entry* is a bot whose code the
visitor supplies. To *mark* a class is to test pupils' bots against the course's lessons.

A `Work` is a generator that sends the page events, such as progress, before it returns.
"""

from base64 import b64decode
from dataclasses import replace
from functools import partial
from typing import TypedDict

from clew import InputError, texts
from clew.arena import marking, programs, records, visitor_bot
from clew.arena.contest import Contest, Entrant
from clew.arena.mark_sheet import mark_sheet
from clew.arena.pupils import MOST_FILES, PupilBot, read_class
from clew.arena.results import Results
from clew.arena.settings import ROUNDS, SEED, SIZES
from clew.bridge import File, Work, file_of, offered
from clew.bridge.adapters.tournament import Entry, play_contest
from clew.bridge.messages import places, standings
from clew.guest import ROLES, Role
from clew.maze.bots import ARCHITECTS, DEFAULT_FIELD, SOLVERS
from clew.parameters import Parameter, Typed


def names_in(text: str) -> list[str]:
    return text.replace(",", " ").split()


def built_ins_field(role: Role) -> Typed[list[str]]:
    """Return the parameter that lists the built-in bots that play in one role."""
    default, help = ",".join(DEFAULT_FIELD[role]), "The built-in bots that play"
    return Typed(f"{role}s", f"{role.title()}s", default, help, "names, with commas", names_in)


BUILT_INS = {role: built_ins_field(role) for role in ROLES}
QUICK = replace(SIZES, default="20"), replace(ROUNDS, default=2), SEED
"""The page's default settings. They are small, so that the build can play this tournament in advance."""
PARAMETERS: list[Parameter] = [*QUICK, *BUILT_INS.values()]


class ArenaSetup(TypedDict):
    """The constants that the page needs before any tournament."""

    starters: dict[str, str]
    """Code, by role."""
    visitor: str
    largest_file: int
    longest_code: int
    most_files: int


@offered
def setup() -> ArenaSetup:
    return {
        "starters": {role: programs.starter(role) for role in ROLES},
        "visitor": places.VISITOR,
        "largest_file": records.LARGEST_FILE,
        "longest_code": texts.LONGEST_CODE,
        "most_files": MOST_FILES,
    }


@offered
def tournament(
    sizes: str, rounds: str, seed: str, architects: str, solvers: str, entries: list[Entry]
) -> Work[None, standings.Tournament]:
    """Play the chosen built-in bots and the visitors' entries, and return all that the page shows."""
    taken = {*ARCHITECTS, *SOLVERS}  # A pupil's file may be called random.py.
    entries = [{**it, "name": f"{it['name']}.py"} if it["name"] in taken else it for it in entries]
    all_architects = entrants_for("architect", architects, entries)
    all_solvers = entrants_for("solver", solvers, entries)
    settings = SIZES.read(sizes), ROUNDS.read(rounds), SEED.read(seed)
    contest = Contest(all_architects, all_solvers, *settings)
    games = yield from play_contest(contest, entries)
    return standings.tournament_of(Results(contest, sorted(games)))


def entrants_for(role: Role, built_ins: str, entries: list[Entry]) -> list[Entrant]:
    """Return the entrants in one role: the chosen built-in bots, and then the visitors'."""
    entrants = [Entrant(name) for name in BUILT_INS[role].read(built_ins)]
    for name in (entry["name"] for entry in entries if entry["role"] == role):
        entrants.append(programs.python_entrant(role, name, f"./{name.removesuffix('.py')}.py"))
    if not entrants:
        raise InputError(f"Tick at least one {role}.", BUILT_INS[role].name)
    return entrants


@offered
def syntax_mistake(code: str) -> visitor_bot.Diagnostic | None:
    return visitor_bot.syntax_error(texts.checked_code(code))


@offered
def from_file(base64: str, size: int) -> standings.Tournament:
    """Open a results file, given in base 64. The page sends only the size of one that is too large."""
    records.check_size(size)
    results = records.read(b64decode(base64))
    if not results.games:
        raise InputError("This results file has no games in it yet.")
    return standings.tournament_of(results)


@offered
def pupils(files: list[tuple[str, str]]) -> list[PupilBot]:
    """Read a class's files, each given as its path and its content in base 64."""
    return read_class((path, partial(b64decode, base64)) for path, base64 in files)


@offered
def marks(bots: list[PupilBot]) -> Work[None, marking.MarkedPupil]:
    """Mark one pupil's bots against every lesson."""
    return (yield from marking.mark_pupil(bots))


@offered
def sheet(pupils: list[marking.MarkedPupil]) -> File:
    """Return a class's marks as a CSV file."""
    return file_of("marks.csv", mark_sheet(pupils))


@offered
def program(role: Role, code: str) -> File:
    """Return a visitor's bot as a complete program, to download."""
    source = programs.program(role, texts.checked_code(code))
    return file_of(f"{role}.py", source.encode(errors="replace"))
