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

from clew.arena import Contest, Entrant
from clew.arena.host import classes, contest_file, entrants, results_file, resuming, tournament
from clew.arena.pupils import is_python
from clew.arena.settings import GAME_TIMEOUT, MOVE_TIMEOUT, ROUNDS, SEED, SIZES, START_TIMEOUT
from clew.cli import arena_report, common
from clew.cli.common import complete_names_or_files, json_option, option, output_option, say
from clew.errors import InputError, printable, quoted
from clew.guest import ROLES, Role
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
    the built-in ones play, except Daedalus.

    \b
    Examples:
      clew arena --sizes 15 --rounds 3
      clew arena --solver mine.py --solver theseus -o results.jsonl
    """
    workers = JOBS.read(jobs)
    contest = contest_of(settings_in(file, sandbox=not no_sandbox), options)
    with results_file.locked(output):
        resumed = tournament.load(output, contest, again)
        games = counted(contest.length, "game")
        with Pool(workers) as pool, common.progress_bar(games) as advance:
            results = tournament.play(output, resumed, pool, advance)
    arena_report.print_results(results, as_json=as_json, markdown=markdown)
    report_kept(resumed, printable(str(output)))
    arena_report.report_faults(results)


def settings_in(path: str | None, *, sandbox: bool) -> dict[str, Any]:
    """Return the arguments for a Contest from a contest file or a class's folder, if one is named."""
    if not path:
        return {}
    if os.path.isdir(path):  # noqa: PTH112
        return classes.from_folder(Path(path), say, sandbox=sandbox)
    return contest_file.read_contest(path)


def report_kept(resumed: resuming.Resumed, file: str) -> None:
    """Say which games were reused from the results file, set aside or removed."""
    kept = resumed.kept
    if saved := len(kept.results.games):
        counts = f"Games played now: {kept.contest.length - saved:,}. Taken from {file}: {saved:,}."
        say(f"{counts} If a bot’s code has changed, give its name with --again.")
    if kept.set_aside:
        say(f"Games that stay in {file}, but are no longer in the tables: {kept.set_aside:,}.")
    if dropped := resumed.dropped:
        say(f"Games that --again removed, and that this contest does not replay: {dropped:,}.")


def contest_of(settings: dict[str, Any], options: dict[str, Any]) -> Contest:
    """Combine a file's settings with the options, which add entrants and override the rest."""
    for role in ROLES:
        added = [entrant(role, text, streaming=False) for text in options.pop(role)]
        settings[f"{role}s"] = [*settings.get(f"{role}s", []), *added]
    for text in options.pop("streaming_solver"):
        settings["solvers"].append(entrant("solver", text, streaming=True))
    options["sizes"] = options["sizes"].split(",")
    source = click.get_current_context().get_parameter_source
    given = {k: v for k, v in options.items() if source(k) != click.core.ParameterSource.DEFAULT}
    return Contest(**settings | given)


def entrant(role: Role, text: str, *, streaming: bool) -> Entrant:
    """Read an option's value: a Python file, NAME=COMMAND, or a built-in bot's name."""
    name, equals, command = text.partition("=")
    if is_python(text) and (os.path.isfile(text) or not (equals or " " in text)):  # noqa: PTH113
        return entrants.from_file(role, Path(text), streaming)
    if equals:
        return entrants.from_command(role, name.strip(), command, streaming, None)
    if streaming or len(text.split()) > 1:
        raise InputError(f"A program is entered as NAME=COMMAND, and {quoted(text)} has no name.")
    return Entrant(name)
