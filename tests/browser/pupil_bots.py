"""Solvers such as pupils write, whose moves depend on sets, `random` or what a game left behind."""

from textwrap import dedent, indent


def bot(top, body):
    body = indent(dedent(body).strip(), "    ")
    return f"import random\n{dedent(top).strip()}\n\ndef move(view):\n{body}\n"


def explorer(pick, top=""):
    """It prefers cells that it has not seen, which are in the set `new`."""
    return bot(
        f"seen = set()\n{dedent(top)}",
        f"""
        seen.add(view.position)
        new = set(view.choices) - seen or set(view.choices)
        return {pick}
        """,
    )


def backtracker(pick, top=""):
    return bot(
        f"seen, trail = set(), []\n{dedent(top)}",
        f"""
        seen.add(view.position)
        new = set(view.choices) - seen
        if not new:
            return trail.pop()
        trail.append(view.position)
        return {pick}
        """,
    )


def counter(tie, top=""):
    return bot(
        f"from collections import Counter\nvisits = Counter()\n{top}",
        f"""
        visits[view.position] += 1
        return min(set(view.choices), key=lambda cell: (visits[cell], {tie}))
        """,
    )


COMPASS = """
    STEPS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
    def cells(view):
        r, c = view.position
        return [(r + STEPS[way][0], c + STEPS[way][1]) for way in set(STEPS)]
"""
KEEPS_A_FILE = """
    import os
    if os.path.exists("notes.txt") or hasattr(random, "played"):
        raise RuntimeError("An earlier game left something behind.")
    open("notes.txt", "w").close()
    random.played = True
"""

BOTS = {
    "compass": explorer(
        "random.Random().choice([it for it in cells(view) if it in new])", COMPASS + KEEPS_A_FILE
    ),
    "unseen": explorer("random.choice(list(new))"),
    "popper": explorer("new.pop()"),
    "sampler": explorer("random.sample(sorted(new), 1)[0]"),
    "reseeder": explorer("random.seed() or random.choice(list(new))"),
    "seeded": explorer("random.choice(tuple(new))", "random.seed(42)"),
    "secret": explorer("secrets.choice(list(new))", "import secrets"),
    "words": explorer("eval({str(cell) for cell in new}.pop())"),
    "drunk": bot("", "return random.choice(view.choices)"),
    "shuffler": bot("", "random.shuffle(view.choices)\nreturn view.choices[0]"),
    "greedy": bot(
        "from math import dist",
        """
        if random.random() < 0.3:
            return random.choice(view.choices)
        return min(set(view.choices), key=lambda cell: dist(cell, view.end))
        """,
    ),
    "back-random": backtracker("random.choice(list(new))"),
    "back-first": backtracker("next(iter(new))"),
    "back-compass": backtracker("next(it for it in cells(view) if it in new)", COMPASS),
    "back-dataclass": backtracker(
        "{Step(str(cell), cell) for cell in new}.pop().cell",
        """
        from dataclasses import dataclass
        @dataclass(frozen=True)
        class Step:
            label: str
            cell: tuple
        """,
    ),
    "back-enum": backtracker(
        "next(it for way in set(Way) if (it := step(view.position, *way.value)) in new)",
        """
        from enum import Enum
        Way = Enum("Way", {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)})
        def step(cell, down, right):
            return cell[0] + down, cell[1] + right
        """,
    ),
    "counter": counter("0"),
    "counter-random": counter("random.random()"),
    "counter-own-dice": counter("dice.randint(0, 9)", "dice = random.Random()"),
    "planner": bot(
        "",
        """
        reached = edge = {view.end}
        while not edge & set(view.choices):
            edge = {
                near
                for r, c in edge
                for near in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
                if near not in reached and not view.wall((r, c), near)
            }
            reached = reached | edge
        return random.choice(list(edge & set(view.choices)))
        """,
    ),
}
