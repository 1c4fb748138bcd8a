"""Makes entrants from what a user gives on the command line or in a contest file.

An *entrant* is a bot in a contest: an *architect*, which builds mazes, or a *solver*, which walks
through them.

A Python file is either a "whole program", which reads standard input itself, or just defines `move`
or `build`. The second kind is run through `clew bot run`.

The *harness* is code of ours that reads standard input, calls `move` or `build`, and prints the
result. A bot that was downloaded from the site has it appended.
"""

import ast
import os
import shlex
from dataclasses import replace
from pathlib import Path

from clew.arena import programs
from clew.arena.contest import Entrant
from clew.arena.pupils import is_python
from clew.errors import InputError, printable, quoted
from clew.guest import FUNCTIONS, Role
from clew.host.files import read_start
from clew.texts import LONGEST_CODE, code_in


class SandboxedEntrant(Entrant):
    """A pupil's function that runs in the sandbox. Its command is never run, but names its file."""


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
) -> Entrant:
    """Make an entrant of a command. The bare name of a Python file counts as that file."""
    words = words_of(command)
    file = Path(folder or "", words[0])
    if words == [file.name] and is_python(file.name) and os.path.isfile(file):  # noqa: PTH113
        return replace(from_file(role, file, streaming), name=name)
    return Entrant(name, words, streaming, folder)


def from_file(role: Role, file: Path, streaming: bool = False) -> Entrant:
    """Make an entrant of a Python file.

    It runs in its own folder, so that the command in the results file does not depend on the
    current one.
    """
    folder, word = str(file.parent.absolute()), f"./{file.name}"
    try:
        code = code_of(file)
    except InputError as error:
        raise InputError(f"{printable(file.name)}: {error}") from None
    if is_whole_program(code):
        return Entrant(file.stem, ("python3", word), streaming, folder)
    return programs.python_entrant(role, file.stem, word, folder)


def code_of(file: Path) -> str:
    """Read a Python file, in the encoding that it declares."""
    return code_in(read_start(str(file.absolute()), LONGEST_CODE))


def syntax_tree(code: str) -> ast.Module:
    """Parse code. If that fails, return an empty module: the error is reported when the bot plays."""
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse("")


def is_whole_program(code: str) -> bool:
    """Return whether code reads standard input itself, and not through our harness."""
    nodes = list(ast.walk(syntax_tree(code)))
    defined = {it.name for it in nodes if isinstance(it, ast.FunctionDef)}
    used = {it.id for it in nodes if isinstance(it, ast.Name)}
    # It needs our harness if it defines `move` or `build`, and never refers to that function. A
    # file downloaded from the site does read its input, but only in the harness that was appended
    # to it, which we recognise by two of its names.
    awaits_a_call = set(FUNCTIONS.values()) & (defined - used)
    has_our_harness = "_answer" in defined and "builtins" in used
    return not awaits_a_call and not has_our_harness and any(map(reads_input, nodes))


def reads_input(node: ast.AST) -> bool:
    """Return whether a piece of syntax uses standard input."""
    match node:
        # `sys.stdin`, or an import of `stdin` or `fileinput`.
        case ast.Attribute(attr="stdin") | ast.alias(name="stdin" | "fileinput"):
            return True
        # `input()`, or a use of descriptor 0, as in `open(0)` or `os.read(0, n)`.
        case ast.Call(ast.Name("input")) | ast.Call(_, [ast.Constant(0), *_]) as call:
            return ast.unparse(call.func) in ("input", "open", "os.read")
    return False
