from pathlib import Path

import click

from clew.arena.host.results_file import read_history
from clew.bridge.messages.published import game_files, published
from clew.cli.common import say
from clew.host.website import link_to_contest, write_contest, write_site
from clew.words import counted


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--results", metavar="FILE", help="Also publish this contest, at contest/.")
def site(folder: Path, results: str | None) -> None:
    """Write the website into DIR, for any static host.

    \b
    Examples:
      clew site public
      clew site public --results results.jsonl
    """
    history = read_history(results) if results else None
    write_site(folder)
    say(f"The site is in {folder}.")
    if history:
        write_contest(folder, published(history), game_files(history))
        say(
            f"Its page contest/ has the standings of {counted(len(history.results.games), 'game')}."
        )
    link_to_contest(folder)
