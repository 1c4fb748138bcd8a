"""A contest's results as tables of plain text, for the terminal, the page or a notebook to lay out.

*Architect* bots build mazes, and *solver* bots walk them. `leaderboards` ranks each of those roles,
and `pairings` shows how each architect did against each solver.
"""

import re
from typing import NamedTuple

from clew.arena.leaderboard import RankedBot, close_places
from clew.arena.results import Results
from clew.errors import printable
from clew.guest import ROLES, Role
from clew.maze.rules import score_text

COLUMNS, MOST_ACROSS = 8, 24
"""The most bots across one table of pairings, and across all such tables together."""
MOST_ITEMS = 9
"""The most items in a note's list of close places."""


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
    return [leaderboard_table(results, role) for role in ROLES]


def leaderboard_table(results: Results, role: Role) -> Table:
    bots = results.leaderboard(role)
    head = [role.title(), "Mean", "± 95%", "Median", "Unfinished", "Failed"]
    note = note_on_order(bots, results.contest.rounds)
    return Table(f"{role.title()}s", head, list(map(row_of, bots)), note)


def row_of(bot: RankedBot) -> Row:
    entrant, standing = bot.entrant, bot.standing
    averages = (standing.score, standing.margin, standing.median)
    figures = [figure(average if standing.games else None) for average in averages]
    figures += [str(standing.unfinished), str(standing.failed)]
    author = f", by {entrant.author}" if entrant.author else ""
    language = f" ({entrant.language})" if entrant.language else ""
    # A results file may come from anyone, and another kind of address could run a script.
    url = entrant.url if re.match("(?i)https?://", entrant.url) else ""
    return Row(printable(entrant.name), figures, bot.place, printable(author + language), url)


def figure(score: float | None) -> str:
    """Format a score, with a dash for none."""
    return "–" if score is None else score_text(score)


def note_on_order(bots: list[RankedBot], rounds: int) -> str:
    """Say how far a leaderboard's order can be trusted."""
    places = {bot.place for bot in bots}
    sentences = []
    if rounds == 1:
        sentences.append("One round cannot show how much is luck. Play more to get margins.")
    elif groups := close_places(bots):
        sentences.append(f"The games cannot yet tell neighbours apart in places {listed(groups)}.")
    elif len(places - {None}) > 1:
        sentences.append("The games tell each place from the next.")
    if rounds > 1 and any(bot.place and bot.standing.margin is None for bot in bots):
        sentences.append("Where a margin is missing, too few games have been scored.")
    if None in places:
        sentences.append("A bot with no scored game is not ranked.")
    return " ".join(sentences)


def listed(groups: list[tuple[int, int]]) -> str:
    """List groups of places, as in "1–2, 4–7 and 9–10"."""
    items = [f"{first}–{last}" for first, last in groups]
    if len(items) > MOST_ITEMS:  # The last item then stands for all the rest.
        items[MOST_ITEMS - 1 :] = [f"{len(items) - (MOST_ITEMS - 1)} groups further down"]
    *others, final = items
    return f"{', '.join(others)} and {final}" if others else final


def pairings(results: Results, columns: int = COLUMNS) -> list[Table]:
    """Return the table of each architect's mean against each solver, in parts if it is too wide."""
    architects = [standing.name for standing in results.architects]
    solvers = [standing.name for standing in results.solvers]
    # Architects go down the side, unless the solvers are too many to go across the top.
    is_transposed = len(solvers) > max(columns, len(architects))
    down, across = (solvers, architects) if is_transposed else (architects, solvers)
    down_role, across_role = reversed(ROLES) if is_transposed else ROLES

    def figures(name: str, opponents: list[str]) -> list[str]:
        pairs = ((other, name) if is_transposed else (name, other) for other in opponents)
        return [figure(results.pairings.get(pair)) for pair in pairs]

    shown = across[:MOST_ACROSS]
    tables = []
    for start in range(0, len(shown), columns):
        opponents = shown[start : start + columns]
        title = "The architect's mean in each pairing" + (", continued" if start else "")
        rows = [Row(printable(name), figures(name, opponents)) for name in down]
        tables.append(Table(title, [down_role.title(), *map(printable, opponents)], rows))
    if shown != across:
        left_out = f"Only the best {len(shown)} of the {len(across)} {across_role}s are shown."
        tables[-1] = tables[-1]._replace(note=left_out)
    return tables
