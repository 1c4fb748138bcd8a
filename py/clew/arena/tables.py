"""Results as rows of text, which the terminal, Markdown and the page each set in their own way."""

import re
from typing import NamedTuple

from clew.arena.results import AT_FAULT, Result, Results, Standing
from clew.errors import printable
from clew.maze.rules import score_text


class Table(NamedTuple):
    title: str
    head: list[str]
    rows: list[list[str]]


def leaderboards(results: Results) -> list[Table]:
    head = ["Mean", "± 95%", "Median", "Unfinished", "Failed"]
    return [
        Table(
            f"{role}s", [role, *head], [row(place, it) for place, it in enumerate(board, start=1)]
        )
        for role, board in (("Architect", results.architects), ("Solver", results.solvers))
    ]


def row(place: int, it: Standing) -> list[str]:
    name = printable(f"{place}. {it.name}" + (f", by {it.author}" if it.author else ""))
    figures = (it.score, it.margin, it.median) if it.games else (None, None, None)
    return [name, *map(figure, figures), str(it.unfinished), str(it.failed)]


def figure(score: float | None) -> str:
    return "–" if score is None else score_text(score)


def pairings(results: Results) -> Table:
    solvers = [it.name for it in results.solvers]
    rows = [
        [printable(it.name), *(figure(results.pairings.get((it.name, s))) for s in solvers)]
        for it in results.architects
    ]
    return Table(
        "The architect's mean in each pairing", ["Architect", *map(printable, solvers)], rows
    )


def summary(game: Result) -> str:
    """One game in a sentence or two."""
    outcome = {
        "solved": f"Solved in {game.steps:,} steps",
        "unfinished": f"Unfinished after {game.steps:,} steps",
        "timeout": "The solver ran out of time",
        "crashed": "The solver crashed",
        "invalid-maze": "The architect gave no valid maze",
    }[game.status]
    scores = f"architect {figure(game.score('architect'))}, solver {figure(game.score('solver'))}"
    return printable(f"{outcome}. {game.cause}".strip()) + f" Scores: {scores}."


def culprit(game: Result) -> str:
    """The bot that a game's cause is about."""
    return game.architect if AT_FAULT.get(game.status) == "architect" else game.solver


def markdown(results: Results) -> str:
    def line(cells: list[str]) -> str:
        return "| " + " | ".join(cells) + " |"

    def escaped(cells: list[str]) -> list[str]:
        # Entities, since not every site lets a backslash escape < or |.
        return [
            re.sub(r"[^\w ,.%±–-]|_|(?<=www)\.", lambda it: f"&#{ord(it[0])};", c) for c in cells
        ]

    blocks = []
    for title, head, rows in [*leaderboards(results), pairings(results)]:
        rule = [":--", *["--:"] * (len(head) - 1)]
        blocks += [f"### {title}", "\n".join(map(line, [escaped(head), rule, *map(escaped, rows)]))]
    return "\n\n".join(blocks)
