from pathlib import Path
from typing import Any

import click

from clew.arena import Contest, Entrant, run
from clew.arena.contest import GAME_TIMEOUT, MOVE_TIMEOUT, ROUNDS, SEED, SIZES, START_TIMEOUT
from clew.cli.arena_report import print_results, report_faults
from clew.cli.common import json_option, option, output_option, progress_bar, say
from clew.errors import InputError, printable, quoted
from clew.host.contest_file import read_contest, words_of
from clew.host.cores import JOBS, cores

BOT = "A built-in's name, or NAME=COMMAND. Repeat it for more."


@click.command()
@click.argument("file", metavar="[CONTEST.toml]", required=False)
@click.option("--architect", multiple=True, metavar="A", help=BOT)
@click.option("--solver", multiple=True, metavar="S", help=f"{BOT} It is started for each move.")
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
@output_option("Keep each game here as it ends. The same command again resumes.")
@json_option
@click.option("--markdown", is_flag=True, help="Print the tables as Markdown.")
def arena(
    file: str | None, jobs: str, output: Path | None, as_json: bool, markdown: bool, **options: Any
) -> None:
    """Play every architect against every solver, and print the leaderboards.

    A role with no bot named gets its built-ins, all but Daedalus. Programs run with your own
    rights, in no sandbox: run only those that you trust.

    \b
    Examples:
      clew arena --sizes 15 --rounds 3
      clew arena --solver "mine=python3 solver.py" --solver theseus -o results.jsonl
    """
    contest = contest_of(read_contest(file) if file else {}, options)
    resuming = output and output.exists()
    with cores(JOBS.read(jobs)) as pool, progress_bar(f"{contest.length:,} games") as advance:
        results = run(contest, executor=pool, file=output, progress=advance)
    print_results(results, as_json=as_json, markdown=markdown)
    if resuming:
        say(printable(f"Games that were already in {output} were not played again."))
    report_faults(results)


def contest_of(settings: dict[str, Any], options: dict[str, Any]) -> Contest:
    """Options add to a file's entrants, and those that were given override its settings."""
    for name, role in (
        ("architect", "architects"),
        ("solver", "solvers"),
        ("streaming_solver", "solvers"),
    ):
        added = [entrant(text, streaming=name == "streaming_solver") for text in options.pop(name)]
        settings[role] = [*settings.get(role, []), *added]
    options["sizes"] = options["sizes"].split(",")
    source = click.get_current_context().get_parameter_source
    given = {k: v for k, v in options.items() if source(k) != click.core.ParameterSource.DEFAULT}
    return Contest(**settings | given)


def entrant(text: str, *, streaming: bool) -> Entrant:
    name, equals, command = text.partition("=")
    if not equals and (streaming or len(text.split()) > 1):
        raise InputError(f"A program is entered as NAME=COMMAND, and {quoted(text)} has no name.")
    return Entrant(name.strip(), words_of(command), streaming) if equals else Entrant(name)
