"""Makes an `Entrant`, a maze bot in a contest, from the command or Python file that a user names.

    the user gives                                    the entrant's command
    ruby bot.rb                                       ruby bot.rb
    bot.py, which reads standard input itself         python3 ./bot.py
    bot.py, which only defines `move` or `build`      clew bot run ROLE ./bot.py

A *streaming* solver is started once for a whole game. Any other is started again for each move.
"""

import os
import shlex
from dataclasses import replace
from pathlib import Path

from clew.arena import contest, programs, pupils
from clew.arena.host.whole_programs import is_whole_program
from clew.errors import InputError, printable, quoted
from clew.guest import Role
from clew.host.files import read_start
from clew.texts import LONGEST_CODE, code_in


def words_of(command: str) -> list[str]:
    """Split a command into words, as a shell would."""
    if len(command) > LONGEST_CODE:
        limit = f"A command may have {LONGEST_CODE:,} characters"
        raise InputError(f"{limit}, and {quoted(command)} has more.")
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"The command {quoted(command, 60)} cannot be read: {error}.") from None
    if not words:
        raise InputError("A command is empty.")
    return words


def from_command(
    role: Role, name: str, command: str, streaming: bool, folder: str | None
) -> contest.Entrant:
    """Make an entrant of a command that runs in `folder`. Just "bot.py" stands for that file."""
    words = words_of(command)
    file = Path(folder or "", words[0])
    is_only_a_file_name = len(words) == 1 and words[0] == file.name
    if is_only_a_file_name and pupils.is_python(file.name) and os.path.isfile(file):  # noqa: PTH113
        return replace(from_file(role, file, streaming), name=name)
    return contest.Entrant(name, words, streaming, folder)


def from_file(role: Role, file: Path, streaming: bool = False) -> contest.Entrant:
    """Make an entrant of a Python file.

    It runs in its own folder, so that the command in the results file does not depend on the
    current one. `streaming` applies only to a whole program, since `clew bot run` always streams.
    """
    folder, relative_path = str(file.parent.absolute()), f"./{file.name}"
    try:
        code = code_of(file)
    except InputError as error:
        raise InputError(f"{printable(file.name)}: {error}") from None
    if is_whole_program(code):
        return contest.Entrant(file.stem, ("python3", relative_path), streaming, folder)
    return programs.python_entrant(role, file.stem, relative_path, folder)


def code_of(file: Path) -> str:
    """Read a Python file, in the encoding that it declares."""
    return code_in(read_start(str(file.absolute()), LONGEST_CODE))
