"""Shows a contest's results in a Jupyter notebook, as HTML tables.

In a contest, *architect* bots build mazes, and every *solver* bot plays one game in each maze.
There is a leaderboard for each of those roles, and a table of *pairings*, with the mean score of
each architect against each solver. `tables.py` supplies their text.
"""

from clew.arena.results import Results
from clew.arena.tables import Row, Table, leaderboards, pairings
from clew.display import Bundle
from clew.drawing.notebook import bundle
from clew.drawing.svg import ESCAPES, element

MOST_SHOWN = 20
"""The most entrants shown in each role."""


def show_results(results: Results) -> Bundle:
    contest = results.contest
    architects, solvers = len(contest.architects), len(contest.solvers)
    summary = f"Games played: {len(results.games):,} of {contest.length:,}."
    summary += f" Architects: {architects}. Solvers: {solvers}."
    tables = [it._replace(rows=it.rows[:MOST_SHOWN]) for it in leaderboards(results)]
    if max(architects, solvers) > MOST_SHOWN:
        summary += f" Only the best {MOST_SHOWN} of each are shown, and no pairings."
    else:
        tables += pairings(results)
    return bundle(summary, *map(table, tables))


def table(it: Table) -> str:
    caption = element("caption", {"style": "color:inherit"}, it.title.translate(ESCAPES))
    head = element("thead", {}, row("th", [text.translate(ESCAPES) for text in it.head]))
    body = element("tbody", {}, "".join(row("td", [heading(r), *r.figures]) for r in it.rows))
    note = element("div", {}, it.note.translate(ESCAPES)) if it.note else ""
    return element("table", {}, caption + head + body) + note


def heading(it: Row) -> str:
    """Return the HTML of a row's first cell: the place, the linked name and the author."""
    name = it.name.translate(ESCAPES)
    # `element` ends with a newline, which would show as a space before the comma of the byline.
    linked = element("a", {"href": it.url}, name).rstrip() if it.url else name
    return it.heading(linked, it.byline.translate(ESCAPES))


def row(tag: str, cells: list[str]) -> str:
    """Return a table row from the HTML of its cells: a name on the left, and figures on the right."""
    name, *figures = cells
    right = "".join(element(tag, {"style": "text-align:right"}, figure) for figure in figures)
    return element("tr", {}, element(tag, {"style": "text-align:left"}, name) + right)
