"""Writes a contest's tables as Markdown. Entrants' names stay text, whatever they contain."""

import re

from clew.arena.results import Results
from clew.arena.tables import Row, leaderboards, pairings

MARKUP = re.compile(r"[^a-zA-Z0-9 ,.%()+\x80-\U0010ffff-]|(?<=www)\.")
"""Matches any ASCII character that is not known to be harmless. It also matches the dot in "www.",
which would make some sites turn the name into a link.
"""
UNSAFE_IN_LINK = re.compile(r"[^\w:/?#@!$&*+,;=%~.\[\]-]")
"""Matches a character of an address that could end the link or its cell."""


def to_markdown(results: Results) -> str:
    blocks = []
    for table in [*leaderboards(results), *pairings(results)]:
        alignments = [":--"] + ["--:"] * (len(table.head) - 1)
        rows = [list(map(escaped, table.head)), alignments, *map(cells_of, table.rows)]
        lines = (f"| {' | '.join(cells)} |" for cells in rows)
        blocks += [f"### {table.title}", "\n".join(lines), table.note]
    return "\n\n".join(filter(None, blocks))


def cells_of(row: Row) -> list[str]:
    name = escaped(row.name)
    if row.url:
        name = f"[{name}]({UNSAFE_IN_LINK.sub(percent_encoded, row.url)})"
    return [row.heading(name, escaped(row.byline)), *row.figures]


def escaped(text: str) -> str:
    """Escape text for Markdown. We use entities, since not every site lets a backslash escape "|"."""
    return MARKUP.sub(lambda found: f"&#{ord(found[0])};", text)


def percent_encoded(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace"))
