"""What `clew arena` prints when the games are over.

The command plays a contest between *architect* bots, which build mazes, and *solver* bots, which
walk through them. Each of those roles gets a leaderboard, and a *pairing* is one architect against
one solver. The tables go to standard output, and a summary of any failures to standard error.
"""

from collections import defaultdict

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clew.arena import Result, Results, leaderboard, tables
from clew.arena.markdown import to_markdown
from clew.cli.common import print_json, say
from clew.errors import printable
from clew.faults import tail, text_of
from clew.guest import ROLES

JSON_VERSION = 1
"""The version of what `--json` prints. The results file has a version of its own."""
NAME_WIDTH, FIGURE_WIDTH = 16, 10
"""The columns that a name and a figure need in a terminal, including the gaps."""


def print_results(results: Results, *, as_json: bool, markdown: bool) -> None:
    """Print the leaderboards and pairings as JSON, Markdown or plain tables."""
    if as_json:
        print_json(as_data(results))
    elif markdown:
        click.echo(to_markdown(results))
    else:
        console = Console()
        if console.is_terminal:
            columns = max(1, (console.width - NAME_WIDTH) // FIGURE_WIDTH)
        else:  # In a file, nothing need be folded.
            console.width, columns = 1000, tables.COLUMNS
        for table in [*tables.leaderboards(results), *tables.pairings(results, columns)]:
            show(table, console)


def as_data(results: Results) -> dict[str, object]:
    """Return what `--json` prints. Logs are listed apart, since they may differ between two runs."""
    return {
        "version": JSON_VERSION,
        "architects": list(map(standing, results.leaderboard("architect"))),
        "solvers": list(map(standing, results.leaderboard("solver"))),
        "games": list(map(game_fields, results.games)),
        "logs": [logs(it) for it in results.games if it.log],
    }


def standing(bot: leaderboard.RankedBot) -> dict[str, object]:
    more = {"place": bot.place, "url": bot.entrant.url, "language": bot.entrant.language}
    return bot.standing._asdict() | more


def game_fields(game: Result) -> dict[str, object]:
    return {name: it for name, it in game._asdict().items() if name not in ("log", "replay")}


def logs(game: Result) -> dict[str, object]:
    apart = {f"{role}_log": game.log_of(role) for role in ROLES}
    return {"game": game.number, "log": text_of(game.log), **apart}


def show(table: tables.Table, console: Console) -> None:
    """Print one table with rich. Every cell is a Text, so that no name is read as markup."""
    shown = Table(box=box.SIMPLE_HEAD)
    shown.add_column(Text(table.head[0]), overflow="fold")
    for at, heading in enumerate(table.head[1:]):
        # A long name is folded before any figure is.
        widest = max(len(row.figures[at]) for row in table.rows)
        shown.add_column(Text(heading), justify="right", overflow="fold", min_width=widest)
    for row in table.rows:
        shown.add_row(Text(row.heading(row.name, row.byline)), *map(Text, row.figures))
    console.print(Text(table.title, "bold"), shown)
    if table.note:
        console.print(Text(table.note), end="\n\n")


def report_faults(results: Results) -> None:
    """For each bot and kind of failure, print how often it happened, and the first such game's log."""
    faults = defaultdict(list)
    for game in results.games:
        if game.cause:
            role = game.at_fault or "solver"
            fault = game.status if game.at_fault else "wrong answers"
            faults[role, getattr(game, role), fault].append(game)
    for (role, name, fault), (first, *more) in faults.items():
        others = f" and {len(more):,} more" if more else ""
        say(printable(f"{name}: {fault} in game {first.number}{others}. {first.cause}"))
        for line in tail(first.log_of(role)):
            say(line)
