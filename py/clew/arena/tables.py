"""Results as rows of text, which the terminal, Markdown and the page each set in their own way."""

import re
from typing import NamedTuple

from clew.arena.leaderboard import Line, close_places
from clew.arena.played import Result
from clew.arena.results import Results
from clew.errors import printable
from clew.guest import ROLES
from clew.maze.rules import score_text
from clew.words import counted

COLUMNS, MOST_ACROSS = 8, 24
"""Bots across one table of pairings, and across all of them."""
MOST_RUNS_NAMED = 8


class Row(NamedTuple):
    name: str
    figures: list[str]
    place: int | None = None
    byline: str = ""
    url: str = ""

    def heading(self, name: str, byline: str) -> str:
        """Its first cell, from these two parts in whatever markup they need."""
        return (f"{self.place}. " if self.place else "") + name + byline


class Table(NamedTuple):
    title: str
    head: list[str]
    rows: list[Row]
    note: str = ""
    """What stands below it."""


def leaderboards(results: Results) -> list[Table]:
    head = ["Mean", "± 95%", "Median", "Unfinished", "Failed"]
    boards = {role.title(): results.leaderboard(role) for role in ROLES}
    return [
        Table(f"{role}s", [role, *head], list(map(row, lines)), note(lines, results.contest.rounds))
        for role, lines in boards.items()
    ]


def row(line: Line) -> Row:
    entrant, it = line.entrant, line.standing
    averages = (it.score, it.margin, it.median) if it.games else (None, None, None)
    figures = [*map(figure, averages), str(it.unfinished), str(it.failed)]
    author = f", by {entrant.author}" if entrant.author else ""
    language = f" ({entrant.language})" if entrant.language else ""
    # A results file may come from anyone, and another kind of address could run a script.
    url = entrant.url if re.match("(?i)https?://", entrant.url) else ""
    return Row(printable(it.name), figures, line.place, printable(author + language), url)


def figure(score: float | None) -> str:
    return "–" if score is None else score_text(score)


def note(lines: list[Line], rounds: int) -> str:
    """How far a leaderboard can be trusted."""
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
    """Runs of places in a sentence: `1–2, 4–7 and 9–10`."""
    named = [f"{first}–{last}" for first, last in runs]
    if len(named) > MOST_RUNS_NAMED + 1:
        named[MOST_RUNS_NAMED:] = [f"{len(named) - MOST_RUNS_NAMED} groups further down"]
    *others, final = named
    return f"{', '.join(others)} and {final}" if others else final


def is_turned(results: Results, columns: int) -> bool:
    """Whether the table of pairings has a row for each solver, since a long list reads best down."""
    return len(results.solvers) > max(columns, len(results.architects))


def pairings(results: Results, columns: int = COLUMNS) -> list[Table]:
    """One table or, if that would be too wide, several."""
    architects, solvers = (
        [it.name for it in board] for board in (results.architects, results.solvers)
    )
    turned = is_turned(results, columns)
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
    """One game in a sentence or two."""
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
    """Text that Markdown leaves alone. Entities, since not every site lets a backslash escape |."""
    marks = r"[^a-zA-Z0-9 ,.%()+\x80-\U0010ffff-]|(?<=www)\."
    return re.sub(marks, lambda it: f"&#{ord(it[0])};", text)


def link(text: str, url: str) -> str:
    """Whatever could end the link or its cell is percent-encoded."""

    def encoded(found: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace"))

    address = re.sub(r"[^\w:/?#@!$&*+,;=%~.\[\]-]", encoded, url)
    return f"[{text}]({address})"
