"""The `clew site` command, which writes the website into a folder, with a contest if one is given.

The site is already built, so this only copies it, with any new name and address. A contest is a set
of games between maze bots. It is given as the results file that `clew arena` wrote, and adds a page
with the standings and replays.
"""

from pathlib import Path

import click

from clew import errors, words
from clew.arena.host.results_file import read_history
from clew.bridge.messages.published import contest_files, published
from clew.cli.common import file_option, say
from clew.host.identity import Identity, read_name, read_url
from clew.host.website import ContestFiles, write_site


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--url", metavar="URL", help="Its address, for link previews and a sitemap.")
@click.option("--name", metavar="TEXT", help="What to call it, in place of Clew.")
@file_option("--results", help="Also publish this contest, at contest/.")
@click.option("--force", is_flag=True, help="Overwrite files that Clew did not write.")
def site(folder: Path, url: str | None, name: str | None, results: str | None, force: bool) -> None:
    """Write the website into DIR, for any static host.

    \b
    Examples:
      clew site public
      clew site public --url https://example.org/club/ --name "Maze Club"
      clew site public --results results.jsonl
    """
    checked_name = None if name is None else read_name(name)
    identity = Identity(checked_name, None if url is None else read_url(url))
    history = read_history(results) if results else None
    files = None
    if history:
        contest = published(history)
        files = ContestFiles(contest["title"], contest_files(history, contest))
    write_site(folder, identity, files, force=force)
    say(f"The site is in {errors.printable(str(folder))}.")
    if history:
        games = words.counted(len(history.results.games), "game")
        say(f"Its page contest/ has the standings of {games}.")
