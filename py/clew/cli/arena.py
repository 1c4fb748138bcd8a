"""The `clew arena` command, which plays a contest and prints its leaderboards.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
bot in either role is an *entrant*. This module gathers the entrants and settings from the options,
a contest file or a folder of pupils' code. `arena/host/tournament.py` plays the games, and
`arena_report.py` prints the results.
"""

import os
from functools import partial
from pathlib import Path
from typing import Any

import click

from clew.arena import Contest, Entrant, pupils
from clew.arena.host import classes, contest_file, entrants, results_file, resuming, tournament
from clew.arena.records.header import SETTINGS
from clew.arena.settings import GAME_TIMEOUT, MOVE_TIMEOUT, ROUNDS, SEED, SIZES, START_TIMEOUT
from clew.cli import arena_report, common
from clew.cli.common import complete_names_or_files, json_option, option, output_option, say
from clew.errors import InputError, printable, quoted
from clew.guest import Role
from clew.host.running.cores import JOBS, Pool
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.words import counted

BOT = "A built-in's name, FILE.py, or NAME=COMMAND. Repeat it for more."
SOLVER_HELP = f"{BOT} It is started for each move."

bot_option = partial(click.option, multiple=True)
complete_architects, complete_solvers = map(complete_names_or_files, (ARCHITECTS, SOLVERS))


@click.command()
@click.argument(
    "file", metavar="[CONTEST.toml|FOLDER]", required=False, shell_complete=common.complete_files
)
@bot_option("--architect", metavar="A", help=BOT, shell_complete=complete_architects)
@bot_option("--solver", metavar="S", help=SOLVER_HELP, shell_complete=complete_solvers)
@bot_option("--streaming-solver", metavar="NAME=COMMAND", help="A solver started once per game.")
@option(SIZES)
@option(ROUNDS)
@option(SEED)
@option(MOVE_TIMEOUT, metavar="SECONDS")
@option(START_TIMEOUT, metavar="SECONDS")
@option(GAME_TIMEOUT, metavar="SECONDS")
@option(JOBS)
@output_option("Save the games in this file. Games already in it are not played again.")
@click.option("--again", multiple=True, metavar="NAME", help="Replay this entrant's saved games.")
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

    Given a folder, each .py file or subfolder in it is entered, and runs in a sandbox. That needs
    the extra clew[sandbox]. A file or command that you name in an option or a contest file runs
    with your own rights, so name only those that you trust. If you name no architect or no solver,
    the built-in ones play, except Daedalus and Pytheas.

    \b
    Examples:
      clew arena --sizes 15 --rounds 3
      clew arena --solver mine.py --solver theseus -o results.jsonl
    """
    workers = JOBS.read(jobs)
    contest = contest_of(settings_in(file, sandbox=not no_sandbox), options)
    with results_file.locked(output):
        resumed = tournament.load(output, contest, again)
        with Pool(workers) as pool, common.progress_bar(counted(contest.length, "game")) as advance:
            results = tournament.play(output, resumed, pool, advance)
    arena_report.print_results(results, as_json=as_json, markdown=markdown)
    report_saved_games(resumed, printable(str(output)))
    arena_report.report_faults(results)


def settings_in(path: str | None, *, sandbox: bool) -> dict[str, Any]:
    """Return the arguments for a Contest from a contest file or a class's folder, if one is named."""
    if not path:
        return {}
    if os.path.isdir(path):  # noqa: PTH112
        return classes.from_folder(Path(path), say, sandbox=sandbox)
    return contest_file.read_contest(path)


def contest_of(from_file: dict[str, Any], options: dict[str, Any]) -> Contest:
    """Combine a file's settings with the options, which add entrants and override the rest."""
    settings = from_file | typed_settings(options)
    architects = [entrant("architect", text) for text in options["architect"]]
    solvers = [entrant("solver", text) for text in options["solver"]]
    solvers += [entrant("solver", text, streaming=True) for text in options["streaming_solver"]]
    settings["architects"] = from_file.get("architects", []) + architects
    settings["solvers"] = from_file.get("solvers", []) + solvers
    return Contest(**settings)


def typed_settings(options: dict[str, Any]) -> dict[str, Any]:
    """Return the settings that the user typed. An option's default must not override a file."""
    source = click.get_current_context().get_parameter_source
    values = options | {"sizes": options["sizes"].split(",")}
    return {key: values[key] for key in SETTINGS if source(key) != click.ParameterSource.DEFAULT}


def entrant(role: Role, text: str, *, streaming: bool = False) -> Entrant:
    """Read the value of an option such as --solver.

    mine.py                 a Python file
    my bot.py, or a=b.py    a Python file, but only if it exists
    mine=python3 mine.py    otherwise, a name and a command
    theseus                 a built-in bot
    """
    name, equals, command = text.partition("=")
    could_be_command = equals or " " in text
    if pupils.is_python(text) and (not could_be_command or os.path.isfile(text)):  # noqa: PTH113
        return entrants.from_file(role, Path(text), streaming)
    if equals:
        return entrants.from_command(role, name.strip(), command, streaming, folder=None)
    if streaming or len(text.split()) > 1:
        raise InputError(f"A program is entered as NAME=COMMAND, and {quoted(text)} has no name.")
    return Entrant(name)


def report_saved_games(resumed: resuming.Resumed, file: str) -> None:
    """Say what became of the games that were already in the results file."""
    history, length = resumed.history, resumed.history.contest.length
    if reused := len(history.results.games):
        hint = "If a bot’s code has changed, give its name with --again."
        say(f"Games played now: {length - reused:,}. Taken from {file}: {reused:,}. {hint}")
    if history.set_aside:
        say(f"Games that stay in {file}, but are no longer in the tables: {history.set_aside:,}.")
    if removed := resumed.not_replayed:
        say(f"Games that --again removed, and that this contest does not replay: {removed:,}.")
