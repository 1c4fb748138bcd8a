"""Writes and reads the first line of a results file, which describes the contest:

    {"format": "clew-results", "version": 2,
     "architects": [{"name": "loops", "command": [], …}], "solvers": […],
     "sizes": [15], "rounds": 1, "seed": 1, "move_timeout": 3.0, …,
     "withdrawn": {"architects": [], "solvers": []},
     "fingerprints": {"architect": {}, "solver": {"ann": {"ann.py": "44fcb1…"}}}}

"withdrawn" lists the bots that have left the contest but still have games in the file.
"fingerprints" has hashes of the bots' code. Older files may have neither.
"""

import json
from contextlib import suppress
from dataclasses import fields
from typing import Any

from clew.arena.contest import Contest, Entrant, checked_entrant
from clew.arena.history import History
from clew.arena.records.checks import UNREADABLE, check_keys, errors_beginning, require
from clew.errors import InputError
from clew.guest import ROLES, Role

FORMAT, VERSION = "clew-results", 2
SETTINGS = ("sizes", "rounds", "seed", "move_timeout", "start_timeout", "game_timeout")
OPTIONAL_TEXTS = ("title", "url")
DAMAGED = "The first line of this results file, which sets out the contest, is damaged:"


def header_of(history: History) -> dict[str, Any]:
    """Return the header, ready to be written as JSON."""
    contest = history.contest
    return {
        "format": FORMAT,
        "version": VERSION,
        "architects": list(map(fields_of, contest.architects)),
        "solvers": list(map(fields_of, contest.solvers)),
        **{key: getattr(contest, key) for key in SETTINGS},
        **{key: getattr(contest, key) for key in OPTIONAL_TEXTS if getattr(contest, key)},
        "withdrawn": {f"{role}s": list(map(fields_of, history.withdrawn[role])) for role in ROLES},
        "fingerprints": history.fingerprints,
    }


def fields_of(entrant: Entrant) -> dict[str, object]:
    public = vars(entrant) | {"command": entrant.words}
    del public["folder"]  # It is private to the organiser.
    return public


def read_header(text: str) -> History:
    """Read a header of any version up to ours, and return a history with no games."""
    if not is_header(text):
        raise InputError("This is not a results file, as `clew arena -o FILE` writes them.")
    with errors_beginning(DAMAGED):
        header = json.loads(text)
        require(header, "version", type(header["version"]) is int and header["version"] >= 1)
    if header["version"] > VERSION:
        raise InputError("This results file was made by a later release of Clew.")
    with errors_beginning(DAMAGED):
        return history_from(header)


def is_header(text: str) -> bool:
    """Return whether a line names our format. One that begins as ours do need not be valid JSON."""
    if f'"format": "{FORMAT}"' in text[:100]:
        return True
    with suppress(*UNREADABLE):
        return bool(json.loads(text)["format"] == FORMAT)
    return False


def history_from(header: dict[str, Any]) -> History:
    architects, solvers = (entrants_in(header, role) for role in ROLES)
    settings = {key: header[key] for key in SETTINGS}
    texts = {key: header.get(key, "") for key in OPTIONAL_TEXTS}
    history = History(Contest(architects, solvers, **settings, **texts))
    for role in ROLES:
        if header["version"] > 1:
            withdrawn = entrants_in(header["withdrawn"], role)
            history.withdrawn[role] = [checked_entrant(role, bot) for bot in withdrawn]
        if "fingerprints" in header:  # `dict` raises an error for a value of the wrong type.
            by_name = dict(header["fingerprints"][role])
            history.fingerprints[role] = {name: dict(hashes) for name, hashes in by_name.items()}
    return history


def entrants_in(lists: dict[str, Any], role: Role) -> list[Entrant]:
    """Read the list under "architects" or "solvers"."""
    entrants = []
    for number, given in enumerate(lists[f"{role}s"], start=1):
        with errors_beginning(f"in {role} {number},"):
            check_keys(given, [field.name for field in fields(Entrant)])
            entrants.append(Entrant(given.pop("name"), **given))
    return entrants
