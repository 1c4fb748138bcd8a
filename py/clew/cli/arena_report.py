"""What `clew arena` prints when the games are over."""

from collections import defaultdict

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clew.arena import Results, tables
from clew.cli.common import print_json, say
from clew.errors import printable
from clew.faults import tail, text_of

JSON_VERSION = 1
"""Of what `--json` prints. The results file has a version of its own."""


def print_results(results: Results, *, as_json: bool, markdown: bool) -> None:
    if as_json:
        print_json(as_data(results))
    elif markdown:
        click.echo(tables.markdown(results))
    else:
        for table in [*tables.leaderboards(results), tables.pairings(results)]:
            show(table)


def as_data(results: Results) -> dict[str, object]:
    """Logs stand apart from the games, since they need not be the same in two runs."""
    games = [
        {k: v for k, v in it._asdict().items() if k not in ("log", "replay")}
        for it in results.games
    ]
    return {
        "version": JSON_VERSION,
        "architects": [it._asdict() for it in results.architects],
        "solvers": [it._asdict() for it in results.solvers],
        "games": games,
        "logs": [{"game": it.number, "log": text_of(it.log)} for it in results.games if it.log],
    }


def show(table: tables.Table) -> None:
    shown = Table(box=box.SIMPLE_HEAD)
    for at, heading in enumerate(table.head):
        shown.add_column(Text(heading), justify="right" if at else "left", overflow="fold")
    for row in table.rows:
        shown.add_row(*map(Text, row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000  # In a file, no figure need be folded.
    console.print(Text(table.title, "bold"), shown)


def report_faults(results: Results) -> None:
    """For each bot and way of failing: how often, and the first such game."""
    faults = defaultdict(list)
    for game in results.games:
        if game.cause:
            faults[tables.culprit(game), game.status].append(game)
    for (name, status), (first, *more) in faults.items():
        others = f" and {len(more):,} more" if more else ""
        say(printable(f"{name}: {status} in game {first.number}{others}. {first.cause}"))
        for line in tail(text_of(first.log)):
            say(line)
