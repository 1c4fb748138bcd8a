"""Formats a contest's results as tables of plain text, which the terminal, the page and a notebook
lay out. It also writes them as Markdown, and sums up a single game.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze. A
*pairing* is one architect against one solver.
"""

import re
from typing import NamedTuple

from clew.arena.leaderboard import RankedBot, close_places
from clew.arena.played import Result
from clew.arena.results import Results
from clew.errors import printable
from clew.guest import ROLES
from clew.maze.rules import score_text
from clew.words import counted

COLUMNS, MOST_ACROSS = 8, 24
"""The most bots across one table of pairings, and across all such tables together."""
MOST_RUNS_NAMED = 8
"""The most groups of close places that a note lists."""


class Row(NamedTuple):
    """One bot's row. `byline` has its author and language."""

    name: str
    figures: list[str]
    place: int | None = None
    byline: str = ""
    url: str = ""

    def heading(self, name: str, byline: str) -> str:
        """Return the row's first cell, given its name and byline in the caller's markup."""
        return (f"{self.place}. " if self.place else "") + name + byline


class Table(NamedTuple):
    title: str
    head: list[str]
    rows: list[Row]
    note: str = ""
    """A remark to show below the table."""


def leaderboards(results: Results) -> list[Table]:
    """Return the architects' table and the solvers'."""
    head = ["Mean", "± 95%", "Median", "Unfinished", "Failed"]
    boards = {role.title(): results.leaderboard(role) for role in ROLES}
    return [
        Table(f"{role}s", [role, *head], list(map(row, lines)), note(lines, results.contest.rounds))
        for role, lines in boards.items()
    ]


def row(line: RankedBot) -> Row:
    entrant, it = line.entrant, line.standing
    averages = (it.score, it.margin, it.median) if it.games else (None, None, None)
    figures = [*map(figure, averages), str(it.unfinished), str(it.failed)]
    author = f", by {entrant.author}" if entrant.author else ""
    language = f" ({entrant.language})" if entrant.language else ""
    # A results file may come from anyone, and another kind of address could run a script.
    url = entrant.url if re.match("(?i)https?://", entrant.url) else ""
    return Row(printable(it.name), figures, line.place, printable(author + language), url)


def figure(score: float | None) -> str:
    """Format a score, with a dash for none."""
    return "–" if score is None else score_text(score)


def note(lines: list[RankedBot], rounds: int) -> str:
    """Say how far a leaderboard's order can be trusted."""
    places = {line.place for line in lines}
    sentences = []
    if rounds == 1:
        sentences.append("One round cannot show how much is luck. Play more to get margins.")
    elif runs := close_places(lines):
        sentences.append(f"The games cannot yet tell neighbours apart in places {spans(runs)}.")
    elif len(places - {None}) > 1:
        sentences.append("The games tell each place from the next.")
    if rounds > 1 and any(line.place and line.standing.margin is None for line in lines):
        sentences.append("Where a margin is missing, too few games have been scored.")
    if None in places:
        sentences.append("A bot with no scored game is not ranked.")
    return " ".join(sentences)


def spans(runs: list[tuple[int, int]]) -> str:
    """List ranges of places, as in "1–2, 4–7 and 9–10"."""
    named = [f"{first}–{last}" for first, last in runs]
    if len(named) > MOST_RUNS_NAMED + 1:
        named[MOST_RUNS_NAMED:] = [f"{len(named) - MOST_RUNS_NAMED} groups further down"]
    *others, final = named
    return f"{', '.join(others)} and {final}" if others else final


def pairings(results: Results, columns: int = COLUMNS) -> list[Table]:
    """Return the table of each architect's mean against each solver, in parts if it is too wide."""
    architects = [it.name for it in results.architects]
    solvers = [it.name for it in results.solvers]
    turned = len(solvers) > max(columns, len(architects))  # A long list reads best downwards.
    down, across = (solvers, architects) if turned else (architects, solvers)
    down_role, across_role = reversed(ROLES) if turned else ROLES

    def figures(name: str, others: list[str]) -> list[str]:
        pairs = ((other, name) if turned else (name, other) for other in others)
        return [figure(results.pairings.get(pair)) for pair in pairs]

    shown, tables = across[:MOST_ACROSS], []
    for at in range(0, len(shown), columns):
        others = shown[at : at + columns]
        title = "The architect's mean in each pairing" + (", continued" if at else "")
        rows = [Row(printable(name), figures(name, others)) for name in down]
        tables.append(Table(title, [down_role.title(), *map(printable, others)], rows))
    if shown != across:
        left_out = f"Only the best {len(shown)} of the {len(across)} {across_role}s are shown."
        tables[-1] = tables[-1]._replace(note=left_out)
    return tables


def summary(game: Result) -> str:
    """Describe one game: its outcome, any failure, and the scores."""
    return printable(f"{outcome(game)}. {game.cause}".strip()) + f" Scores: {scores(game)}."


def outcome(game: Result) -> str:
    return {
        "solved": f"Solved in {counted(game.steps, 'step')}",
        "unfinished": f"Unfinished after {counted(game.steps, 'step')}",
        "timeout": "The solver ran out of time",
        "crashed": "The solver crashed",
        "invalid-maze": "The architect gave no valid maze",
    }[game.status]


def scores(game: Result) -> str:
    return ", ".join(f"{role} {figure(game.score(role))}" for role in ROLES)


def markdown(results: Results) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cells) + " |"

    def cells(row: Row) -> list[str]:
        name = link(escaped(row.name), row.url) if row.url else escaped(row.name)
        return [row.heading(name, escaped(row.byline)), *row.figures]

    blocks = []
    for title, head, rows, note in [*leaderboards(results), *pairings(results)]:
        rule = [":--", *["--:"] * (len(head) - 1)]
        table = [list(map(escaped, head)), rule, *map(cells, rows)]
        blocks += [f"### {title}", "\n".join(map(line, table)), note]
    return "\n\n".join(filter(None, blocks))


def escaped(text: str) -> str:
    """Escape text for Markdown. We use entities, since not every site lets a backslash escape "|"."""
    marks = r"[^a-zA-Z0-9 ,.%()+\x80-\U0010ffff-]|(?<=www)\."
    return re.sub(marks, lambda it: f"&#{ord(it[0])};", text)


def link(text: str, url: str) -> str:
    """Return a Markdown link. Any character that could end the link or its cell is percent-encoded."""

    def encoded(found: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace"))

    address = re.sub(r"[^\w:/?#@!$&*+,;=%~.\[\]-]", encoded, url)
    return f"[{text}]({address})"
