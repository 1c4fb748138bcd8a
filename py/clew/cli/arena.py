import os
from pathlib import Path
from typing import Any

import click

from clew.arena import Contest, Entrant
from clew.arena.contest import GAME_TIMEOUT, MOVE_TIMEOUT, ROUNDS, SEED, SIZES, START_TIMEOUT
from clew.arena.host.classes import from_folder
from clew.arena.host.contest_file import read_contest
from clew.arena.host.entrants import from_command, from_file, is_python
from clew.arena.host.results_file import held
from clew.arena.host.tournament import Tournament
from clew.cli.arena_report import print_results, report_faults
from clew.cli.common import (
    complete_files,
    complete_names_or_files,
    json_option,
    option,
    output_option,
    progress_bar,
    say,
)
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role
from clew.host.running.cores import JOBS, cores
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.words import counted

BOT = "A built-in's name, FILE.py, or NAME=COMMAND. Repeat it for more."


@click.command()
@click.argument(
    "file", metavar="[CONTEST.toml|FOLDER]", required=False, shell_complete=complete_files
)
@click.option(
    "--architect",
    multiple=True,
    metavar="A",
    help=BOT,
    shell_complete=complete_names_or_files(ARCHITECTS),
)
@click.option(
    "--solver",
    multiple=True,
    metavar="S",
    help=f"{BOT} It is started for each move.",
    shell_complete=complete_names_or_files(SOLVERS),
)
@click.option(
    "--streaming-solver", multiple=True, metavar="NAME=COMMAND", help="It is started once a game."
)
@option(SIZES)
@option(ROUNDS)
@option(SEED)
@option(MOVE_TIMEOUT, metavar="SECONDS")
@option(START_TIMEOUT, metavar="SECONDS")
@option(GAME_TIMEOUT, metavar="SECONDS")
@option(JOBS)
@output_option("Keep each game here as it ends, and play only those that it lacks.")
@click.option("--again", multiple=True, metavar="NAME", help="Play this entrant's games anew.")
@click.option("--no-sandbox", is_flag=True, help="Run a folder's files with your own rights.")
@json_option
@click.option("--markdown", is_flag=True, help="Print the tables as Markdown.")
def arena(
    file: str | None,
    jobs: str,
    output: Path | None,
    again: tuple[str, ...],
    no_sandbox: bool,
    as_json: bool,
    markdown: bool,
    **options: Any,
) -> None:
    """Play every architect against every solver, and print the leaderboards.

    A folder enters each of its .py files and subfolders, and runs them in a sandbox. That needs the
    extra clew[sandbox]. A file or command that you name in an option or a contest file runs with
    your own rights, so name only those that you trust. A role with no bot named gets its
    built-ins, all but Daedalus.

    \b
    Examples:
      clew arena --sizes 15 --rounds 3
      clew arena --solver mine.py --solver theseus -o results.jsonl
    """
    workers = JOBS.read(jobs)
    contest = contest_of(settings_in(file, sandbox=not no_sandbox), options)
    with held(output):
        tournament = Tournament(contest, output, again)
        with cores(workers) as pool, progress_bar(counted(contest.length, "game")) as advance:
            results = tournament.play(pool, advance)
    print_results(results, as_json=as_json, markdown=markdown)
    report_kept(tournament, printable(str(output)))
    report_faults(results)


def settings_in(path: str | None, *, sandbox: bool) -> dict[str, Any]:
    if not path:
        return {}
    if os.path.isdir(path):  # noqa: PTH112
        return from_folder(Path(path), say, sandbox=sandbox)
    return read_contest(path)


def report_kept(tournament: Tournament, file: str) -> None:
    kept = tournament.kept
    if before := len(kept.results.games):
        say(
            f"Games played now: {kept.contest.length - before:,}. Taken from {file}: {before:,}. "
            "If a bot’s code has changed, give its name with --again."
        )
    if kept.set_aside:
        say(f"Games that stay in {file}, but are no longer in the tables: {kept.set_aside:,}.")
    if tournament.dropped:
        say(
            f"Games that --again removed, and that this contest does not replay: {tournament.dropped:,}."
        )


def contest_of(settings: dict[str, Any], options: dict[str, Any]) -> Contest:
    """Options add to a file's entrants, and those that were given override its settings."""
    roles: dict[str, Role] = {it: it for it in ROLES}
    roles["streaming_solver"] = "solver"
    for name, role in roles.items():
        added = [entrant(role, text, name == "streaming_solver") for text in options.pop(name)]
        settings[f"{role}s"] = [*settings.get(f"{role}s", []), *added]
    options["sizes"] = options["sizes"].split(",")
    source = click.get_current_context().get_parameter_source
    given = {k: v for k, v in options.items() if source(k) != click.core.ParameterSource.DEFAULT}
    return Contest(**settings | given)


def entrant(role: Role, text: str, streaming: bool) -> Entrant:
    name, equals, command = text.partition("=")
    if is_python(text) and (os.path.isfile(text) or not (equals or " " in text)):  # noqa: PTH113
        return from_file(role, Path(text), streaming)
    if equals:
        return from_command(role, name.strip(), command, streaming, None)
    if streaming or len(text.split()) > 1:
        raise InputError(f"A program is entered as NAME=COMMAND, and {quoted(text)} has no name.")
    return Entrant(name)
