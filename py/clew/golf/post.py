"""Writes a golf entry as an answer for Code Golf Stack Exchange, in Markdown.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. Answers on that site follow a custom: a heading with the language and the size, then the code,
then how it takes its input. The problem here is either to draw a knot of a given degree, or to
print a percentage for the queens puzzle, given the numbers n and x.
"""

import re

from clew.golf import inputs, judge, queens

SIGNATURES = {"swapped": "`x` and then `n`", "list": "a list, `[n, x]`"}
"""How to describe a function's parameters, for the input forms that differ from (n, x)."""


def answer(code: str, link: str, remarks: str) -> str:
    """Return the post: a heading with the byte count, the code, a link that runs it, and remarks."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    heading = f"# Python 3, {len(code.encode(errors='replace'))} bytes"
    block = f"{fence}python\n{code}\n{fence}"
    return f"{heading}\n\n{block}\n\n[Run it in your browser]({link})\n\n{remarks}\n"


def remarks(judgement: judge.Judgement) -> str:
    """Describe how a passing entry takes its input and gives its output, as the challenge requires."""
    entry, cases, _ = judgement
    function = cases[0].function
    if entry.challenge == "knot":
        if function:
            return "A function that takes the degree, and gives the picture."
        return "Takes the degree, and writes the picture to standard output."
    takes = f"Input comes {inputs.FORMS[entry.form].manner}."
    if function:
        takes = f"A function of {SIGNATURES.get(entry.form, '`n` and `x`')}."
    rounding = queens.rounding([case.actual for case in cases])
    return f"{takes} `n` and `x` are {entry.first_index}-indexed. The percentage {rounding}."
